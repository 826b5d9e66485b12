#include "sights.h"
#include "collision.h"

namespace tilestride {
namespace {

/// `first` and `length` are what the camera may show.
int cameraAlong(CameraMode mode, int hero, int viewport, int first, int length)
{
    if (length < viewport)
        return first - (viewport - length) / 2;
    const int wanted = mode == CameraMode::Screens ? floorDiv(hero, viewport) * viewport : hero - viewport / 2;
    return std::clamp(wanted, first, first + length - viewport);
}

Direction directionFaced(const Hero& hero, const Tiling& tiling)
{
    if (!tiling.isSquare())
        return tiling.has(hero.heading) ? hero.heading : tiling.nearestTo(Direction::Down);
    constexpr std::array byPose{Direction::Down, Direction::Down, Direction::Up, Direction::Left, Direction::Right};
    return byPose[static_cast<int>(hero.facing)];
}

} // namespace

Point pixelOf(const CompiledLevel& level, Point position)
{
    return level.mesh.pixelOf(position);
}

Point cameraOf(const World& world, const GameState& state)
{
    const CompiledLevel& level = world[state.level()];
    const Point hero = pixelOf(level, state.hero.position);
    const Box room =
        level.camera == CameraMode::Follow ? world.surroundingsOf(state.level()) : Box{{}, level.sizeInPixels()};
    return {cameraAlong(level.camera, hero.x, level.viewport.x, room.corner.x, room.size.x),
            cameraAlong(level.camera, hero.y, level.viewport.y, room.corner.y, room.size.y)};
}

Point positionOfBlock(const World& world, const GameState& state, int block)
{
    const Hero& hero = state.hero;
    const Point cell =
        state.ledger.blocks.empty() ? world[state.level()].blocks[block].cell : state.ledger.blocks[block];
    if (hero.pushing == Direction::None || cell != world[state.level()].neighbourOf(state.stance.cell, hero.pushing))
        return middleOf(cell);
    if (!world[state.level()].tiling().isSquare())
        return middleOf(cell) + hero.position - middleOf(hero.cell());
    const Point pushed = hero.position + offsetOf(hero.pushing) * unitsPerCell;
    return offsetOf(hero.pushing).x != 0 ? Point{pushed.x, middleOf(cell).y} : Point{middleOf(cell).x, pushed.y};
}

std::string_view wordsFor(const World& world, const GameState& state)
{
    for (const Point cell :
         {state.stance.cell, world[state.level()].neighbourOf(
                                 state.stance.cell, directionFaced(state.hero, world[state.level()].tiling()))}) {
        const std::optional<Spot> spot = world.locate(state.level(), cell);
        if (!spot)
            continue;
        const CompiledLevel& level = world[spot->level];
        // What he has just taken still speaks until he steps off it.
        for (const Trigger& trigger : level.triggersAt(spot->cell))
            if (const Rule& rule = level.rules[trigger.rule];
                !rule.says.empty() && (!state.ledger.isGone(world.thingOf(spot->level, trigger)) ||
                                       (cell == state.stance.cell && !rule.gives.empty())))
                return rule.says;
        const bool roaming = state.withMobs && spot->level == state.level();
        for (std::size_t mob = 0; mob < level.mobs.size(); ++mob)
            if (const MobHome& home = level.mobs[mob];
                !home.says.empty() && (roaming ? cellUnder(state.mobs[mob].position) : home.cell) == spot->cell)
                return home.says;
    }
    return {};
}

const Rule* ruleRefusing(const World& world, const GameState& state)
{
    const CompiledLevel& level = world[state.level()];
    if (state.isFinished())
        return nullptr;
    for (const Trigger& trigger : level.triggersAt(state.stance.cell))
        if (const Rule& rule = level.rules[trigger.rule]; rule.goal && !meetsNeeds(state.ledger, rule.needs))
            return &rule;
    const Direction faced = directionFaced(state.hero, world[state.level()].tiling());
    return obstacleAt(world, state.ledger, state.level(), world[state.level()].neighbourOf(state.stance.cell, faced),
                      faced)
        .lock;
}

int pickupsTaken(const World& world, const Ledger& ledger)
{
    int count = 0;
    for (int level = 0; level < world.levelCount(); ++level)
        for (const int first : world[level].things)
            if (const Trigger& trigger = world[level].triggers[first]; world[level].rules[trigger.rule].pickup)
                count += ledger.isGone(world.thingOf(level, trigger)) ? 1 : 0;
    return count;
}

Point feetOf(const World& world, const GameState& state)
{
    Obstacles obstacles = obstaclesOf(world, state);
    const Hull hull = std::exchange(obstacles.hull, {1, 1, 0});

    const Point feet = state.hero.position + Point{0, world[state.level()].isSideOn() ? hull.below : unitsPerCell / 2};
    const int deepest = hull.halfWidth + 2;
    if (!state.hero.grounded || !obstacles.hasSlopeIn({feet - Point{hull.halfWidth, 0}, {2 * hull.halfWidth, deepest}}))
        return feet;
    const Point down = sweep(obstacles, feet, {0, deepest});
    return down.y < deepest ? feet + down : feet;
}

Point cornerAround(const CompiledLevel& level, Point position)
{
    const Point box = level.mesh.boxSize();
    return pixelOf(level, position) - Point{box.x / 2, box.y / 2};
}

Point cornerOfHero(const World& world, const GameState& state)
{
    const CompiledLevel& level = world[state.level()];
    return cornerAround(level, level.tiling().isSquare() ? feetOf(world, state) - Point{0, unitsPerCell / 2}
                                                         : state.hero.position);
}

std::vector<bool> switchedItems(const World& world)
{
    std::vector<bool> switched(world.itemNames().size());
    for (const auto& level : world.levels()) {
        for (const Rule& rule : level->rules)
            if (rule.toggles != none)
                switched[rule.toggles] = true;
        for (const Plates& plates : level->plates)
            switched[plates.item] = true;
    }
    return switched;
}

bool isGate(const Rule& rule, const std::vector<bool>& switched)
{
    return rule.isOnlyALock() && std::ranges::any_of(rule.needs, [&](Amount need) { return switched[need.item]; });
}

TriggerLook lookOf(const World& world, const GameState& state, int level, const Trigger& trigger,
                   const std::vector<bool>& switched)
{
    const Rule& rule = world[level].rules[trigger.rule];
    const auto crumb = rule.crumbles > 0 ? std::ranges::find(state.crumbs, Spot{level, trigger.cell}, &Crumb::spot)
                                         : state.crumbs.end();
    return {.isGone = state.ledger.isGone(world.thingOf(level, trigger)),
            .isOpen = isGate(rule, switched) && meetsNeeds(state.ledger, rule.needs),
            .isOn = rule.toggles != none && state.ledger.items[rule.toggles] != 0,
            .crumb = crumb == state.crumbs.end() ? nullptr : &*crumb};
}

Crumbling crumblingOf(const Crumb& crumb, Point size)
{
    constexpr int fallTicks = 20;
    constexpr int alphaOfHint = 38;
    const int fallen = -crumb.ticksLeft;
    if (!crumb.hasFallen())
        return {{(crumb.ticksLeft % 6 < 3 ? -1 : 1) * std::max(1, size.x / 16), 0}};
    if (fallen >= fallTicks)
        return {{}, alphaOfHint};
    return {{0, 2 * size.y * fallen * fallen / (fallTicks * fallTicks)}, fullAlpha * (fallTicks - fallen) / fallTicks};
}

} // namespace tilestride
