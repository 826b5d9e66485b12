#include "app/actions/tables.h"
#include "core/edits/copy_edits.h"
#include "core/edits/prefab_edits.h"
#include "core/model/record_copier.h"
#include "widgets/dialogs/placing_dialogs.h"

namespace tilestride {

namespace {

/// The one that is held, or else that of the selected copy.
PrefabId prefabAtHand(const Editor& editor)
{
    const EditState& state = editor.document.state();
    const ToolSettings& settings = editor.toolbox.settings();
    if (settings.tool == Tool::Prefab && state.project.prefabs.find(settings.prefab))
        return settings.prefab;
    return state.copy ? editor.document.level().copies[state.copy].prefab : PrefabId();
}

/// A prefab is edited in one of its copies: the selected one, or else one of this level, or else any.
void editInACopy(Editor& editor, PrefabId prefab)
{
    const EditState state = editor.document.state();
    const auto isOfPrefab = [&](const PrefabCopy& copy) { return copy.prefab == prefab; };
    const auto hasOne = [&](const Level& level) { return level.copies.findIf(isOfPrefab) != nullptr; };
    const Level* level = hasOne(state.project.levels[state.level]) ? &state.project.levels[state.level]
                                                                   : state.project.levels.findIf(hasOne);
    if (!level) {
        emit editor.notice(Tr::tr("A prefab is edited in one of its copies. Place one first."));
        return;
    }
    const PrefabCopy* copy = level->id == state.level ? level->copies.find(state.copy) : nullptr;
    copy = copy && isOfPrefab(*copy) ? copy : level->copies.findIf(isOfPrefab);
    editor.goTo(level->id, copy->cell);
    editor.toolbox.editPrefab(copy->id);
}

void removeFromPalette(Editor& editor, int stamp)
{
    if (stamp > 0) {
        editor.edit(Tr::tr("Delete stamp"), [stamp](EditState& state) {
            state.project.stamps.remove(stamp);
            dropUnusedLegends(state.project);
        });
        return;
    }
    const PrefabId prefab = prefabAtHand(editor);
    const qint64 copies = countCopies(editor.document.project(), prefab);
    editor.edit(Tr::tr("Delete prefab"), [prefab](EditState& state) { removePrefab(state.project, prefab); });
    if (copies > 0)
        emit editor.notice(counted(copies, Tr::tr("Its %1 copy stays, as plain cells."),
                                   Tr::tr("Its %1 copies stay, as plain cells.")));
}

} // namespace

ActionTable prefabActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Docks& docks = parts.docks;
    QWidget* window = &parts.window;
    const auto hasPrefab = [&editor] { return bool(prefabAtHand(editor)); };
    const auto hasCopy = [&editor] {
        return editor.toolbox.settings().tool == Tool::Prefab && editor.document.state().copy;
    };
    return {
        toolChoice(editor.toolbox, {"tool.prefab", Tr::tr("&Place and Move Prefabs"), "prefab", shortcut("Shift+F")},
                   Tool::Prefab),
        {},
        {"prefab.add", Tr::tr("&New Prefab from the Selection…"), "add", shortcut("Ctrl+B"),
         [&editor, &docks, window] {
             if (editor.document.selection().isEmpty())
                 emit editor.notice(
                     Tr::tr("First select the cells for the prefab, with the rectangle (R) or the lasso (Shift+R)."));
             else if (askNewPrefab(window, editor))
                 docks.bringUp("prefabs");
         }},
        {"prefab.edit",
         Tr::tr("&Edit Prefab"),
         "rename",
         {},
         [&editor] { editInACopy(editor, prefabAtHand(editor)); },
         hasPrefab},
        {"prefab.rename",
         Tr::tr("&Rename Prefab…"),
         {},
         {},
         [&editor, window] { askPrefabName(window, editor, prefabAtHand(editor)); },
         hasPrefab},
        {"prefab.remove",
         Tr::tr("De&lete Prefab or Stamp"),
         "remove",
         {},
         [&editor, &docks] { removeFromPalette(editor, docks.prefabs->chosenStamp()); },
         [&docks, hasPrefab] { return hasPrefab() || docks.prefabs->chosenStamp() > 0; }},
        {},
        {"copy.unlink",
         Tr::tr("&Unlink This Copy"),
         "unlink",
         {},
         editing(editor, Tr::tr("Unlink copy"), unlinkCopy),
         hasCopy},
        {"copy.revert",
         Tr::tr("Re&vert This Copy"),
         "restart",
         {},
         editing(editor, Tr::tr("Revert copy"), revertCopy),
         hasCopy},
        {"copy.remove",
         Tr::tr("&Delete This Copy"),
         "remove",
         {},
         editing(editor, Tr::tr("Delete copy"), removeCopy),
         hasCopy},
    };
}

} // namespace tilestride
