#include "core/base/paths.h"
#include "core/formats/baked/baked_level.h"

namespace tilestride {

namespace {

Status writeBaked(Writing& writing)
{
    const ExportTarget& target = writing.target;
    const BakedLevel level = bakeLevel(writing);
    BakedArt art(
        fmt("%1/%2.%3.png", folderOf(target.path), stemOf(target.path), QString(target.atlas ? "atlas" : "generated")),
        target.atlas);
    art.add(level.project, level.sprites);
    TILESTRIDE_CHECK(art.pack(writing));
    writing.files.push_back({target.path, level.text(art)});
    return {};
}

} // namespace

MapFormat bakedFormat()
{
    using enum Feature;
    // Transitions, rules, random picks and the exits of tiles are there as their outcome, which is what baking means.
    return {.id = "baked",
            .title = Tr::tr("Baked JSON"),
            .suffixes = {"json"},
            .hasLayers = true,
            .hasAtlas = true,
            .holds = {TileNames,   Art,        Passage,     Roles,     TileProperties, TileExits,     Transitions,
                      RandomLooks, Poses,      MixedSheets, Start,     Movement,       TileSize,      Viewport,
                      Background,  RandomSeed, DrawOrder,   Hero,      LayerNames,     LayerSettings, Groups,
                      Mechanics,   Finish,     Place,       CellShape, LayerCells,     Rules,         Points},
            .write = writeBaked};
}

} // namespace tilestride
