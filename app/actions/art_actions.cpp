#include "app/actions/tables.h"
#include "core/art/touch_up.h"
#include "core/base/paths.h"
#include "core/edits/tile_edits.h"
#include "widgets/dialogs/outside_editor.h"
#include "widgets/dialogs/pivot_dialog.h"
#include "widgets/dialogs/sheet_dialog.h"
#include "widgets/dialogs/terrain_dialog.h"
#include "widgets/dialogs/tile_dialogs.h"
#include "widgets/dialogs/touch_up_dialog.h"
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
    emit editor.notice(fmt(Tr::tr("Levels are drawn from %1."), names.join(", ")));
}

void addNamedTile(const Parts& parts, Tile tile)
{
    Editor& editor = parts.editor;
    QStringList names;
    for (const Tile& other : editor.document.legend().tiles)
        names << other.name;
    tile.name = uniqueName(tile.name, names);
    TileId made;
    if (!editor.edit(Tr::tr("Add tile"), [&](EditState& state) {
            return addTile(state.project, editor.document.legend().id, tile).map([&](TileId id) { made = id; });
        }))
        return;
    editor.toolbox.chooseTile(made);
    parts.docks.bringUp("inspector");
    parts.docks.inspector->rename();
}

/// The chosen sprite's, if that is from the sheet in view. Otherwise that sheet's.
QString chosenArtFile(const Parts& parts)
{
    const Sprite* sprite = parts.editor.art.sprite();
    const Table<Sheet>& sheets = parts.editor.document.project().sheets;
    const Sheet& sheet = sheets.at(std::max(0, sheets.positionOf(parts.docks.sheet->sheet())));
    return fileToEdit(sheet,
                      sprite && sprite->frames.front().sheet == sheet.id ? sprite->frames.front().picture : QString());
}

void moveChosenTiles(Editor& editor, bool later)
{
    const Legend& legend = editor.document.legend();
    const std::vector<TileId> tiles = editor.toolbox.chosenTiles();
    const auto positionOf = [&](TileId id) { return legend.tiles.positionOf(id); };
    const auto [first, last] = std::ranges::minmax(tiles, {}, positionOf);
    const int place = later ? positionOf(last) + 2 : std::max(0, positionOf(first) - 1);
    editor.edit(Tr::tr("Reorder tiles"), [&](EditState& state) {
        moveTiles(state.project, legend.id, tiles, place < legend.tiles.size() ? legend.tiles.at(place).id : TileId());
    });
}

} // namespace

ActionTable artActions(const Parts& parts)
{
    Editor& editor = parts.editor;
    Docks& docks = parts.docks;
    QWidget* window = &parts.window;
    const auto hasTile = [&editor] { return editor.toolbox.chosenTile() != nullptr; };
    const auto hasTiles = [&editor] { return !editor.toolbox.chosenTiles().empty(); };
    const auto hasSprite = [&editor] { return editor.art.sprite() != nullptr; };
    const auto areFavourites = [&editor, hasTiles] {
        return hasTiles() && std::ranges::all_of(editor.toolbox.chosenTiles(), [&](TileId id) {
                   return editor.document.legend().tiles[id].isFavourite;
               });
    };
    const auto hasSheet = [&editor] { return !editor.document.project().sheets.empty(); };
    return {
        {"tile.add", Tr::tr("&New Tile"), "add", {}, [parts] { addNamedTile(parts, {.name = Tr::tr("Tile")}); }},
        {"tile.duplicate",
         Tr::tr("&Duplicate Tile"),
         "duplicate",
         {},
         [parts] { addNamedTile(parts, *parts.editor.toolbox.chosenTile()); },
         hasTile},
        {"tile.remove",
         Tr::tr("De&lete Tile…"),
         "remove",
         {},
         [&editor, window] { askRemoveTile(window, editor, editor.toolbox.chosenTile()->id); },
         hasTile},
        {"tile.edit", Tr::tr("&Edit Tile and Hero"), "settings", shortcut("I"),
         [&docks] { docks.bringUp("inspector"); }},
        {"tile.favourite",
         Tr::tr("&Favourite"),
         "star",
         {},
         editing(editor, Tr::tr("Change favourites"),
                 [&editor, areFavourites](EditState& state) {
                     for (const bool isOn = !areFavourites(); const TileId tile : editor.toolbox.chosenTiles())
                         editTile(state.project, editor.document.legend().id, tile).isFavourite = isOn;
                 }),
         hasTiles,
         areFavourites},
        {"tile.earlier",
         Tr::tr("Move Tile Earlier"),
         "left",
         {},
         [&editor] { moveChosenTiles(editor, false); },
         hasTiles},
        {"tile.later", Tr::tr("Move Tile Later"), "right", {}, [&editor] { moveChosenTiles(editor, true); }, hasTiles},
        {},
        {"sprite.pivot",
         Tr::tr("Size and Pi&vot…"),
         "pivot",
         {},
         [&editor, window] { editPivot(window, editor); },
         hasSprite},
        {"sprite.touchUp",
         Tr::tr("Touch &Up…"),
         "pencil",
         {},
         [&editor, &docks, window] { touchUpSprite(window, editor, docks.sheet->chosenFrame()); },
         hasSprite},
        {"sprite.outside",
         Tr::tr("&Open in My Editor"),
         {},
         {},
         [parts] { openInOutsideEditor(&parts.window, parts.editor, chosenArtFile(parts)); },
         hasSheet},
        {"sprite.otherEditor",
         Tr::tr("Open in Another Editor…"),
         {},
         {},
         [parts] { openInOutsideEditor(&parts.window, parts.editor, chosenArtFile(parts), true); },
         hasSheet},
        {},
        {"tile.transition",
         Tr::tr("New &Transition…"),
         "transition",
         {},
         [&editor, window] {
             if (const TransitionId made = askNewTransition(window, editor))
                 emit editor.transitionWanted(made);
         },
         [&editor] { return !editor.document.legend().tiles.empty(); }},
        {"tile.template",
         Tr::tr("Transition from a Template…"),
         "import",
         {},
         [&docks] { docks.transitions->askTemplate(); },
         [&editor] { return !editor.document.legend().tiles.empty(); }},
        {"tile.saveTransition",
         Tr::tr("Save the Transition's Art as &PNG…"),
         {},
         {},
         [&docks] { docks.transitions->saveStrip(); },
         [&editor] { return !editor.document.legend().transitions.empty(); }},
        {"tile.terrains",
         Tr::tr("Terrain Sets…"),
         "terrain",
         {},
         [&editor, window] { editTerrainSets(window, editor); }},
        {},
        {"sheet.add",
         Tr::tr("&Add Sheet…"),
         "add",
         {},
         [&editor, window] {
             for (const QString& path :
                  QFileDialog::getOpenFileNames(window, Tr::tr("Add Sheet"), editor.storage.folder(), sheetFilter()))
                 addSheetFrom(editor, path);
         }},
        {"sheet.addFolder",
         Tr::tr("Add Folder of &Images…"),
         "open",
         {},
         [&editor, window] {
             if (const QString path =
                     QFileDialog::getExistingDirectory(window, Tr::tr("Add Folder of Images"), editor.storage.folder());
                 !path.isEmpty())
                 addSheetFrom(editor, path);
         }},
        {"sheet.makeTiles",
         Tr::tr("&Make Tiles of the Sheet's Pictures"),
         {},
         {},
         [&docks] { docks.sheet->makeTiles(); },
         [&docks] { return docks.sheet->hasParts(); }},
        {"sheet.settings",
         Tr::tr("Sheet &Settings…"),
         "settings",
         {},
         [&editor, &docks, window] { editSheetSettings(window, editor, docks.sheet->sheet()); },
         hasSheet},
        {"sheet.remove",
         Tr::tr("&Remove Sheet"),
         "remove",
         {},
         editing(editor, Tr::tr("Remove sheet"),
                 [&docks](EditState& state) { return removeSheet(state.project, docks.sheet->sheet()); }),
         hasSheet},
        {"sheet.assign",
         Tr::tr("Clicks on the Sheet Assi&gn Art"),
         {},
         shortcut("Shift+I"),
         [&editor] { editor.art.setAssigning(!editor.art.isAssigning()); },
         {},
         [&editor] { return editor.art.isAssigning(); }},
        {},
        {"art.alternate", Tr::tr("Ne&xt Alternate Sheet"), "sheet", shortcut("V"),
         [&editor] { showNextAlternate(editor); }, [&editor] { return mostAlternates(editor.document.project()) > 0; }},
        viewToggle(editor, {"art.transitions", Tr::tr("Sho&w Transitions"), "transition", shortcut("U")},
                   &ViewOptions::transitions),
    };
}

} // namespace tilestride
