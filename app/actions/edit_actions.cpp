#include "app/actions/tables.h"
#include "core/base/regions.h"
#include "core/edits/object_edits.h"
#include "core/edits/selected_things.h"
#include "core/edits/uses.h"
#include "widgets/dialogs/action_dialogs.h"
#include "widgets/dialogs/tile_dialogs.h"
#include "widgets/editor/clipboard.h"

namespace tilestride {
namespace {

bool worksOnObjects(const Editor& editor)
{
    return isObjectTool(editor.toolbox.settings().tool) && !editor.document.state().objects.isEmpty();
}

/// Under the pointer, or else in the middle of the view.
void pasteObjectsAtOnce(Editor& editor, const Canvas& canvas, const Clip& clip, bool inPlace)
{
    const Cell about = editor.toolbox.hovered().value_or(canvas.cellAt(canvas.rect().center()));
    editor.toolbox.configure([](ToolSettings& settings) { settings.tool = Tool::Objects; });
    editor.edit(Tr::tr("Paste objects"), [&](EditState& state) {
        return pasteObjects(state, clip, inPlace ? std::nullopt : std::optional(about));
    });
}

void selectEverything(EditState& state, bool objects)
{
    if (!objects) {
        state.selection = latticeOfLayer(state).bounds();
        return;
    }
    state.objects.clear();
    for (const ListedObject& each : findObjects(state.project, state.level, {}))
        state.objects << each.object.object;
}

/// Of the type that is held or selected, or else of the chosen tile.
void findUsesOfChosen(const Editor& editor, Docks& docks)
{
    const ToolSettings& settings = editor.toolbox.settings();
    const MapObject* object = findObject(editor.document.level(), editor.document.state().objects.value(0)).object;
    const QString type = settings.tool == Tool::PlaceObject         ? settings.objectType
                         : settings.tool == Tool::Objects && object ? object->type
                                                                    : QString();
    const std::vector<TileId> tiles = editor.toolbox.chosenTiles();
    const Tile* tile = tiles.empty() ? nullptr : editor.document.legend().tiles.find(tiles.front());
    docks.bringUp("uses");
    docks.uses->find(type.isEmpty() ? UseKind::Tile : UseKind::Type, type.isEmpty() && tile ? tile->name : type);
}

/// Returns whether there was anything to copy.
bool copySelection(Editor& editor)
{
    const EditState& state = editor.document.state();
    const bool all = editor.toolbox.settings().allLayers;
    if (worksOnObjects(editor)) {
        putOnClipboard(captureObjects(state));
        return true;
    }
    const Clip clip = all ? captureEverything(state, state.selection)
                          : capture(state.project, state.level, layersInReach(state, false, false), state.selection);
    if (clip.isEmpty()) {
        emit editor.notice(Tr::tr("The selected cells are empty."));
        return false;
    }
    putOnClipboard(clip);
    if (const QString left = all ? whatStaysBehind(state, state.selection, Taking::Copy) : QString(); !left.isEmpty())
        emit editor.notice(left);
    return true;
}

void eraseSelection(Editor& editor, const QString& text)
{
    const bool all = editor.toolbox.settings().allLayers;
    if (const QString why = whyNotPaintable(editor.document.state(), editor.document.layer().id);
        !all && !why.isEmpty()) {
        emit editor.notice(why);
        return;
    }
    editor.editAtLength(text, [all](EditState& state) {
        eraseCells(state, layersInReach(state, all), state.selection);
        if (all)
            removeThings(state, state.selection);
    });
    if (const QString left =
            all ? whatStaysBehind(editor.document.state(), editor.document.selection(), Taking::Remove) : QString();
        !left.isEmpty())
        emit editor.notice(left);
}

void paste(Editor& editor, const Canvas& canvas, bool inPlace)
{
    const Clip clip = clipOnClipboard();
    if (clip.isEmpty()) {
        emit editor.notice(Tr::tr("The clipboard holds no cells or objects."));
    } else if (clip.holdsOnlyObjects()) {
        pasteObjectsAtOnce(editor, canvas, clip, inPlace);
    } else if (inPlace) {
        editor.editAtLength(Tr::tr("Paste in place"), [&](EditState& state) {
            const QRegion footprint = StampLayout(clip.stamp, latticeOfLayer(state).tiling()).footprint(clip.origin);
            const Cell corner = clip.origin - growToHold(state, footprint.boundingRect()).corner;
            state.selection = footprint.translated(corner - clip.origin);
            Ink(state, clip).paint(state, state.selection, corner);
            placeThings(state, clip, state.selection, corner, QRandomGenerator::global()->generate64());
            // Moving what was just pasted is to take its objects and doors too, wherever they lie.
            if (!clip.things.isEmpty())
                return;
            const StampLayout layout(clip.stamp, latticeOfLayer(state).tiling());
            state.selection &= regionWhere(state.selection.boundingRect(), [&](Cell cell) {
                return std::ranges::any_of(clip.stamp.planes, [&](const StampPlane& plane) {
                    return bool(plane.cells.at(layout.repeatedAt(cell, corner)));
                });
            });
        });
    } else {
        // A selection would confine the brush to where the cells came from.
        editor.edit(Tr::tr("Select none"), [](EditState& state) { state.selection = {}; });
        editor.toolbox.configure([&](ToolSettings& settings) {
            settings.clip = clip;
            settings.tool = Tool::Brush;
            settings.scatter = false;
        });
    }
}

} // namespace

ActionTable editActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    QUndoStack& history = editor.document.history();
    QWidget* window = &parts.window;
    const auto onCanvas = [&stage = parts.stage] { return !stage.canvas().isHidden(); };
    const auto selected = [&editor, onCanvas] { return onCanvas() && !editor.document.selection().isEmpty(); };
    const auto hasObjects = [&editor, onCanvas] { return onCanvas() && worksOnObjects(editor); };
    const auto canCopy = [=] { return selected() || hasObjects(); };
    const auto hasCopy = [&editor] {
        return editor.toolbox.settings().tool == Tool::Prefab && editor.document.state().copy;
    };
    const Canvas& canvas = parts.stage.canvas();
    const auto boundsIn = [](const EditState& state) { return QRegion(latticeOfLayer(state).bounds()); };
    return {
        {"edit.undo", Tr::tr("&Undo"), "undo", shortcut("Ctrl+Z"),
         [&editor, &history] {
             if (!editor.toolbox.cancel())
                 history.undo();
         },
         [&history] { return history.canUndo(); }},
        {"edit.redo", Tr::tr("&Redo"), "redo", shortcut("Ctrl+Shift+Z; Ctrl+Y"), [&history] { history.redo(); },
         [&history] { return history.canRedo(); }},
        {"edit.cancel", Tr::tr("Cancel"), {}, shortcut("Esc"), [&stage = parts.stage] { stage.escape(); }},
        {},
        {"edit.cut",
         Tr::tr("Cu&t"),
         {},
         shortcut("Ctrl+X"),
         [&editor] {
             if (!copySelection(editor))
                 return;
             if (worksOnObjects(editor))
                 editor.edit(Tr::tr("Cut"), cutObjects);
             else
                 eraseSelection(editor, Tr::tr("Cut"));
         },
         canCopy},
        {"edit.copy", Tr::tr("&Copy"), {}, shortcut("Ctrl+C"), [&editor] { copySelection(editor); }, canCopy},
        {"edit.paste", Tr::tr("&Paste"), {}, shortcut("Ctrl+V"), [&editor, &canvas] { paste(editor, canvas, false); }},
        {"edit.pasteInPlace",
         Tr::tr("Paste in P&lace"),
         {},
         shortcut("Ctrl+Shift+V"),
         [&editor, &canvas] { paste(editor, canvas, true); },
         onCanvas},
        {"edit.delete",
         Tr::tr("&Delete"),
         {},
         shortcut("Del; Backspace"),
         [&editor, &actions = parts.actions, hasObjects, hasCopy] {
             if (hasCopy())
                 actions["copy.remove"]->trigger();
             else if (hasObjects() || editor.toolbox.chosenDoor())
                 actions[hasObjects() ? "object.remove" : "door.remove"]->trigger();
             else
                 eraseSelection(editor, Tr::tr("Delete"));
         },
         [=, &editor] {
             return selected() || (onCanvas() && (hasObjects() || hasCopy() || editor.toolbox.chosenDoor()));
         }},
        {"edit.uses", Tr::tr("&Find Uses"), "search", shortcut("Ctrl+F"),
         [&editor, &docks = parts.docks] { findUsesOfChosen(editor, docks); }},
        {"edit.replace",
         Tr::tr("R&eplace Tile…"),
         {},
         shortcut("Ctrl+H", "Ctrl+Alt+F"),
         [&editor, window] { askReplaceTile(window, editor); },
         [&editor] { return !editor.document.legend().tiles.empty(); }},
        {},
        {"edit.selectAll",
         Tr::tr("Select &All"),
         {},
         shortcut("Ctrl+A"),
         editing(
             editor, Tr::tr("Select all"),
             [&editor](EditState& state) { selectEverything(state, isObjectTool(editor.toolbox.settings().tool)); }),
         onCanvas},
        {"edit.selectNone",
         Tr::tr("Select &None"),
         {},
         shortcut("Ctrl+Shift+A"),
         editing(editor, Tr::tr("Select none"), [](EditState& state) { state.selection = {}; }),
         selected},
        {"edit.invert",
         Tr::tr("&Invert Selection"),
         {},
         shortcut("Ctrl+I"),
         editing(editor, Tr::tr("Invert selection"), [=](EditState& state) { state.selection ^= boundsIn(state); }),
         onCanvas},
        {},
        {"edit.search", Tr::tr("&Search Commands…"), "search", shortcut("Ctrl+Shift+P"),
         [window, &actions = parts.actions] { searchCommands(window, actions); }},
        {"edit.shortcuts",
         Tr::tr("&Keyboard Shortcuts…"),
         {},
         {},
         [window, &actions = parts.actions] { editShortcuts(window, actions); }},
    };
}

} // namespace tilestride
