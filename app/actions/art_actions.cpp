#include "app/actions/tables.h"
#include "core/base/paths.h"
#include "core/edits/tile_edits.h"
#include "widgets/dialogs/sheet_dialog.h"
#include "widgets/dialogs/tile_dialogs.h"
#include <QFileDialog>

namespace tilestride {
namespace {

void showNextAlternate(Editor& editor)
{
    const Project& project = editor.document.project();
    const int next = (editor.images.alternate() + 1) % (mostAlternates(project) + 1);
    editor.showAlternate(next);
    QStringList names;
    for (const Sheet& sheet : project.sheets)
        if (!sheet.alternates.empty())
            names << fileNameOf(next > 0 && next <= std::ssize(sheet.alternates) ? sheet.alternates[next - 1].image
                                                                                 : sheet.image);
    emit editor.notice(fmt(tr("Levels are drawn from %1."), names.join(", ")));
}

void addNamedTile(const Parts& parts, Tile tile)
{
    Editor& editor = parts.editor;
    QStringList names;
    for (const Tile& other : editor.document.legend().tiles)
        names << other.name;
    tile.name = uniqueName(tile.name, names);
    TileId made;
    if (!editor.edit(tr("Add tile"), [&](EditState& state) {
            return addTile(state.project, editor.document.legend().id, tile).map([&](TileId id) { made = id; });
        }))
        return;
    editor.toolbox.chooseTile(made);
    parts.docks.bringUp("inspector");
    parts.docks.inspector->rename();
}

} // namespace

ActionTable artActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Docks& docks = parts.docks;
    QWidget* window = &parts.window;
    const auto hasTile = [&editor] { return editor.toolbox.chosenTile() != nullptr; };
    const auto hasSheet = [&editor] { return !editor.document.project().sheets.empty(); };
    return {
        {"tile.add", tr("&New Tile"), "add", {}, [parts] { addNamedTile(parts, {.name = tr("Tile")}); }},
        {"tile.duplicate",
         tr("&Duplicate Tile"),
         "duplicate",
         {},
         [parts] { addNamedTile(parts, *parts.editor.toolbox.chosenTile()); },
         hasTile},
        {"tile.remove",
         tr("De&lete Tile…"),
         "remove",
         {},
         [&editor, window] { askRemoveTile(window, editor, editor.toolbox.chosenTile()->id); },
         hasTile},
        {"tile.edit", tr("&Edit Tile and Hero"), "settings", shortcut("I"), [&docks] { docks.bringUp("inspector"); }},
        {"tile.transition",
         tr("New &Transition…"),
         "transition",
         {},
         [&editor, window] {
             if (const TransitionId made = askNewTransition(window, editor))
                 emit editor.transitionWanted(made);
         },
         [&editor] { return !editor.document.legend().tiles.empty(); }},
        {"tile.saveTransition",
         tr("Save the Transition's Art as &PNG…"),
         {},
         {},
         [&docks] { docks.transitions->saveStrip(); },
         [&editor] { return !editor.document.legend().transitions.empty(); }},
        {},
        {"sheet.add",
         tr("&Add Sheet…"),
         "add",
         {},
         [&editor, window, &files = parts.files] {
             for (const QString& path :
                  QFileDialog::getOpenFileNames(window, tr("Add Sheet"), files.folder(), imageFilter()))
                 addSheetFrom(editor, path);
         }},
        {"sheet.settings",
         tr("Sheet &Settings…"),
         "settings",
         {},
         [&editor, &docks, window] { editSheetSettings(window, editor, docks.sheet->sheet()); },
         hasSheet},
        {"sheet.remove",
         tr("&Remove Sheet"),
         "remove",
         {},
         editing(editor, tr("Remove sheet"),
                 [&docks](EditState& state) { return removeSheet(state.project, docks.sheet->sheet()); }),
         hasSheet},
        {"sheet.assign",
         tr("Clicks on the Sheet Assi&gn Art"),
         {},
         shortcut("Shift+I"),
         [&editor] { editor.art.setAssigning(!editor.art.isAssigning()); },
         {},
         [&editor] { return editor.art.isAssigning(); }},
        {},
        {"art.alternate", tr("Ne&xt Alternate Sheet"), "sheet", shortcut("V"), [&editor] { showNextAlternate(editor); },
         [&editor] { return mostAlternates(editor.document.project()) > 0; }},
        viewToggle(editor, {"art.transitions", tr("Sho&w Transitions"), "transition", shortcut("U")},
                   &ViewOptions::transitions),
    };
}

} // namespace tilestride
