#include "app/actions/tables.h"
#include "core/base/paths.h"
#include "core/edits/cell_edits.h"
#include "core/edits/level_arranging.h"
#include "core/model/layer_cells.h"
#include "widgets/dialogs/level_dialogs.h"
#include "widgets/dialogs/set_up_dialog.h"

namespace tilestride {

ActionTable levelActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Document& document = editor.document;
    Docks& docks = parts.docks;
    QWidget* window = &parts.window;
    const auto going = [&editor](int places) {
        return [&editor, places] {
            const Table<Level>& levels = editor.document.project().levels;
            editor.goTo(
                levels.at((levels.positionOf(editor.document.level().id) + places + levels.size()) % levels.size()).id,
                std::nullopt);
        };
    };
    const auto adding = [&document, window](bool fromTemplate) {
        return [&document, window, fromTemplate] {
            askNewLevel(
                window, document.project(), document.level().id,
                [&](const LevelPlan& plan) {
                    return document.edit(Tr::tr("Add level"), [&](EditState& state) { return addLevel(state, plan); });
                },
                fromTemplate);
        };
    };
    const auto reframing = [&editor](const std::function<void()>& run) {
        return [&editor, run] {
            const int doors = editor.document.level().doors.size();
            run();
            editor.tellOfCutDoors(doors - editor.document.level().doors.size());
        };
    };
    return {
        {"level.add", Tr::tr("&New Level…"), "add", shortcut("Ctrl+Shift+N"), adding(false)},
        {"level.fromTemplate",
         Tr::tr("New Level from &Template…"),
         "template",
         {},
         adding(true),
         [&document] {
             return document.project().levels.findIf([](const Level& level) { return level.isTemplate; }) != nullptr;
         }},
        {"level.duplicate",
         Tr::tr("&Duplicate Level"),
         "duplicate",
         {},
         editing(editor, Tr::tr("Duplicate level"), duplicateLevel)},
        {"level.rename",
         Tr::tr("&Rename Level"),
         "rename",
         {},
         [&docks] {
             docks.bringUp("levels");
             docks.levels->rename();
         }},
        {"level.remove",
         Tr::tr("De&lete Level"),
         "remove",
         {},
         editing(editor, Tr::tr("Delete level"), removeLevel),
         [&document] { return canRemoveLevel(document.state()); }},
        {"level.first",
         Tr::tr("Start the &Game Here"),
         "start",
         {},
         editing(editor, Tr::tr("Change the first level"),
                 [](EditState& state) { state.project.startLevel = state.level; }),
         [&document] { return document.project().startLevel != document.level().id; }},
        {"level.template",
         Tr::tr("Use as a Te&mplate"),
         {},
         {},
         editing(editor, Tr::tr("Change template"), [](EditState& state) { editLevel(state).isTemplate ^= true; }),
         {},
         [&document] { return document.level().isTemplate; }},
        {"level.folder",
         Tr::tr("Put in a New &Folder"),
         "open",
         {},
         [&editor, &docks] {
             const QList<LevelId> levels = docks.levels->selectedLevels();
             const QString folder = uniqueName(Tr::tr("Folder"), folderNames(editor.document.project()));
             if (!editor.arrangeLevels(Tr::tr("Add folder"), [&](Project& project) {
                     moveLevels(project, levels, levels.first(), Placing::Above, folder);
                 }))
                 return;
             docks.bringUp("levels");
             docks.levels->renameFolder(folder);
         }},
        {"level.outOfFolder",
         Tr::tr("Take &Out of Its Folder"),
         {},
         {},
         editing(editor, Tr::tr("Take out of folder"),
                 [&docks](EditState& state) {
                     for (const LevelId level : docks.levels->selectedLevels())
                         state.project.levels.edit(level).folder.clear();
                     gatherFolders(state.project);
                 }),
         [&document] { return !folderNames(document.project()).isEmpty(); }},
        {},
        {"level.setUp", Tr::tr("Set &Up for Play…"), {}, {}, [&editor, window] { askSetUp(window, editor); }},
        {"level.resize", Tr::tr("Resi&ze…"), {}, {}, reframing([&editor, window] {
             askResize(window, editor.document, editor.images);
         })},
        {"level.crop",
         Tr::tr("&Crop to Selection"),
         {},
         {},
         reframing(editing(editor, Tr::tr("Crop level"),
                           [](EditState& state) {
                               const QRect selected = inLevelCells(state, state.selection.boundingRect());
                               return reframeLevel(state,
                                                   inWholeLayerCells(state.project.levels[state.level], selected));
                           })),
         [&document] { return !document.selection().isEmpty(); }},
        {"level.shift", Tr::tr("S&hift…"), {}, {}, reframing([&document, window] { askShift(window, document); })},
        {"level.settings", Tr::tr("Level &Settings…"), "settings", shortcut("Ctrl+L"),
         [&document, window] { editLevelSettings(window, document); }},
        {},
        {"level.next", Tr::tr("Ne&xt Level"), {}, shortcut("Alt+Right"), going(1)},
        {"level.previous", Tr::tr("&Previous Level"), {}, shortcut("Alt+Left"), going(-1)},
    };
}

} // namespace tilestride
