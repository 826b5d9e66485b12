#include "widgets/editor/editor.h"
#include "core/edits/level_edits.h"

#include "core/base/paths.h"
#include "core/edits/layer_arranging.h"
#include "core/edits/object_edits.h"
#include "core/edits/prefab_editing.h"
#include "widgets/editor/clipboard.h"
#include <QApplication>
#include <QWidget>

namespace tilestride {

namespace {

/// Refreshes a panel soon after it is asked to, or else when it comes into sight.
class ShownRefresher : public QTimer {
public:
    ShownRefresher(QWidget* panel, const std::function<void()>& refresh) : QTimer(panel)
    {
        setSingleShot(true);
        connect(this, &QTimer::timeout, panel, [this, panel, refresh] {
            // A panel behind another's tab counts as visible, and gets a paint event when it comes to the front.
            m_isOwed = panel->visibleRegion().isEmpty();
            if (!m_isOwed)
                refresh();
        });
        panel->installEventFilter(this);
    }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if ((event->type() == QEvent::Show || event->type() == QEvent::Paint) && std::exchange(m_isOwed, false))
            start();
        return false;
    }

    bool m_isOwed = false;
};

} // namespace

Editor::Editor()
    : document(newProject({Tr::tr("Level 1")})), toolbox(document), sheetWatcher(document, images),
      art(document, toolbox, images)
{
    sheetWatcher.waitWhile([this] { return isBusy(); });
    document.setFinisher(finishStepForPrefabs);
    connect(&toolbox, &Toolbox::refused, this, &Editor::notice);
    connect(&toolbox, &Toolbox::remarked, this, &Editor::notice);
    connect(&toolbox, &Toolbox::rulePicked, this, &Editor::ruleWanted);
    connect(&toolbox, &Toolbox::arrived, this, &Editor::revealWanted);
    connect(&storage, &Storage::tookInFiles, &sheetWatcher, &SheetWatcher::followTraces);
    connect(&sheetWatcher, &SheetWatcher::amended, this, [this](const std::function<void(Project&)>& change) {
        amendClipboard(change);
        toolbox.configure([&](ToolSettings& settings) { change(settings.clip.source); });
    });
    // Following makes no step, and still is unsaved work.
    connect(&sheetWatcher, &SheetWatcher::amended, this,
            [this] { QTimer::singleShot(0, &storage, &Storage::stateChanged); });
    connect(&sheetWatcher, &SheetWatcher::reloaded, this, &Editor::artChanged);
    connect(&sheetWatcher, &SheetWatcher::lost, this, [this](const QString& path) {
        emit notice(
            fmt(Tr::tr("The sheet %1 has been deleted or moved. Saving does not bring it back."), fileNameOf(path)));
    });
    connect(&document, &Document::wasReset, this, [this] { showAlternate(0); });
}

void Editor::follow(QObject* receiver, const std::function<void()>& refresh)
{
    // Waiting for the event loop also lets a control finish the signal that made the edit before it is rebuilt.
    auto* soon = new QTimer(receiver);
    soon->setSingleShot(true);
    // A gesture that drags an object or the level's border changes more than cells at each step. The panels wait for
    // its end.
    const auto isWaiting = std::make_shared<bool>(false);
    connect(soon, &QTimer::timeout, receiver, [this, isWaiting, refresh] {
        *isWaiting = toolbox.isBusy();
        if (!*isWaiting)
            refresh();
    });
    connect(&toolbox, &Toolbox::previewChanged, soon, [this, soon, isWaiting] {
        if (*isWaiting && !toolbox.isBusy())
            soon->start();
    });
    connect(&document, &Document::changed, soon, [soon](const Change& change) {
        if (std::holds_alternative<ProjectChanged>(change))
            soon->start();
    });
    connect(&document, &Document::placeChanged, soon, qOverload<>(&QTimer::start));
    connect(this, &Editor::artChanged, soon, qOverload<>(&QTimer::start));
    connect(&art, &ArtAssigner::slotChanged, soon, qOverload<>(&QTimer::start));
    refresh();
}

std::function<void()> Editor::followWhileShown(QWidget* panel, const std::function<void()>& refresh)
{
    auto* refresher = new ShownRefresher(panel, [this, refresh] {
        if (!toolbox.isBusy())
            refresh();
    });
    const auto ask = [refresher] { refresher->start(); };
    follow(panel, ask);
    connect(&toolbox, &Toolbox::settingsChanged, panel, ask); // It also marks the end of a gesture.
    return ask;
}

bool Editor::editAtLength(const QString& text, const std::function<void(EditState&)>& change)
{
    const Status done = document.editAtLength(text, [&](EditState& state) {
        change(state);
        return Status();
    });
    if (!done && done.error().code != "cancelled")
        emit notice(sentenceOf(done.error()));
    return done.has_value();
}

bool Editor::editLayers(const QString& text, const std::function<Status(EditState&)>& change)
{
    if (!view.options().everyLevel)
        return edit(text, change);
    const Table<Level> before = document.project().levels;
    if (!edit(text, [&](EditState& state) { return editInEveryLevel(state, change); }))
        return false;
    int changed = 0;
    for (const Level& level : document.project().levels)
        changed += level.layers != before[level.id].layers ? 1 : 0;
    if (changed > 1)
        emit notice(fmt(Tr::tr("%1: done in %2 levels."), text, changed));
    return true;
}

bool Editor::arrangeLevels(const QString& text, const std::function<void(Project&)>& change)
{
    return edit(text, [&](EditState& state) -> Status {
        if (storage.isInPlace())
            return fail("needs-project",
                        Tr::tr("only a project keeps the order of levels and their folders; use Save As Project"));
        change(state.project);
        return {};
    });
}

bool Editor::isBusy() const
{
    return QApplication::activeModalWidget() || toolbox.isBusy();
}

void Editor::showAlternate(int alternate)
{
    images.showAlternate(alternate);
    emit artChanged();
}

void Editor::tellOfCutDoors(int count)
{
    if (count > 0)
        emit notice(counted(count, Tr::tr("%1 door was cut off. Undo brings it back."),
                            Tr::tr("%1 doors were cut off. Undo brings them back.")));
}

void Editor::goTo(LevelId level, std::optional<Cell> cell)
{
    document.showLevel(level);
    emit revealWanted(cell);
}

void Editor::goTo(Reference object)
{
    const Level* level = document.project().levels.find(object.level);
    const FoundObject found = level ? findObject(*level, object.object) : FoundObject();
    if (!found.object)
        return;
    const Cell cell = found.object->cell(level->lattice(), found.offset);
    toolbox.configure([](ToolSettings& settings) { settings.tool = Tool::Objects; });
    goTo(object.level, cell);
    edit({}, [&](EditState& state) { selectObject(state, object.object); });
    if (document.state().objects.isEmpty())
        emit notice(Tr::tr("Its layer is hidden or locked, so it cannot be selected."));
}

} // namespace tilestride
