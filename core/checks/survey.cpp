#include "core/checks/survey.h"
#include "core/base/progress.h"
#include "core/base/regions.h"
#include "core/proofs/traps.h"
#include <QSet>

namespace tilestride {
namespace {

std::vector<Patch> doorsOf(const CompiledLevel& level, const Game& game)
{
    // A flying hero sets off nothing, but the doors are checked all the same.
    QHash<Cell, const Doorway*> exits;
    for (const Trigger& trigger : level.triggers)
        if (const Rule& rule = level.rules[trigger.rule]; rule.exit && !exits.contains(toQt(trigger.cell)))
            exits[toQt(trigger.cell)] = &*rule.exit;
    return patchesOf(level.tiling(), {exits.keyBegin(), exits.keyEnd()}, [&](Cell a, Cell b) {
        if (exits[a]->level != exits[b]->level || exits[a]->entry != exits[b]->entry)
            return false;
        const LevelView& view = game.view(LevelId{level.id});
        return exits[a]->level != 0 || *view.exitAt(a) == *view.exitAt(b);
    });
}

} // namespace

std::vector<Patch> patchesOf(const Tiling& tiling, std::vector<Cell> cells,
                             const std::function<bool(Cell, Cell)>& belong)
{
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.y(), cell.x()); });
    QSet<Cell> left(cells.begin(), cells.end());
    std::vector<Patch> patches;
    for (const Cell first : cells) {
        if (!left.remove(first))
            continue;
        Patch& patch = patches.emplace_back(Patch{first});
        for (std::size_t next = 0; next < patch.size(); ++next)
            for (const Direction direction : tiling.directions())
                if (const Cell cell = toQt(tiling.neighbourOf(plain(patch[next]), direction));
                    left.contains(cell) && (!belong || belong(first, cell)) && left.remove(cell))
                    patch.push_back(cell);
    }
    return patches;
}

Survey::Survey(const Compiled& compiled, const SearchLimits& limits, const std::shared_ptr<SearchCache>& earlier)
    : cache(earlier ? earlier : std::make_shared<SearchCache>()), game(compiled), ground(game.world(), *cache, limits),
      open(ground, ZoneGraph::Folding::All), levels(game.world().levelCount())
{
    const World& world = game.world();
    cache->keepOnly(world);
    for (int level = 0; level < world.levelCount(); ++level) {
        levels[level].doors = doorsOf(world[level], game);
        levels[level].isLedTo |= !world.neighboursOf(level).empty();
        for (const Rule& rule : world[level].rules)
            if (const int target = rule.exit ? world.levelWithId(rule.exit->level) : none;
                target != none && target != level)
                levels[target].isLedTo = true;
    }
    {
        const ProgressPart part(0, 2);
        exploreEntries();
    }
    const ProgressPart part(1, 2);
    const Spot start = game.spotOf(game.startOf());
    proofs.push_back(prove(open, start, firstGoal().has_value()));
    for (int level = 0; level < world.levelCount(); ++level) {
        if (proofs.front().reach.hasLevel(level)) {
            levels[level].proof = 0;
        } else if (isPuzzle(level)) {
            levels[level].proof = static_cast<int>(proofs.size());
            proofs.push_back(prove(open, {level, world[level].start}, true));
        }
    }
}

void Survey::exploreEntries()
{
    const World& world = game.world();
    std::vector<Spot> entries{game.spotOf(game.startOf())};
    for (int level = 0; level < world.levelCount(); ++level) {
        if (!levels[level].isLedTo || world[level].place || game.view(level).start())
            entries.push_back({level, world[level].start});
        for (const Rule& rule : world[level].rules)
            if (const std::optional<Spot> arrival = rule.exit ? world.arrivalOf(*rule.exit) : std::nullopt)
                entries.push_back(*arrival);
    }
    for (const Spot& entry : entries) {
        const ProgressPart part(&entry - entries.data(), std::ssize(entries));
        std::ignore = open.nodeOf({entry.level, entry.cell, entry.cell});
    }
    for (int node = 0; node < open.nodeCount(); ++node) {
        m_fromAnyEntry.addNode(open, node);
        levels[open.node(node).stance.level].isSearched &=
            open.node(node).terrace == none || open.zone(open.node(node).zone).complete;
    }
    for (const Spot trap : findTraps(open, entries))
        levels[trap.level].traps.push_back(toQt(trap.cell));
}

bool Survey::isPuzzle(int level) const
{
    const CompiledLevel& compiled = game.world()[level];
    return !compiled.finish.empty() && !compiled.flies() && !levels[level].isLedTo;
}

std::optional<Spot> Survey::firstGoal() const
{
    const int first = game.spotOf(game.startOf()).level;
    std::optional<Spot> finish;
    std::optional<Spot> flownOver;
    for (int index = 0; index < game.world().levelCount(); ++index) {
        const CompiledLevel& level = game.world()[index];
        if (index != first && isPuzzle(index))
            continue;
        const auto goal = std::ranges::find_if(level.triggers,
                                               [&](const Trigger& trigger) { return level.rules[trigger.rule].goal; });
        if (goal != level.triggers.end() && !level.flies())
            return Spot{index, goal->cell};
        if (goal != level.triggers.end() && !flownOver && levels[index].isLedTo && !game.world()[first].flies())
            flownOver = {index, goal->cell};
        if (!finish && !level.finish.empty() && !level.flies())
            finish = {index, level.start};
    }
    return finish ? finish : flownOver;
}

Access Survey::accessTo(int level, const Patch& cells) const
{
    const auto isIn = [&](const Reach& reach) {
        return std::ranges::any_of(cells, [&](Cell cell) { return reach.contains({level, plain(cell)}); });
    };
    const LevelSurvey& found = levels[level];
    const Proof& proof = proofs[std::max(0, found.proof)];
    if (found.proof == none ? isIn(m_fromAnyEntry) : isIn(proof.reach))
        return Access::Reached;
    if (found.proof != none && proof.reachComplete)
        return Access::Unreachable;
    return found.isSearched && !isIn(m_fromAnyEntry) ? Access::Unreachable : Access::Undecided;
}

QRegion Survey::reachIn(LevelId level) const
{
    const int index = project().levels.positionOf(level);
    return regionOf(game.world(), levels[index].proof == none ? m_fromAnyEntry : proofs[levels[index].proof].reach,
                    index);
}

QRegion regionOf(const World& world, const Reach& reach, int level)
{
    return regionWhere(QRect(0, 0, world[level].size.x, world[level].size.y), [&](Cell cell) {
        return reach.contains({level, plain(cell)});
    });
}

} // namespace tilestride
