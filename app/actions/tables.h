#pragma once

#include "app/window/docks.h"
#include "app/window/file_flow.h"
#include "app/window/game_flow.h"
#include "app/window/recovery_flow.h"
#include "app/window/review_flow.h"
#include "app/window/script_flow.h"
#include "app/window/stage.h"
#include <QOperatingSystemVersion>

namespace tilestride {

/// What the actions of the main window act on.
struct Parts {
    QMainWindow& window;
    Editor& editor;
    Storage& storage;
    Checker& checker;
    Stage& stage;
    Docks& docks;
    FileFlow& files;
    SaveFlow& saving;
    ExportFlow& exports;
    RecoveryFlow& recovery;
    GameFlow& game;
    ReviewFlow& reviews;
    ScriptFlow& scripts;
    ActionSet& actions;
};

/// A table for each menu.
using ActionTable = std::vector<ActionSpec>;

[[nodiscard]] ActionTable fileActions(const Parts& parts);
[[nodiscard]] ActionTable compareActions(const Parts& parts);
[[nodiscard]] ActionTable scriptActions(const Parts& parts);
[[nodiscard]] ActionTable editActions(const Parts& parts);
[[nodiscard]] ActionTable toolActions(const Parts& parts);
[[nodiscard]] ActionTable shapeActions(const Parts& parts);
[[nodiscard]] ActionTable stampActions(const Parts& parts);
[[nodiscard]] ActionTable storedStampActions(const Parts& parts);
[[nodiscard]] ActionTable levelActions(const Parts& parts);
[[nodiscard]] ActionTable layerActions(const Parts& parts);
[[nodiscard]] ActionTable ruleActions(const Parts& parts);
[[nodiscard]] ActionTable objectActions(const Parts& parts);
[[nodiscard]] ActionTable arrangingActions(const Parts& parts);
[[nodiscard]] ActionTable prefabActions(const Parts& parts);
[[nodiscard]] ActionTable artActions(const Parts& parts);
[[nodiscard]] ActionTable viewActions(const Parts& parts);
[[nodiscard]] ActionTable panelActions(const Parts& parts);
[[nodiscard]] ActionTable windowActions(const Parts& parts);
[[nodiscard]] ActionTable helpActions(const Parts& parts);
[[nodiscard]] ActionTable testActions(const Parts& parts);

/// These three serve the window that only plays, too. `home` gives the file that the project is kept in.
[[nodiscard]] ActionTable runActions(QWidget& window, PlayView& view, const std::function<QString()>& home);
[[nodiscard]] ActionTable playOverlayActions(PlayView& view);
/// The ids of those that stand under the game's screen.
[[nodiscard]] QStringList runControls();

/// "Ctrl+Y; Ctrl+Shift+Z". On macOS Qt turns Ctrl into Command and Meta into Control; `onMac` is for keys that differ
/// more.
[[nodiscard]] inline QList<QKeySequence> shortcut(const QString& text, const QString& onMac = {})
{
    const bool mac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
    return QKeySequence::listFromString(mac && !onMac.isEmpty() ? onMac : text);
}

/// For a table: an action's `run` that makes one undo step.
template <typename Edit>
[[nodiscard]] std::function<void()> editing(Editor& editor, const QString& text, Edit change)
{
    return [&editor, text, change] { editor.edit(text, change); };
}

[[nodiscard]] ActionSpec viewToggle(Editor& editor, ActionSpec spec, bool ViewOptions::*option);

[[nodiscard]] ActionSpec toolChoice(Toolbox& toolbox, ActionSpec spec, Tool tool);

} // namespace tilestride
