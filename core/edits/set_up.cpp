#include "core/edits/set_up.h"

#include "core/edits/set_up_guess.h"
#include "core/edits/tile_edits.h"
#include "core/resolve/level_view.h"

namespace tilestride {
namespace {

std::vector<KeyMeaning> keysInUse(const LevelView& view)
{
    std::vector<KeyMeaning> layers;
    std::vector<KeyMeaning> tiles;
    QHash<std::pair<LegendId, TileId>, std::size_t> positions;
    for (const Layer& layer : view.layers()) {
        const LegendId legend = layer.tiles()->legend;
        const QHash<TileId, TileUse> uses = layer.tiles()->cells.uses();
        layers.push_back({layer.id,
                          legend,
                          {},
                          areaOf(view.level().size) - uses.value({}).count,
                          layer.solid ? Passage::Blocked : Passage::Unset});
        for (const Tile& tile : view.project().legends[legend].tiles) {
            if (!uses.contains(tile.id))
                continue;
            if (!positions.contains({legend, tile.id})) {
                positions[{legend, tile.id}] = tiles.size();
                tiles.push_back({layer.id, legend, tile.id, 0, tile.passage, tile.role});
            }
            tiles[positions[{legend, tile.id}]].count += uses[tile.id].count;
        }
    }
    std::ranges::stable_sort(tiles, std::greater(), &KeyMeaning::count);
    std::erase_if(layers, [&](const KeyMeaning& layer) { return layer.count == 0 || view.layerCount() == 1; });
    tiles.insert(tiles.begin(), layers.begin(), layers.end());
    return tiles;
}

/// In a platformer, the lowest floor near the left.
Cell likelyStart(const LevelView& view)
{
    const QSize size = view.level().size;
    for (int x = std::min(1, size.width() - 1); view.isSideOn() && x < size.width(); ++x)
        for (int y = size.height() - 2; y >= 0; --y)
            if (view.passageAt({x, y}) == Passage::Unset && view.isSolid({x, y + 1}))
                return {x, y};
    return view.playStart();
}

} // namespace

bool needsSetUp(const Project& project, LevelId level)
{
    const LevelView view(project, level);
    if (view.level().origin.format.isEmpty() || view.level().settings.start || !view.objectMarks().empty())
        return false;
    const auto saysSomething = [](const Tile& tile) {
        return tile.passage != Passage::Unset || tile.mechanics.hasShape() || tile.role == Role::Start;
    };
    bool isPainted = false;
    for (int layer = 0; layer < view.layerCount(); ++layer) {
        if (view.layers()[layer].solid || view.legend(layer).tiles.findIf(saysSomething))
            return false;
        isPainted = isPainted || !view.cells(layer).isEmpty();
    }
    return isPainted;
}

SetUp proposeSetUp(const Project& project, LevelId level)
{
    const LevelView view(project, level);
    SetUp setUp{keysInUse(view), view.level().settings.movement, view.level().settings.start};
    if (needsSetUp(project, level))
        guessMeanings(view, setUp);
    return setUp;
}

void applySetUp(EditState& state, const SetUp& setUp)
{
    Project& project = state.project;
    std::vector<LevelId> levels;
    for (const Level& level : project.levels)
        if (level.id == state.level ||
            (legendsOf(level) == legendsOf(project.levels[state.level]) && needsSetUp(project, level.id)))
            levels.push_back(level.id);
    for (const KeyMeaning& key : setUp.keys) {
        // Another program may have changed the file while the user was choosing.
        if (!findLayer(project.levels[state.level].layers, key.layer) ||
            (key.tile && !(project.legends.find(key.legend) && project.legends[key.legend].tiles.find(key.tile))))
            continue;
        if (!key.tile) {
            findLayer(project.levels.edit(state.level).layers, key.layer)->solid = key.passage == Passage::Blocked;
        } else if (const Tile& tile = project.legends[key.legend].tiles[key.tile];
                   tile.passage != key.passage || tile.role != key.role) {
            Tile& changed = editTile(project, key.legend, key.tile);
            changed.passage = key.passage;
            changed.role = key.role;
        }
    }
    for (const LevelId id : levels) {
        project.levels.edit(id).settings.movement = setUp.movement;
        project.levels.edit(id).settings.start = id == state.level ? setUp.start : std::nullopt;
        if (const LevelView view(project, id); !view.start())
            project.levels.edit(id).settings.start = likelyStart(view);
    }
}

} // namespace tilestride
