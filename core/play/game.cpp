#include "core/play/game.h"

#include "core/runtime/mobs.h"

#include "core/base/limits.h"
#include "core/model/reframing.h"
#include <set>

namespace tilestride {
namespace {

using HomeKey = std::pair<quint64, Point>;

/// A thing stays gone if any of its cells was.
void carryOverGone(const Game& earlier, const Ledger& before, const Game& game, Ledger& ledger)
{
    const World& from = earlier.world();
    const World& to = game.world();
    for (int old = 0; old < from.levelCount(); ++old) {
        const int level = to.levelWithId(from[old].id);
        std::set<HomeKey> gone;
        for (const Trigger& trigger : from[old].triggers)
            if (level != none && before.isGone(from.thingOf(old, trigger)))
                gone.emplace(from[old].rules[trigger.rule].source,
                             trigger.cell + game.wayFrom(earlier, earlier.level(old).id));
        if (gone.empty())
            continue;
        for (const Trigger& trigger : to[level].triggers)
            if (trigger.thing != none && gone.contains({to[level].rules[trigger.rule].source, trigger.cell}))
                ledger.remove(to.thingOf(level, trigger));
    }
}

/// Those that still have their homes go on from where they are.
std::vector<Mob> carriedOverMobs(const std::vector<Mob>& earlier, const CompiledLevel& from, const CompiledLevel& to,
                                 Point way)
{
    std::map<HomeKey, const Mob*> known;
    for (const Mob& mob : earlier)
        known[{from.mobs[mob.home].source, from.mobs[mob.home].cell + way}] = &mob;
    std::vector<Mob> mobs = spawnMobs(to);
    for (Mob& mob : mobs) {
        const MobHome& home = to.mobs[mob.home];
        if (const auto same = known.find({home.source, home.cell}); same != known.end() && home.moves)
            mob = {mob.home, same->second->position + way * unitsPerCell, same->second->goingTo + way,
                   same->second->heading};
    }
    return mobs;
}

} // namespace

const LevelView& Game::view(LevelId level) const
{
    return m_views.try_emplace(level, project(), level).first->second;
}

Place Game::startOf(LevelId level) const
{
    const int index = std::max(0, project().levels.positionOf(level ? level : project().startLevel));
    return placeOf(Spot{index, world()[index].start});
}

Items Game::itemsOf(const Ledger& ledger) const
{
    Items items;
    for (int item = 0; item < std::ssize(ledger.items); ++item)
        if (ledger.items[item] != 0)
            items[m_compiled->items.names()[item]] = ledger.items[item];
    return items;
}

Items Game::itemsOf(const Amounts& amounts) const
{
    Items items;
    for (const auto [item, count] : amounts)
        items[m_compiled->items.names()[item]] = count;
    return items;
}

RunEnd Game::endOf(const GameState& state) const
{
    return {level(state.level()).name, toQt(state.stance.cell), state.isFinished()};
}

GameState Game::begin(LevelId level, std::optional<Cell> cell, bool withMobs, const Items& items) const
{
    Amounts amounts;
    for (const auto& [name, count] : items.asKeyValueRange())
        if (const int item = m_compiled->items.find(name); item != none)
            amounts.push_back({item, count});
    return beginPlay(world(), spotOf(cell ? Place{level, *cell} : startOf(level)), withMobs, amounts);
}

GameState Game::tick(GameState state, Input input) const
{
    tilestride::tick(world(), state, input);
    return state;
}

Point Game::wayFrom(const Game& earlier, LevelId level) const
{
    const Level* before = earlier.project().levels.find(level);
    const Level* now = project().levels.find(level);
    const Point way = before && now ? plain(-frameAmong(*before, *now).topLeft()) : Point();
    return std::max(std::abs(way.x), std::abs(way.y)) <= limits::levelSide ? way : Point();
}

GameState Game::carriedOver(GameState state, const Game& earlier) const
{
    const CompiledLevel& from = earlier.world()[state.level()];
    Stance& stance = state.stance;
    stance.level = world().levelWithId(from.id);
    state.touched = {};
    const CompiledLevel& to = world()[stance.level];
    const Point way = wayFrom(earlier, level(stance.level).id);
    const bool isAlike = to.tiling() == from.tiling().startingAt(-way);
    stance.respawn = to.clamped(stance.respawn + way);
    stance.cell = stance.cell + way;
    state.hero.position = state.hero.position + way * unitsPerCell;
    if (state.hero.glidingTo)
        state.hero.glidingTo = *state.hero.glidingTo + way;
    Ledger ledger(world());
    std::ranges::copy(state.ledger.items, ledger.items.begin());
    carryOverGone(earlier, state.ledger, *this, ledger);
    if (std::ranges::equal(
            from.blocks, to.blocks, {}, [&](const Home& home) { return home.cell + way; }, &Home::cell))
        for (const Point block : state.ledger.blocks)
            ledger.blocks.push_back(block + way);
    if (!std::ranges::all_of(ledger.blocks, [&](Point block) { return way.isNull() || to.contains(block); }))
        ledger.blocks.clear();
    state.ledger = std::move(ledger);
    if (stance.cell.x >= to.size.x || stance.cell.y >= to.size.y || !isAlike ||
        (!way.isNull() && !to.contains(stance.cell))) {
        stance = {stance.level, to.clamped(stance.cell), stance.respawn};
        standStill(world(), state);
    }
    for (Crumb& crumb : state.crumbs)
        crumb.spot = {world().levelWithId(earlier.world()[crumb.spot.level].id),
                      crumb.spot.cell + wayFrom(earlier, earlier.level(crumb.spot.level).id)};
    std::erase_if(state.crumbs, [](const Crumb& crumb) { return crumb.spot.level == none; });
    if (state.withMobs)
        state.mobs = isAlike ? carriedOverMobs(state.mobs, from, to, way) : spawnMobs(to);
    return state;
}

} // namespace tilestride
