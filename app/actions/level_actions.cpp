#include "app/actions/tables.h"
#include "core/edits/cell_edits.h"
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
    const auto reframing = [&editor](const std::function<void()>& run) {
        return [&editor, run] {
            const int doors = editor.document.level().doors.size();
            run();
            editor.tellOfCutDoors(doors - editor.document.level().doors.size());
        };
    };
    return {
        {"level.add", tr("&New Level…"), "add", shortcut("Ctrl+Shift+N"),
         [&document, window] {
             askNewLevel(window, document.project(), document.level().id, [&](const LevelPlan& plan) {
                 return document.edit(tr("Add level"), [&](EditState& state) { return addLevel(state, plan); });
             });
         }},
        {"level.duplicate",
         tr("&Duplicate Level"),
         "duplicate",
         {},
         editing(editor, tr("Duplicate level"), duplicateLevel)},
        {"level.rename",
         tr("&Rename Level"),
         "rename",
         {},
         [&docks] {
             docks.bringUp("levels");
             docks.levels->editItem(docks.levels->currentItem());
         }},
        {"level.remove",
         tr("De&lete Level"),
         "remove",
         {},
         editing(editor, tr("Delete level"), removeLevel),
         [&document] { return canRemoveLevel(document.state()); }},
        {"level.first",
         tr("Start the &Game Here"),
         "start",
         {},
         editing(editor, tr("Change the first level"),
                 [](EditState& state) { state.project.startLevel = state.level; }),
         [&document] { return document.project().startLevel != document.level().id; }},
        {},
        {"level.setUp", tr("Set &Up for Play…"), {}, {}, [&editor, window] { askSetUp(window, editor); }},
        {"level.resize", tr("Resi&ze…"), {}, {}, reframing([&editor, window] {
             askResize(window, editor.document, editor.images);
         })},
        {"level.crop",
         tr("&Crop to Selection"),
         {},
         {},
         reframing(editing(editor, tr("Crop level"),
                           [](EditState& state) {
                               const QRect selected = inLevelCells(state, state.selection.boundingRect());
                               return reframeLevel(state,
                                                   inWholeLayerCells(state.project.levels[state.level], selected));
                           })),
         [&document] { return !document.selection().isEmpty(); }},
        {"level.shift", tr("S&hift…"), {}, {}, reframing([&document, window] { askShift(window, document); })},
        {"level.settings", tr("Level &Settings…"), "settings", shortcut("Ctrl+L"),
         [&document, window] { editLevelSettings(window, document); }},
        {},
        {"level.next", tr("Ne&xt Level"), {}, shortcut("Alt+Right"), going(1)},
        {"level.previous", tr("&Previous Level"), {}, shortcut("Alt+Left"), going(-1)},
    };
}

} // namespace tilestride
