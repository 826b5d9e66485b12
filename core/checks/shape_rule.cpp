#include "core/checks/checks.h"
#include "core/model/layer_cells.h"

namespace tilestride {

namespace {

void checkLayerCells(const LevelView& view, Findings& findings)
{
    const QSize tile = view.level().settings.tileSize;
    for (int position = 0; position < view.layerCount(); ++position) {
        const Layer& layer = view.layers()[position];
        if (!layer.tiles()->cellSize)
            continue;
        std::vector<TileId> inPlay;
        for (const Tile& each : view.legend(position).tiles)
            if (each.role != Role::None || each.exit || !each.mechanics.isEmpty() ||
                passageOn(layer, each) != Passage::Unset)
                inPlay.push_back(each.id);
        const Grid& cells = layer.tiles()->cells;
        if (const std::vector<Cell> found = cells.cellsHolding(inPlay, cells.bounds()); !found.empty())
            addFinding(
                findings, Severity::Warning, "layer-cells", view.level().id,
                cellsOverlapping(rectOf(found.front()), *layer.tiles()->cellSize, tile).topLeft(),
                fmt(Tr::tr(
                        "the layer “%1” has cells of %2 pixels, but play takes its tiles by the level's cells of %3"),
                    layer.name, *layer.tiles()->cellSize, tile));
    }
}

} // namespace

void checkShapes(const Game& game, Findings& findings)
{
    const World& world = game.world();
    for (const Level& level : game.project().levels) {
        if (const Status plays = checkMovement(level.settings); !plays)
            addFinding(findings, Severity::Error, plays.error().code, level.id, std::nullopt, plays.error().message);
        const auto hasOwnCells = [](const Layer* layer) { return layer->tiles()->cellSize.has_value(); };
        if (std::ranges::any_of(tileLayers(level.layers), hasOwnCells))
            checkLayerCells(game.view(level.id), findings);
    }
    for (int level = 0; level < world.levelCount(); ++level)
        if (std::ssize(world[level].shapes) >= Ground::mostShapes)
            addFinding(
                findings, Severity::Warning, "too-many-shapes", game.level(level).id, std::nullopt,
                fmt(Tr::tr("play tells apart %1 shapes of cells in a level; any further ones block their whole cell"),
                    Ground::mostShapes));
}

} // namespace tilestride
