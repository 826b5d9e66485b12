#include "widgets/panels/uses_panel.h"

#include "core/tools/shapes.h"
#include "widgets/controls/controls.h"

#include <QCompleter>
#include <QLineEdit>
#include <QVBoxLayout>

namespace tilestride {

UsesPanel::UsesPanel(Editor& editor)
    : m_editor(editor), m_kind(named(new QComboBox, "useKind", Tr::tr("What to look for"))),
      m_name(named(new QComboBox, "useName", Tr::tr("Its name"))), m_list(named(new QTreeWidget, "uses")),
      m_count(named(makeLabel({}, "hint"), "useCount"))
{
    m_kind->addItems({Tr::tr("Tile"), Tr::tr("Type"), Tr::tr("Item"), Tr::tr("Sprite")});
    m_name->setEditable(true);
    m_name->setInsertPolicy(QComboBox::NoInsert);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_name->completer()->setFilterMode(Qt::MatchContains);
    m_name->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_list->setHeaderHidden(true);
    m_list->setIndentation(12);
    m_list->setUniformRowHeights(true);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makePaddedRow({m_kind, m_name}));
    column->addWidget(m_list, 1);
    column->addLayout(makePaddedRow({m_count}));
    setFocusProxy(m_name);

    const auto refreshSoon = editor.followWhileShown(this, [this] { refresh(); });
    m_afterPainting.setSingleShot(true);
    m_afterPainting.setInterval(400);
    connect(&m_afterPainting, &QTimer::timeout, this, refreshSoon);
    connect(&editor.document, &Document::changed, &m_afterPainting, qOverload<>(&QTimer::start));
    connect(m_kind, &QComboBox::activated, this, &UsesPanel::refresh);
    connect(m_name, &QComboBox::currentIndexChanged, this, &UsesPanel::refresh);
    connect(m_list, &QTreeWidget::itemClicked, this, &UsesPanel::goTo);
    connect(m_list, &QTreeWidget::itemActivated, this, &UsesPanel::goTo);
}

void UsesPanel::find(UseKind kind, const QString& name)
{
    m_kind->setCurrentIndex(static_cast<int>(kind));
    refresh();
    m_name->setCurrentIndex(std::max(0, m_name->findText(name)));
}

void UsesPanel::refresh()
{
    constexpr std::size_t mostRows = 5000;
    const Project project = m_editor.document.project();
    const auto kind = static_cast<UseKind>(m_kind->currentIndex());
    if (project != std::get<Project>(m_searched) || m_kind->currentIndex() != std::get<int>(m_searched)) {
        const QSignalBlocker quiet(m_name);
        const QString before = m_name->itemText(m_name->currentIndex());
        m_name->clear();
        m_name->addItems(namesOfKind(project, kind));
        m_name->setCurrentIndex(std::max(0, m_name->findText(before)));
    }
    const QString name = m_name->itemText(m_name->currentIndex());
    if (const std::tuple search(project, m_kind->currentIndex(), name); std::exchange(m_searched, search) == search)
        return;
    m_uses = findUses(project, kind, name);
    m_list->clear();
    QHash<LevelId, QTreeWidgetItem*> headings;
    for (std::size_t position = 0; position < std::min(m_uses.size(), mostRows); ++position) {
        const Use& use = m_uses[position];
        QTreeWidgetItem*& heading = headings[use.level];
        if (!heading)
            heading =
                new QTreeWidgetItem(m_list, {use.level ? project.levels[use.level].name : Tr::tr("In the project")});
        auto* row =
            new QTreeWidgetItem(heading, {use.cell && !use.tile ? fmt("%1 %2", use.what, *use.cell) : use.what});
        row->setData(0, Qt::UserRole, quint64{position});
        row->setToolTip(0, plainTip(row->text(0)));
    }
    m_list->expandAll();
    m_count->setText(name.isEmpty()             ? Tr::tr("The project has none of these.")
                     : m_uses.empty()           ? Tr::tr("It is not used anywhere.")
                     : m_uses.size() > mostRows ? fmt(Tr::tr("The first %1 of %2 uses"), mostRows, m_uses.size())
                                                : counted(std::ssize(m_uses), Tr::tr("%1 use"), Tr::tr("%1 uses")));
}

void UsesPanel::goTo(const QTreeWidgetItem* row)
{
    const Use use = row->parent() ? m_uses.at(row->data(0, Qt::UserRole).toULongLong()) : Use();
    if (use.object)
        return m_editor.goTo({use.level, use.object});
    if (!m_editor.document.project().levels.find(use.level))
        return;
    m_editor.goTo(use.level, use.cell);
    if (!use.tile || !findLayer(m_editor.document.level().layers, use.layer))
        return;
    m_editor.toolbox.chooseLayer(use.layer);
    const Grid cells = m_editor.document.layer().tiles()->cells;
    if (const TileUse first = cells.uses().value(use.tile); first.count > 0)
        m_editor.edit(Tr::tr("Select"),
                      [&](EditState& state) { state.selection = cellsLike(cells, first.first, cells.bounds()); });
}

} // namespace tilestride
