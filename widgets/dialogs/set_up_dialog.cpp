#include "widgets/dialogs/set_up_dialog.h"

#include "core/edits/set_up.h"
#include "core/resolve/duties.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/fields/level_preview.h"
#include "widgets/fields/tile_choice.h"
#include "widgets/fields/type_meanings.h"
#include "widgets/fields/words.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace tilestride {
namespace {

struct Tick {
    const char* text;
    Passage passage;
    Role role;
};

constexpr int firstTickColumn = 2;
constexpr std::array<Tick, 7> ticks{{{QT_TRANSLATE_NOOP("Tr", "Wall"), Passage::Blocked, Role::None},
                                     {QT_TRANSLATE_NOOP("Tr", "Ladder"), Passage::Ladder, Role::None},
                                     {QT_TRANSLATE_NOOP("Tr", "One-way"), Passage::Platform, Role::None},
                                     {QT_TRANSLATE_NOOP("Tr", "Hazard"), Passage::Hazard, Role::None},
                                     {QT_TRANSLATE_NOOP("Tr", "Pickup"), Passage::Unset, Role::Pickup},
                                     {QT_TRANSLATE_NOOP("Tr", "Start"), Passage::Unset, Role::Start},
                                     {QT_TRANSLATE_NOOP("Tr", "Goal"), Passage::Unset, Role::Goal}}};

bool isTicked(const KeyMeaning& key, const Tick& tick)
{
    return tick.role == Role::None ? key.passage == tick.passage : key.role == tick.role;
}

/// A click on a tick of a selected row leaves the selection as it is, so that it counts for all of them.
class TickTable : public QTreeWidget {
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override
    {
        const bool isTickOfSelected = index.column() >= firstTickColumn && selectionModel()->isSelected(index) &&
                                      event && event->isPointerEvent();
        return isTickOfSelected ? QItemSelectionModel::NoUpdate : QTreeWidget::selectionCommand(index, event);
    }
};

class SetUpDialog : public FormDialog {
public:
    SetUpDialog(QWidget* parent, Editor& editor)
        : FormDialog(parent,
                     isSetUpTogether(editor.document.project(), editor.document.level().id)
                         ? Tr::tr("Set Up All Levels for Play")
                         : fmt(Tr::tr("Set Up “%1” for Play"), editor.document.level().name),
                     Tr::tr("Set Up")),
          setUp(proposeSetUp(editor.document.project(), editor.document.level().id)), m_editor(editor),
          m_preview(new LevelPreview(editor.images))
    {
        auto* movement = named(new QComboBox, "movement");
        movement->addItems(movementWords());
        movement->setCurrentIndex(static_cast<int>(setUp.movement));
        const bool isGuess = needsSetUp(editor.document.project(), editor.document.level().id);
        form().addRow(makeLabel((isGuess ? Tr::tr("These ticks are guesses.") + u' ' : QString()) +
                                    Tr::tr("Select several rows to tick them all at once."),
                                "hint"));
        form().addRow(m_table);
        if (!setUp.types.empty())
            form().addRow(named(new TypeMeaningsTable(editor, setUp.types, [this] { showOutcome(); }), "types"));
        addField(form(), Tr::tr("Movement"), movement, Tr::tr("How the hero moves"));
        listKeys();
        m_preview->setShowsPassage(true);
        auto* beside = new QVBoxLayout;
        beside->addWidget(m_preview, 1);
        beside->addWidget(m_summary);
        body().addLayout(beside, 1);
        resize(1200, setUp.types.empty() ? 600 : 660);

        connect(movement, &QComboBox::currentIndexChanged, this, [this](int chosen) {
            setUp.movement = static_cast<Movement>(chosen);
            showOutcome();
        });
        connect(m_table, &QTreeWidget::itemChanged, this, &SetUpDialog::takeTick);
        connect(m_table, &QTreeWidget::itemSelectionChanged, this, &SetUpDialog::showOutcome);
        connect(m_preview, &LevelPreview::cellClicked, this, [this](Cell cell) {
            if (m_editor.document.level().bounds().contains(cell))
                setUp.start = cell;
            showOutcome();
        });
        showOutcome();
    }

    SetUp setUp;

private:
    void listKeys()
    {
        QStringList headings{Tr::tr("Key"), Tr::tr("Cells")};
        for (const Tick& tick : ticks)
            headings << Tr::tr(tick.text);
        m_table->setHeaderLabels(headings);
        m_table->setRootIsDecorated(false);
        m_table->setUniformRowHeights(true);
        m_table->setIconSize({20, 20});
        m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
        const Level& level = m_editor.document.level();
        for (const KeyMeaning& key : setUp.keys) {
            const Tile* tile = m_editor.document.project().legends[key.legend].tiles.find(key.tile);
            const QString layer = findLayer(level.layers, key.layer)->name;
            auto* item = new QTreeWidgetItem(
                m_table, {tile ? tile->name : fmt(Tr::tr("All of “%1”"), layer), toText(key.count)});
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            item->setSizeHint(0, m_table->iconSize() + QSize(2, 2)); // The first row sets the height, icon or none.
            if (tile) {
                item->setIcon(0, iconOfTile(m_editor, *tile));
                item->setToolTip(0, plainTip(fmt(Tr::tr("%1, in “%2”"), keysInWords(tile->keys), layer)));
            }
        }
        showTicks();
        m_table->header()->setStretchLastSection(false);
        m_table->header()->resizeSections(QHeaderView::ResizeToContents);
        m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_table->setMinimumWidth(600);
    }

    void showTicks()
    {
        const QSignalBlocker quiet(m_table);
        for (int row = 0; row < std::ssize(setUp.keys); ++row)
            for (int tick = 0; tick < (setUp.keys[row].tile ? std::ssize(ticks) : 1); ++tick)
                m_table->topLevelItem(row)->setCheckState(
                    firstTickColumn + tick, isTicked(setUp.keys[row], ticks.at(tick)) ? Qt::Checked : Qt::Unchecked);
    }

    void takeTick(QTreeWidgetItem* clicked, int column)
    {
        const Tick& tick = ticks.at(column - firstTickColumn);
        const bool isOn = clicked->checkState(column) == Qt::Checked;
        for (QTreeWidgetItem* item : clicked->isSelected() ? m_table->selectedItems() : QList{clicked}) {
            KeyMeaning& key = setUp.keys[m_table->indexOfTopLevelItem(item)];
            if (isTicked(key, tick) == isOn || (!key.tile && column != firstTickColumn))
                continue;
            key.passage = isOn ? tick.passage : tick.role == Role::None ? Passage::Unset : key.passage;
            key.role = isOn ? tick.role : tick.role == Role::None ? key.role : Role::None;
        }
        if (isOn && tick.role == Role::Start)
            setUp.start.reset();
        showTicks();
        showOutcome();
    }

    void showOutcome()
    {
        EditState state = m_editor.document.state();
        applySetUp(state, setUp);
        const LevelView view(state.project, state.level);
        m_preview->showLevel(state.project, state.level);
        const Cell start = view.playStart();
        QRegion marked = rectOf(start);
        constexpr std::size_t mostMarked = 2000;
        for (int layer = 0; layer < view.layerCount() && m_table->selectedItems().size() == 1; ++layer) {
            const KeyMeaning& key = setUp.keys[m_table->indexOfTopLevelItem(m_table->selectedItems().constFirst())];
            if (key.legend == view.legend(layer).id && key.tile && std::cmp_less_equal(key.count, mostMarked))
                for (const Cell cell : view.cells(layer).cellsHolding({key.tile}, view.level().bounds()))
                    marked += rectOf(cell);
        }
        m_preview->setMarked(marked, startColor);
        const Project played = withDutiesSpelledOut(state.project);
        const bool isTogether = isSetUpTogether(played, state.level);
        const bool hasGoal = played.levels.findIf([&](const Level& level) {
            return (isTogether || level.id == state.level) &&
                   !LevelView(played, level.id).cellsWithRole(Role::Goal).empty();
        }) != nullptr;
        m_summary->setText(
            (view.start() ? fmt(Tr::tr("The hero starts at %1. Click the map to move that."), start)
                          : fmt(Tr::tr("The game starts in “%1”. Click the map to give this level a start too."),
                                played.levels[played.startLevel].name)) +
            u' ' + (hasGoal ? QString() : Tr::tr("There is no goal, so a run goes on until you stop it.")));
    }

    Editor& m_editor;
    QTreeWidget* m_table = named(new TickTable, "keys");
    LevelPreview* m_preview;
    QLabel* m_summary = named(makeLabel({}, "hint"), "summary");
};

} // namespace

bool askSetUp(QWidget* parent, Editor& editor)
{
    SetUpDialog dialog(parent, editor);
    const bool isDone = dialog.run([&] {
        return editor.document.edit(Tr::tr("Set up for play"),
                                    [&](EditState& state) { applySetUp(state, dialog.setUp); });
    });
    if (isDone)
        emit editor.notice(
            isSetUpTogether(editor.document.project(), editor.document.level().id)
                ? Tr::tr("The levels are set up, and ready to play. Saving keeps that in a file beside the project.")
                : Tr::tr("The level is set up, and ready to play."));
    return isDone;
}

} // namespace tilestride
