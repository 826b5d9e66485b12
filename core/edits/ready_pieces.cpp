#include "core/edits/ready_pieces.h"

#include "core/edits/cell_edits.h"
#include "core/formats/legend/legend_file.h"
#include "core/formats/map_format.h"
#include "core/model/record_copier.h"

namespace tilestride {
namespace {

const Tile* usualFloor(const Table<Tile>& tiles, const Grid& cells)
{
    const auto uses = cells.uses();
    const Tile* floor = nullptr;
    for (const Tile& tile : tiles)
        if (tile.passage == Passage::Unset && tile.role == Role::None && !tile.exit && tile.mechanics.isEmpty() &&
            uses.value(tile.id).count > (floor ? uses.value(floor->id).count : 0))
            floor = &tile;
    return floor;
}

} // namespace

const Project& readyPieces()
{
    static const Project pieces = readLegend(":/art/pieces.json").value().project;
    return pieces;
}

bool isPlacedAsObject(const Tile& piece, const Level& level)
{
    const MapFormat* format = formatNamed(level.origin.format);
    return (piece.name == "Sign" || piece.name == "Chest") && !(format && format->keys);
}

void addPieceType(EditState& state, const Tile& piece)
{
    if (typeNamed(state.project.objectTypes, piece.name))
        return;
    const SpriteId sprite = RecordCopier(state.project, readyPieces()).sprite(onlySprite(piece));
    state.project.objectTypes.push_back({{.type = piece.name,
                                          .shape = ObjectShape::Sprite,
                                          .size = state.project.levels[state.level].lattice().figureSize(),
                                          .anchor = {0, 1},
                                          .sprite = sprite,
                                          .mechanics = piece.mechanics},
                                         swatchColor(piece.keys)});
}

LayerId layerForPiece(const EditState& state, const Tile& piece)
{
    Layers layers = effectiveTileLayers(state.project.levels[state.level].layers);
    std::erase_if(layers, [&](const Layer& layer) {
        return layer.solid || layer.aboveHero || !whyNotPaintable(state, layer.id).isEmpty();
    });
    const bool liesFlat = !piece.mechanics.plate.isEmpty() || piece.mechanics.oneWay != Direction::None;
    if (const auto usual = std::ranges::find(layers, defaultLayerName(liesFlat ? 1 : 2), &Layer::name);
        usual != layers.end())
        return usual->id;
    return layers.empty() ? state.layer : layers.back().id;
}

Clip clipOfPiece(const EditState& state, LegendId legend, const Tile& piece)
{
    const Layers layers = effectiveTileLayers(state.project.levels[state.level].layers);
    const bool onBottomLayer = !layers.empty() && layers.front().id == state.layer;
    const Table<Tile>& tiles = state.project.legends[legend].tiles;
    // The designer may have given it other art, or a plate another item.
    if (const Tile* known = tiles.findIf([&](const Tile& tile) {
            Mechanics usual = tile.mechanics;
            usual.plate = usual.plate.isEmpty() ? QString() : piece.mechanics.plate;
            return tile.name == piece.name && usual == piece.mechanics;
        }))
        return clipOfTiles(state.project, legend, {known->id});
    Project source = state.project;
    const Clip ready = clipOfTiles(readyPieces(), readyPieces().legends.at(0).id, {piece.id});
    const TileId added = cellsForLegend(source, legend, ready.source, ready.stamp.planes.front()).at({0, 0}).tile();
    // On the bottom layer it takes the floor's cell, so it brings the floor's art along.
    if (const Tile* floor = onBottomLayer ? usualFloor(tiles, layers.front().tiles()->cells) : nullptr;
        floor && floor->looks && added) {
        std::optional<Looks>& looks = source.legends.edit(legend).tiles.edit(added).looks;
        looks->insert(looks->begin(), floor->looks->begin(), floor->looks->end());
    }
    return clipOfTiles(source, legend, {added});
}

} // namespace tilestride
