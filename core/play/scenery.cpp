#include "core/play/scenery.h"
#include "core/model/layer_cells.h"
#include "core/runtime/sights.h"

namespace tilestride {
namespace {

bool isFloor(const Tile& tile, const QString& plate)
{
    return tile.passage == Passage::Unset && tile.role == Role::None && !tile.exit && !tile.unknown &&
           tile.mechanics == Mechanics{.plate = plate};
}

/// Floor of a layer: that of a cell beside, or else any.
TileId floorNear(const LevelView& view, int layer, Cell cell, const QString& plate)
{
    for (const Cell neighbour : view.level().lattice().neighboursOf(cell))
        if (const Tile* beside = view.tileAt(layer, neighbour); beside && isFloor(*beside, plate))
            return beside->id;
    const Tile* any = view.legend(layer).tiles.findIf([&](const Tile& tile) { return isFloor(tile, plate); });
    return any && (!plate.isEmpty() || view.level().settings.movement != Movement::Platformer) ? any->id : TileId();
}

/// A block leaves its plate behind, and a door in a wall leaves a gap.
void takeTile(Level& shown, const LevelView& view, int top, Cell cell)
{
    const Tile& taken = *view.tileAt(top, cell);
    for (int layer = 0; layer <= top; ++layer) {
        const Tile* tile = view.tileAt(layer, cell);
        const bool isOpenedWall =
            tile && taken.passage == Passage::Open && passageOn(view.layers()[layer], *tile) == Passage::Blocked;
        if (layer != top && !isOpenedWall)
            continue;
        const QString plate = tile->mechanics.plate;
        TileLayer& tiles = *findLayer(shown.layers, view.layers()[layer].id)->tiles();
        const QSize size = shown.settings.tileSize;
        tiles.cells.fill(cellsOverlapping(rectOf(cell), size, tiles.cellSize.value_or(size)),
                         CellContent(layer == 0 || !plate.isEmpty() ? floorNear(view, layer, cell, plate) : TileId()));
    }
}

void dressLevel(Scenery& scenery, const Game& game, const GameState& state, int index,
                const std::vector<bool>& switched)
{
    const CompiledLevel& level = game.world()[index];
    const QHash<quint64, PlaySource>& sources = game.compiled()->levels[index].sources;
    Taker taker(scenery.project, game.view(index));
    for (const Trigger& trigger : level.triggers) {
        const PlaySource source = sources[level.rules[trigger.rule].source];
        const TriggerLook look = lookOf(game.world(), state, index, trigger, switched);
        if (look.hasChanged() && taker.take(source, trigger.cell) && !look.isGone)
            scenery.props.push_back({index, trigger.cell, none, source, look.isOpen, look.isOn, look.crumb != nullptr});
    }
    for (int platform = 0; platform < std::ssize(level.platforms); ++platform) {
        const PlaySource source = sources[level.platforms[platform].source];
        taker.take(source, {});
        scenery.props.push_back({.level = index, .source = source, .platform = platform});
    }
    for (int block = 0; block < std::ssize(level.blocks) && index == state.level(); ++block) {
        const Home& home = level.blocks[block];
        taker.take(sources[home.source], home.cell);
        scenery.props.push_back({index, home.cell, block, sources[home.source]});
    }
    taker.finish();
}

} // namespace

bool Taker::take(const PlaySource& source, Point cell)
{
    if (source.object)
        return !m_objects.contains(source.object) && bool(*m_objects.insert(source.object));
    const auto layer = std::ranges::find(m_view.layers(), source.layer, &Layer::id);
    if (layer != m_view.layers().end())
        takeTile(m_shown.levels.edit(m_view.level().id), m_view, static_cast<int>(layer - m_view.layers().begin()),
                 toQt(cell));
    return layer != m_view.layers().end();
}

void Taker::finish()
{
    if (!m_objects.isEmpty())
        forEachLayer(m_shown.levels.edit(m_view.level().id).layers, [&](Layer& layer) {
            if (layer.objects())
                layer.objects()->objects.removeIf(
                    [&](const MapObject& object) { return m_objects.contains(object.id); });
        });
}

Scenery sceneryOf(const Game& game, const GameState& state)
{
    Scenery scenery{game.project()};
    const std::vector<bool> switched = switchedItems(game.world());
    for (const int neighbour : game.world().neighboursOf(state.level()))
        dressLevel(scenery, game, state, neighbour, switched);
    dressLevel(scenery, game, state, state.level(), switched);
    return scenery;
}

std::optional<Prop> providerOf(const Game& game, int item)
{
    std::optional<Prop> best;
    int fewest = std::numeric_limits<int>::max();
    for (int level = 0; level < game.world().levelCount(); ++level) {
        for (const Rule& rule : game.world()[level].rules) {
            const auto gift = std::ranges::find(rule.gives, item, &Amount::item);
            const PlaySource source = game.compiled()->levels[level].sources[rule.source];
            // A coin is a better picture of a coin than a chest of five is.
            const int count = gift != rule.gives.end() ? gift->count : 1;
            if ((gift != rule.gives.end() || rule.toggles == item) && (source.tile || source.object) &&
                count < fewest) {
                fewest = count;
                best = {.level = level, .source = source};
            }
        }
    }
    return best;
}

const Tile* tileOf(const Game& game, int level, const PlaySource& source)
{
    const Layer* layer = findLayer(game.level(level).layers, source.layer);
    return layer && layer->tiles() ? game.project().legends[layer->tiles()->legend].tiles.find(source.tile) : nullptr;
}

} // namespace tilestride
