#include "widgets/fields/layout_choice.h"

#include "core/edits/transition_templates.h"
#include "widgets/fields/words.h"
#include <QListView>
#include <QPainter>
#include <QStylePainter>

namespace tilestride {

namespace {

constexpr QSize pictureSize{96, 44};
constexpr int generatedRole = Qt::UserRole + 1;

QIcon pictureOfLayout(TransitionLayout layout)
{
    constexpr int sharpness = 2;
    const QImage diagram = diagramOfLayout(layout, 15);
    QPixmap picture(pictureSize * sharpness);
    picture.fill(Qt::transparent);
    QRect place({}, diagram.size().boundedTo(diagram.size().scaled(picture.size(), Qt::KeepAspectRatio)));
    place.moveCenter(picture.rect().center());
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, diagram);
    painter.end();
    return picture;
}

} // namespace

LayoutChoice::LayoutChoice()
{
    setView(new QListView);
    setIconSize(pictureSize);
    setMaxVisibleItems(layoutNames.size() + 2);
    view()->setMinimumWidth(330);
}

void LayoutChoice::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
    constexpr int gap = 8;
    option.iconSize.setWidth(
        std::clamp(room - gap - fontMetrics().horizontalAdvance(currentText()), 1, pictureSize.width()));
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void LayoutChoice::fill(const Tiling& tiling, bool generated)
{

    const auto add = [&](int layout, const QString& words, bool isMade) {
        addItem(tiling.isHexagonal() ? QIcon() : pictureOfLayout(static_cast<TransitionLayout>(layout)), words, layout);
        setItemData(count() - 1, isMade, generatedRole);
    };
    clear();
    if (generated)
        add(static_cast<int>(TransitionLayout::Overlay), Tr::tr("Generated from the neighbour"), true);
    if (generated && !tiling.isHexagonal())
        add(static_cast<int>(TransitionLayout::Corners), Tr::tr("Generated on the dual grid"), true);
    for (int layout = 0; const QString& words : layoutWords(tiling))
        add(layout++, words, false);
}

TransitionLayout LayoutChoice::chosenLayout() const
{
    return static_cast<TransitionLayout>(currentData().toInt());
}

bool LayoutChoice::isGenerated() const
{
    return currentData(generatedRole).toBool();
}

void LayoutChoice::choose(TransitionLayout layout)
{
    int row = count() - 1;
    while (row > 0 && itemData(row).toInt() > static_cast<int>(layout))
        --row;
    setCurrentIndex(row);
}

} // namespace tilestride
