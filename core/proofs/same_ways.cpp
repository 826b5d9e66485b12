#include "core/proofs/same_ways.h"

#include <set>

namespace tilestride {
namespace {

bool differsOnlyInGround(const CompiledLevel& before, CompiledLevel after)
{
    after.rows = before.rows;
    return after == before;
}

bool hasSameGround(const CompiledLevel& before, const CompiledLevel& after)
{
    return std::ranges::equal(before.rows, after.rows,
                              [](const auto& old, const auto& row) { return old == row || *old == *row; });
}

/// Whether the searches know a level by its regions alone, and come into it only by doors and over its edges.
bool isKnownByRegions(const World& world, int index)
{
    const CompiledLevel& level = world[index];
    const auto looksInto = [&](int neighbour) {
        const CompiledLevel& other = world[neighbour];
        const Box inside = Box{*level.place, level.sizeInPixels()}.grownBy({-1, -1});
        return other.isSideOn() || inside.touches({*other.place, other.sizeInPixels()});
    };
    return !level.isSideOn() && level.blocks.empty() && !world.hasShapesNear(index) &&
           std::ranges::none_of(world.neighboursOf(index), looksInto);
}

std::set<Point> arrivalsIn(const World& world, int index)
{
    std::set<Point> cells{world[index].start};
    for (const auto& level : world.levels())
        for (const Rule& rule : level->rules)
            if (rule.exit && rule.exit->level == world[index].id)
                cells.insert(world.arrivalOf(*rule.exit)->cell);
    return cells;
}

/// Whether each cell that differs has only floor and walls around it, and he is never put there.
bool differsOnlyInOpenFloor(const CompiledLevel& before, const CompiledLevel& after, const std::set<Point>& arrivals)
{
    const auto isQuiet = [&](Point cell) {
        const auto isPlain = [](Ground ground) { return !ground.mayTrigger && ground.passage() != Passage::Hazard; };
        return after.contains(cell)
                   ? isPlain(before.groundAt(cell)) && isPlain(after.groundAt(cell)) && !arrivals.contains(cell)
                   : !after.place;
    };
    for (Point cell; cell.y < after.size.y; ++cell.y) {
        const auto leadsToQuiet = [&](Direction direction) { return isQuiet(after.neighbourOf(cell, direction)); };
        for (cell.x = 0; before.rows[cell.y] != after.rows[cell.y] && cell.x < after.size.x; ++cell.x)
            if (before.groundAt(cell) != after.groundAt(cell) &&
                !(isQuiet(cell) && std::ranges::all_of(after.directions(), leadsToQuiet)))
                return false;
    }
    return true;
}

/// Of two runs that overlap, one holds the other's left end.
bool runsLieInTheirRegions(const Regions& regions, const Regions& other, int rows)
{
    for (int y = 0; y < rows; ++y)
        for (const Regions::Run& run : regions.runsOfRow(y))
            if (const int there = other.regionAt({run.left, y}); there != none && there != run.region)
                return false;
    return true;
}

bool areSameRegions(const Regions& before, const Regions& after, int rows)
{
    if (before.count() != after.count())
        return false;
    for (int region = 0; region < after.count(); ++region)
        if (before[region] != after[region])
            return false;
    return runsLieInTheirRegions(before, after, rows) && runsLieInTheirRegions(after, before, rows);
}

} // namespace

Likeness likenessOf(const World& before, const World& after, int level, SearchCache& cache)
{
    if (!differsOnlyInGround(before[level], after[level]))
        return Likeness::None;
    if (hasSameGround(before[level], after[level]))
        return Likeness::Same;
    if (!isKnownByRegions(after, level) ||
        !differsOnlyInOpenFloor(before[level], after[level], arrivalsIn(after, level)))
        return Likeness::None;
    const auto earlier = cache.findingsOf(before, level);
    return areSameRegions(earlier->regions, cache.findingsOf(after, level)->regions, after[level].size.y)
               ? Likeness::SameWays
               : Likeness::None;
}

} // namespace tilestride
