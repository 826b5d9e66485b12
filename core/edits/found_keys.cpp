#include "core/edits/found_keys.h"
#include "core/edits/tile_edits.h"

namespace tilestride {

std::vector<FoundKey> foundKeys(const Project& project)
{
    constexpr std::size_t cellsListed = 8;
    std::vector<FoundKey> found;
    for (const Level& level : project.levels) {
        const auto layers = tileLayers(level.layers);
        for (int position = 0; position < std::ssize(layers); ++position) {
            const TileLayer& layer = *layers[position]->tiles();
            const Legend& legend = project.legends[layer.legend];
            const auto uses = layer.cells.uses();
            QHash<TileId, std::size_t> unknown;
            for (const Tile& tile : legend.tiles) {
                if (!uses.contains(tile.id))
                    continue;
                found.push_back({level.id, position, layers[position]->name, tile, uses[tile.id].count});
                if (!tile.unknown)
                    continue;
                unknown[tile.id] = found.size() - 1;
                if (const Tile* nearest = legend.tiles.find(nearestKnownTile(legend, tile)))
                    found.back().nearest = *nearest;
            }
            forEachCell(unknown.isEmpty() ? QRect() : level.bounds(), [&](Cell cell) {
                const auto at = unknown.constFind(layer.cells.at(cell).tile());
                if (at != unknown.cend() && found[*at].cells.size() < cellsListed)
                    found[*at].cells.push_back(cell);
            });
        }
    }
    std::ranges::stable_partition(found, [](const FoundKey& each) { return each.tile.unknown; });
    return found;
}

void remedyKey(Project& project, const QString& level, const FoundKey& found, KeyRemedy remedy)
{
    const Level* named = levelNamed(project, level);
    if (!named || found.layer >= std::ssize(tileLayers(named->layers)))
        return;
    const Legend legend = project.legends[tileLayers(named->layers)[found.layer]->tiles()->legend];
    const Tile* tile =
        legend.tiles.findIf([&](const Tile& each) { return each.unknown && each.keys == found.tile.keys; });
    if (!tile)
        return;
    if (remedy == KeyRemedy::MakeTile) {
        acceptUnknownTile(project, legend.id, tile->id);
    } else if (const TileId nearest = nearestKnownTile(legend, *tile); nearest && remedy == KeyRemedy::UseNearest) {
        EditState state{project, named->id};
        removeTile(state, legend.id, tile->id, nearest);
        project = state.project;
    }
}

} // namespace tilestride
