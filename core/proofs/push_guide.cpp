#include "core/proofs/push_guide.h"

#include <limits>
#include <set>

namespace tilestride {
namespace {

constexpr std::uint16_t noWay = std::numeric_limits<std::uint16_t>::max();
constexpr std::size_t mostMatched = 64;
constexpr std::size_t mostDistances = std::size_t{1} << 24;

} // namespace

PushGuide::PushGuide(const CompiledLevel& level) : m_level(level)
{
    for (const Plates& plates : level.plates) {
        const std::set<Point> cells(plates.cells.begin(), plates.cells.end());
        Group& group = m_groups.emplace_back(Group{static_cast<int>(cells.size()), distancesTo(plates.cells)});
        if (level.blocks.size() <= mostMatched && cells.size() * group.toAny.size() <= mostDistances)
            for (const Point& cell : cells)
                group.toEach.push_back(distancesTo({&cell, 1}));
    }
    m_everyBlockIsNeeded = m_groups.size() == 1 && m_groups.front().plates == std::ssize(level.blocks);
}

std::size_t PushGuide::indexOf(Point cell) const
{
    return static_cast<std::size_t>(cell.y) * m_level.size.x + cell.x;
}

bool PushGuide::isWall(Point cell) const
{
    // He may push from a neighbouring level.
    return m_level.contains(cell) ? m_level.passageAt(cell) == Passage::Blocked : !m_level.place;
}

bool PushGuide::mayHoldABlock(Point cell) const
{
    return m_level.contains(cell) && !isWall(cell);
}

/// By pulling a block away from the plates.
PushGuide::Distances PushGuide::distancesTo(std::span<const Point> plates) const
{
    Distances distances(static_cast<std::size_t>(m_level.size.x) * m_level.size.y, noWay);
    std::vector<Point> waiting(plates.begin(), plates.end());
    for (const Point plate : plates)
        distances[indexOf(plate)] = 0;
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const Point to = waiting[next];
        for (const Direction direction : m_level.directions()) {
            const Point from = m_level.neighbourOf(to, direction);
            if (mayHoldABlock(from) && !isWall(m_level.neighbourOf(from, direction)) &&
                distances[indexOf(from)] == noWay) {
                distances[indexOf(from)] = std::min(noWay - 1, distances[indexOf(to)] + 1);
                waiting.push_back(from);
            }
        }
    }
    return distances;
}

std::optional<int> PushGuide::estimate(std::span<const Point> blocks) const
{
    constexpr int unmatchedPlate = 20;
    std::optional<int> pushes;
    for (const Group& group : m_groups) {
        int alive = 0;
        int toNearest = 0;
        for (const Point block : blocks) {
            if (const int distance = group.toAny[indexOf(block)]; distance != noWay) {
                ++alive;
                toNearest += distance;
            }
        }
        if (alive < group.plates)
            continue;
        // A block that is on a plate keeps it, and then each other plate takes the nearest block that is left.
        std::uint64_t taken = 0;
        for (std::size_t block = 0; block < blocks.size() && !group.toEach.empty(); ++block)
            taken |= std::uint64_t{group.toAny[indexOf(blocks[block])] == 0} << block;
        int matched = group.toEach.empty() ? toNearest : 0;
        for (const Distances& toPlate : group.toEach) {
            std::pair<int, std::size_t> best{noWay, 0};
            for (std::size_t block = 0; block < blocks.size(); ++block)
                if (const int distance = toPlate[indexOf(blocks[block])]; distance == 0 || !(taken >> block & 1))
                    best = std::min(best, {distance, block});
            matched += best.first == noWay ? unmatchedPlate : best.first;
            taken |= std::uint64_t{best.first != noWay} << best.second;
        }
        pushes = pushes.value_or(0) + matched;
    }
    return pushes;
}

/// The blocks of `pinned` count as walls. It gains those that are stuck together with this one.
bool PushGuide::isPinned(std::span<const Point> blocks, Point block, std::vector<Point>& pinned) const
{
    const std::size_t before = pinned.size();
    pinned.push_back(block);
    const auto isDead = [this](Point cell) {
        return !m_level.contains(cell) || m_groups.front().toAny[indexOf(cell)] == noWay;
    };
    const auto holds = [&](Point cell) {
        return isWall(cell) || std::ranges::count(pinned, cell) > 0 ||
               (std::ranges::count(blocks, cell) > 0 && isPinned(blocks, cell, pinned));
    };
    const auto isStuckAlong = [&](Direction direction) {
        const Point behind = m_level.neighbourOf(block, oppositeOf(direction));
        const Point ahead = m_level.neighbourOf(block, direction);
        // Each axis is tried once, from the direction that goes to the right or down.
        return offsetOf(direction) < Point() || (isDead(behind) && isDead(ahead)) || holds(behind) || holds(ahead);
    };
    if (std::ranges::all_of(m_level.directions(), isStuckAlong))
        return true;
    pinned.resize(before);
    return false;
}

bool PushGuide::isFrozen(std::span<const Point> blocks, Point pushed) const
{
    constexpr std::size_t mostBlocks = 24; // The test is exponential in a heap of blocks.
    std::vector<Point> pinned;
    return m_everyBlockIsNeeded && blocks.size() <= mostBlocks && isPinned(blocks, pushed, pinned) &&
           std::ranges::any_of(pinned, [this](Point block) { return m_groups.front().toAny[indexOf(block)] != 0; });
}

} // namespace tilestride
