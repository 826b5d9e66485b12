#include "widgets/fields/grid_chooser.h"

#include "core/base/limits.h"
#include "widgets/controls/controls.h"

#include <QFontDatabase>
#include <QHeaderView>

namespace tilestride {

GridChooser::GridChooser()
    : m_grids(named(new QTreeWidget, "grids", Tr::tr("Tick the grids that are maps"))),
      m_excerpt(named(new QPlainTextEdit, "excerpt", Tr::tr("The grid as it stands in the file"))),
      m_grouping(named(new QComboBox, "grouping", Tr::tr("What several grids are"))),
      m_width(
          named(makeSpin(0, limits::levelSide, 0), "width", Tr::tr("The cells in a row, where the file does not say"))),
      m_height(named(makeSpin(0, limits::levelSide, 0), "height", Tr::tr("The rows to read"))),
      m_offset(named(makeSpin(0, static_cast<int>(limits::fileBytes), 0), "offset",
                     Tr::tr("The bytes before the first cell")))
{
    m_grids->setHeaderLabels({Tr::tr("Grid"), Tr::tr("Line"), Tr::tr("Size")});
    m_grids->setRootIsDecorated(false);
    m_grids->setUniformRowHeights(true);
    m_excerpt->setReadOnly(true);
    m_excerpt->setTabChangesFocus(true);
    m_excerpt->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_excerpt->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_grouping->addItems(
        {Tr::tr("Levels or layers, by their names"), Tr::tr("Each is a level"), Tr::tr("Each is a layer")});
    for (const auto& [spin, prefix, none] : {std::tuple(m_width, Tr::tr("Width: "), Tr::tr("Width: not given")),
                                             std::tuple(m_height, Tr::tr("Height: "), Tr::tr("Height: all rows")),
                                             std::tuple(m_offset, Tr::tr("From byte "), Tr::tr("From the start"))}) {
        spin->setPrefix(prefix);
        spin->setSpecialValueText(none);
        connect(spin, &QSpinBox::valueChanged, this, &GridChooser::changed);
    }
    QVBoxLayout* column = makeColumn(this);
    column->setSpacing(6);
    column->addLayout(makeRow({m_grids, m_excerpt}), 1);
    column->addLayout(makeRow({m_grouping, m_width, m_height, m_offset, nullptr}));

    connect(m_grouping, &QComboBox::currentIndexChanged, this, &GridChooser::changed);
    connect(m_grids, &QTreeWidget::itemChanged, this, [this] {
        m_chosen = tickedGrids();
        emit changed();
    });
    connect(m_grids, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        m_excerpt->setPlainText(item ? m_offers.at(m_grids->indexOfTopLevelItem(item)).excerpt : QString());
    });
}

void GridChooser::showOffers(std::vector<GridOffer> offers)
{
    m_offers = std::move(offers);
    // Rows are used again, since this may be called from the signal of one.
    const int count = static_cast<int>(m_offers.size());
    {
        const QSignalBlocker quiet(m_grids);
        while (m_grids->topLevelItemCount() > count)
            delete m_grids->topLevelItem(count);
        for (int row = 0; row < count; ++row) {
            const GridOffer& offer = m_offers[row];
            QTreeWidgetItem* item =
                row < m_grids->topLevelItemCount() ? m_grids->topLevelItem(row) : new QTreeWidgetItem(m_grids);
            item->setText(0, offer.name);
            item->setText(1, offer.line > 0 ? toText(offer.line) : QString());
            item->setText(2, offer.size.height() > 1
                                 ? toText(offer.size)
                                 : counted(offer.size.width(), Tr::tr("%1 cell"), Tr::tr("%1 cells in a list")));
            item->setCheckState(0, offer.isRead ? Qt::Checked : Qt::Unchecked);
        }
    }
    if (!m_grids->currentItem() && count > 0)
        m_grids->setCurrentItem(m_grids->topLevelItem(
            static_cast<int>(std::ranges::max_element(m_offers, {}, &GridOffer::isRead) - m_offers.begin())));
    m_grids->header()->resizeSections(QHeaderView::ResizeToContents);
    const bool isText = count > 0 && m_offers.front().line > 0;
    m_grids->setVisible(count > 0);
    m_excerpt->setVisible(count > 0);
    m_grouping->setVisible(isText && count > 1);
    m_width->setVisible(isText || count == 0);
    m_height->setVisible(count == 0);
    m_offset->setVisible(count == 0);
    setMaximumHeight(count == 0 ? m_width->sizeHint().height() + 12 : QWIDGETSIZE_MAX);
}

void GridChooser::setChoice(const GridChoice& choice)
{
    const QSignalBlocker quiet(this);
    m_chosen = choice.grids;
    m_grouping->setCurrentIndex(static_cast<int>(choice.grouping));
    m_width->setValue(choice.width);
    m_height->setValue(choice.height);
    m_offset->setValue(static_cast<int>(choice.offset));
}

GridChoice GridChooser::choice() const
{
    return {m_chosen, static_cast<Grouping>(m_grouping->currentIndex()), m_width->value(), m_height->value(),
            m_offset->value()};
}

QStringList GridChooser::tickedGrids() const
{
    QStringList names;
    for (int row = 0; row < m_grids->topLevelItemCount(); ++row)
        if (m_grids->topLevelItem(row)->checkState(0) == Qt::Checked)
            names << m_offers.at(row).name;
    return names;
}

} // namespace tilestride
