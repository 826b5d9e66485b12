#include "core/edits/tile_arrangement.h"

#include "core/model/generated_sprites.h"

namespace tilestride {
namespace {

struct SheetPlaces {
    int columns = 1;
    std::optional<qint64> firstGid;
    std::map<qint64, TileId> tiles; ///< By the number of their cell.
};

} // namespace

QHash<TileId, Cell> arrangeAsOnSheets(const Project& project, const Legend& legend, const std::vector<TileId>& tiles,
                                      SheetImages& images)
{
    std::map<int, SheetPlaces> sheets;
    std::vector<TileId> rest;
    // An animated tile of a tileset may begin with another cell, so it goes by its gid once the still ones have told
    // where the gids begin.
    for (const bool animated : {false, true}) {
        for (const TileId id : tiles) {
            const Sprite* sprite = project.sprites.find(baseSprite(legend.tiles[id]));
            if ((sprite && sprite->frames.size() > 1) != animated)
                continue;
            const Sheet* sheet = sprite ? &project.sheets[sprite->frames.front().sheet] : nullptr;
            if (!sheet || !sheet->grid) {
                rest.push_back(id);
                continue;
            }
            SheetPlaces& places = sheets[project.sheets.positionOf(sheet->id)];
            const Cell cell = sheet->grid->cellAt(sprite->frames.front().rect.topLeft());
            const QSize cells = sheet->grid->cellsIn(images.image(*sheet).size());
            places.columns = std::max(1, cells.width());
            const qint64 gid = legend.tiles[id].foreign["gid"].toInteger();
            const bool goesByGid = animated && gid > 0 && places.firstGid;
            const qint64 number = goesByGid ? gid - *places.firstGid : qint64{cell.y()} * places.columns + cell.x();
            if (!animated && gid > 0 && !places.firstGid)
                places.firstGid = gid - number;
            if (!boundsOf(cells).contains(cell) || number < 0 || number >= areaOf(cells) ||
                !places.tiles.emplace(number, id).second)
                rest.push_back(id);
        }
    }
    QHash<TileId, Cell> arranged;
    int top = 0;
    int widest = 4;
    for (const auto& [position, places] : sheets) {
        if (places.tiles.empty())
            continue;
        const qint64 firstRow = places.tiles.begin()->first / places.columns;
        for (const auto& [number, id] : places.tiles)
            arranged[id] = Cell(static_cast<int>(number % places.columns),
                                top + static_cast<int>(number / places.columns - firstRow));
        top = arranged[places.tiles.rbegin()->second].y() + 2;
        widest = std::max(widest, std::min(places.columns, 16));
    }
    for (int position = 0; position < std::ssize(rest); ++position)
        arranged[rest[position]] = {position % widest, top + position / widest};
    return arranged;
}

bool isFromTileset(const Legend& legend)
{
    return legend.tiles.findIf([](const Tile& tile) {
        return tile.foreign.contains("gid") || tile.foreign.contains(ofTilesetKey);
    }) != nullptr;
}

} // namespace tilestride
