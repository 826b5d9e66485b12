#include "widgets/editor/editor.h"
#include "core/edits/level_edits.h"

#include "core/base/paths.h"
#include <QApplication>

namespace tilestride {

Editor::Editor()
    : document(newProject({tr("Level 1")})), toolbox(document), sheetWatcher(document, images), art(document, toolbox)
{
    sheetWatcher.waitWhile([this] { return isBusy(); });
    connect(&toolbox, &Toolbox::refused, this, &Editor::notice);
    connect(&toolbox, &Toolbox::remarked, this, &Editor::notice);
    connect(&toolbox, &Toolbox::arrived, this, &Editor::revealWanted);
    connect(&sheetWatcher, &SheetWatcher::reloaded, this, &Editor::artChanged);
    connect(&sheetWatcher, &SheetWatcher::lost, this, [this](const QString& path) {
        emit notice(
            fmt(tr("The sheet %1 has been deleted or moved. Saving does not bring it back."), fileNameOf(path)));
    });
    connect(&document, &Document::wasReset, this, [this] { showAlternate(0); });
}

void Editor::follow(QObject* receiver, const std::function<void()>& refresh)
{
    // Waiting for the event loop also lets a control finish the signal that made the edit before it is rebuilt.
    auto* soon = new QTimer(receiver);
    soon->setSingleShot(true);
    // A gesture that moves the level's border changes more than cells at each step. The panels wait for its end.
    const auto isWaiting = std::make_shared<bool>(false);
    connect(soon, &QTimer::timeout, receiver, [this, isWaiting, refresh] {
        *isWaiting = toolbox.isResizing();
        if (!*isWaiting)
            refresh();
    });
    connect(&toolbox, &Toolbox::settingsChanged, soon, [soon, isWaiting] {
        if (*isWaiting)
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
        emit notice(counted(count, tr("%1 door was cut off. Undo brings it back."),
                            tr("%1 doors were cut off. Undo brings them back.")));
}

void Editor::goTo(LevelId level, std::optional<Cell> cell)
{
    document.showLevel(level);
    emit revealWanted(cell);
}

} // namespace tilestride
