#include "widgets/panels/levels_panel.h"

#include "core/edits/level_arranging.h"
#include "core/edits/level_edits.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/fields/thumbnails.h"

#include <QScrollBar>
#include <QVBoxLayout>

namespace tilestride {

namespace {

constexpr QSize levelPictureSize(36, 24);
constexpr int folderRole = Qt::UserRole + 1;

/// Null for a folder's row.
LevelId levelOfRow(const QTreeWidgetItem* item)
{
    return {item ? item->data(0, Qt::UserRole).toULongLong() : 0};
}

} // namespace

LevelsPanel::LevelsPanel(Editor& editor)
    : m_editor(editor),
      m_filter(named(makeSearch(Tr::tr("Filter levels")), "levelFilter",
                     Tr::tr("Shows the levels that have these words in their name or their folder's"))),
      m_list(named(new DragTree(1), "levels"))
{
    m_list->setIconSize(levelPictureSize);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makePaddedRow({m_filter}));
    column->addWidget(m_list, 1);

    const auto open = [this] {
        if (const LevelId level = levelOfRow(m_list->currentItem()))
            m_editor.goTo(level, std::nullopt);
    };
    connect(m_list, &QTreeWidget::currentItemChanged, this, open);
    connect(m_list, &QTreeWidget::itemClicked, this, open);
    connect(m_list, &QTreeWidget::itemChanged, this, &LevelsPanel::takeName);
    connect(m_list, &DragTree::dropped, this, &LevelsPanel::drop);
    connect(
        m_list, &DragTree::renamingEnded, this,
        [this] {
            m_rows.clear();
            refresh();
        },
        Qt::QueuedConnection);
    connect(m_filter, &QLineEdit::textChanged, this, &LevelsPanel::filter);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        QTreeWidgetItemIterator first(m_list, QTreeWidgetItemIterator::NotHidden | QTreeWidgetItemIterator::NoChildren);
        if (*first)
            m_list->setCurrentItem(*first);
    });

    // Pictures wait for a pause in the work, and only those in view are drawn.
    m_drawSoon.setSingleShot(true);
    m_drawSoon.setInterval(300);
    connect(&m_drawSoon, &QTimer::timeout, this, &LevelsPanel::drawPictures);
    const auto later = [this] { m_drawSoon.start(); };
    connect(m_list->verticalScrollBar(), &QScrollBar::valueChanged, this, later);
    connect(m_list->verticalScrollBar(), &QScrollBar::rangeChanged, this, later);
    connect(m_list, &QTreeWidget::itemExpanded, this, later);
    m_list->viewport()->installEventFilter(this);
    connect(&editor, &Editor::artChanged, this, [this] { m_upToDate.clear(); });
    connect(&editor.document, &Document::changed, this, [this](const Change& change) {
        if (const auto* cells = std::get_if<CellsChanged>(&change))
            m_upToDate.remove(cells->level);
        else
            m_upToDate.clear();
        m_drawSoon.start();
    });
    connect(&editor.document, &Document::wasReset, this, [this] {
        m_pictures.clear();
        m_filter->clear();
    });
    editor.follow(this, [this] { refresh(); });
}

bool LevelsPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        QTimer::singleShot(0, m_list, [this] { m_list->scrollTo(m_list->currentIndex()); });
    return false;
}

void LevelsPanel::rename()
{
    refresh();
    m_list->rename(m_list->currentItem());
}

void LevelsPanel::renameFolder(const QString& folder)
{
    refresh();
    m_list->rename(m_folders.value(folder));
}

QList<LevelId> LevelsPanel::selectedLevels() const
{
    QList<LevelId> selected;
    for (const Level& level : m_editor.document.project().levels)
        if (const QTreeWidgetItem* row = m_items.value(level.id);
            row && ((row->isSelected() && !row->isHidden()) || (row->parent() && row->parent()->isSelected())))
            selected << level.id;
    return selected.isEmpty() ? QList{m_editor.document.level().id} : selected;
}

void LevelsPanel::takeName(const QTreeWidgetItem* item)
{
    const LevelId level = levelOfRow(item);
    if (level == m_editor.document.level().id)
        m_editor.edit(Tr::tr("Rename level"), [&](EditState& state) { return renameLevel(state, item->text(0)); });
    else if (!level)
        m_editor.edit(Tr::tr("Rename folder"), [&](EditState& state) {
            tilestride::renameFolder(state.project, item->data(0, folderRole).toString(), item->text(0));
        });
}

void LevelsPanel::drop(const QTreeWidgetItem* target, DragTree::Place place)
{
    const QList<LevelId> moved = selectedLevels();
    const bool ontoFolder = target && !levelOfRow(target);
    const QString folder =
        !target || (ontoFolder && place != DragTree::Into) ? QString() : target->data(0, folderRole).toString();
    const LevelId beside =
        levelOfRow(!ontoFolder ? target : target->child(place == DragTree::Above ? 0 : target->childCount() - 1));
    // A folder that is dragged whole stays one.
    QHash<LevelId, QString> kept;
    for (const LevelId level : moved)
        if (const QTreeWidgetItem* row = m_items.value(level); row && row->parent() && row->parent()->isSelected())
            kept[level] = row->data(0, folderRole).toString();
    m_editor.arrangeLevels(Tr::tr("Reorder levels"), [&](Project& project) {
        moveLevels(project, moved, project.levels.find(beside) ? beside : LevelId(),
                   place == DragTree::Above ? Placing::Above : Placing::Below, folder);
        for (const auto& [level, own] : std::as_const(kept).asKeyValueRange())
            project.levels.edit(level).folder = own;
        gatherFolders(project);
    });
}

void LevelsPanel::refresh()
{
    if (m_list->isRenaming())
        return;
    const Project& project = m_editor.document.project();
    std::vector<Row> rows;
    for (const Level& level : project.levels)
        rows.emplace_back(level.id, level.name, level.folder, level.id == project.startLevel, level.isTemplate,
                          level.size);
    const bool isRemade = std::exchange(m_rows, rows) != rows;
    if (isRemade)
        makeRows();
    QTreeWidgetItem* current = m_items[m_editor.document.level().id];
    const bool isAnother = std::exchange(m_current, m_editor.document.level().id) != m_editor.document.level().id;
    if (isRemade || (isAnother && m_list->currentItem() != current))
        m_list->showSelection(current, {current});
    constexpr int fewLevels = 4;
    m_filter->setVisible(project.levels.size() > fewLevels || !m_filter->text().isEmpty());
    m_drawSoon.start();
}

void LevelsPanel::makeRows()
{
    const QSignalBlocker quiet(m_list);
    QSet<QString> closed;
    for (const auto& [name, row] : std::exchange(m_folders, {}).asKeyValueRange())
        if (!row->isExpanded())
            closed.insert(name);
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    m_items.clear();
    const auto addRow = [](QTreeWidgetItem* parent, const QString& text, const QString& folder, int height) {
        auto* row = new QTreeWidgetItem(parent, {text});
        row->setFlags((row->flags() | Qt::ItemIsEditable).setFlag(Qt::ItemIsDropEnabled, false));
        row->setData(0, folderRole, folder);
        row->setSizeHint(0, {0, height});
        return row;
    };
    const QIcon blank = iconOfLevel(m_editor, {}, levelPictureSize);
    for (const auto& [id, name, folder, isFirst, isTemplate, size] : m_rows) {
        if (!folder.isEmpty() && !m_folders.contains(folder)) {
            QTreeWidgetItem* row = m_folders[folder] = addRow(m_list->invisibleRootItem(), folder, folder, 22);
            row->setFlags(row->flags() | Qt::ItemIsDropEnabled);
            row->setIcon(0, icon("open").pixmap(QSize(16, 16), devicePixelRatio()));
            row->setExpanded(!closed.contains(folder));
        }
        QTreeWidgetItem* row = m_items[id] =
            addRow(m_folders.value(folder, m_list->invisibleRootItem()), name, folder, levelPictureSize.height() + 3);
        row->setData(0, Qt::UserRole, id.value);
        row->setIcon(0, m_pictures.value(id, blank));
        row->setToolTip(0, plainTip(fmt(Tr::tr("%1: %2 cells"), name, size)));
        if (isFirst || isTemplate) {
            row->setIcon(1, icon(isFirst ? "start" : "template").pixmap(QSize(16, 16), devicePixelRatio()));
            row->setToolTip(1, isFirst ? Tr::tr("The game starts here") : Tr::tr("A template for new levels"));
        }
    }
    m_list->setRootIsDecorated(!m_folders.isEmpty());
    filter();
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

void LevelsPanel::filter()
{
    const QStringList words = m_filter->text().split(u' ', Qt::SkipEmptyParts);
    for (QTreeWidgetItem* folder : std::as_const(m_folders))
        folder->setHidden(true);
    for (QTreeWidgetItem* row : std::as_const(m_items)) {
        const QString text = row->text(0) + u' ' + row->data(0, folderRole).toString();
        const bool matches =
            std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        row->setHidden(!matches);
        if (matches && row->parent()) {
            row->parent()->setHidden(false);
            row->parent()->setExpanded(row->parent()->isExpanded() || !words.isEmpty());
        }
    }
    m_drawSoon.start();
}

void LevelsPanel::drawPictures()
{
    if (!isVisible())
        return;
    if (m_editor.toolbox.isBusy() || m_list->isRenaming())
        return m_drawSoon.start();
    const QSignalBlocker quiet(m_list);
    for (QTreeWidgetItem* row = m_list->itemAt(m_list->width() / 2, 0);
         row && m_list->visualItemRect(row).top() < m_list->viewport()->height(); row = m_list->itemBelow(row)) {
        if (const LevelId level = levelOfRow(row);
            m_editor.document.project().levels.find(level) && !m_upToDate.contains(level)) {
            row->setIcon(0, m_pictures[level] = iconOfLevel(m_editor, level, levelPictureSize));
            m_upToDate.insert(level);
            // One at a time, so that the window answers in between.
            return QTimer::singleShot(0, this, &LevelsPanel::drawPictures);
        }
    }
}

} // namespace tilestride
