#include "core/proofs/nooks.h"

#include "core/runtime/collision.h"
#include "core/runtime/tick.h"

#include <tsl/robin_set.h>

namespace tilestride {

bool Nooks::isNeededFor(Spot from, Direction direction) const
{
    if (!m_world.hasShapesNear(from.level))
        return false;
    const std::optional<Spot> next = m_world.locate(from.level, neighbourOf(from.cell, direction));
    return next && (m_world[from.level].shapeAt(from.cell) || m_world[next->level].shapeAt(next->cell));
}

Nooks::Rows Nooks::freePlacesIn(Spot spot) const
{
    constexpr int pitch = unitsPerCell / side;
    const Hull hull = hullIn(m_world[spot.level], m_world[spot.level].speeds);
    static const Slabs whole(1);
    Rows rows;
    rows.fill(~0U);
    Box{{-1, -1}, {3, 3}}.forEach([&](Point offset) {
        const std::optional<Spot> near = m_world.locate(spot.level, spot.cell + offset);
        if (near && m_world[near->level].passageAt(near->cell) != Passage::Blocked)
            return;
        const Slabs* shape = near ? m_world[near->level].shapeAt(near->cell) : nullptr;
        const Point corner = offset * unitsPerCell;
        for (const Slab& slab : shape ? *shape : whole) {
            for (int row = 0; row < side; ++row) {
                const int y = row * pitch - corner.y;
                const auto span = slab.spanAlong(false, y - hull.above, y + hull.below);
                const int first =
                    span ? std::max(0, floorDiv(corner.x + span->first - hull.halfWidth, pitch) + 1) : side;
                const int end = span ? std::min(side, ceilDiv(corner.x + span->second + hull.halfWidth, pitch)) : 0;
                if (first < end)
                    rows[row] &= ~static_cast<std::uint32_t>((std::uint64_t{1} << end) - (std::uint64_t{1} << first));
            }
        }
    });
    return rows;
}

const std::vector<Nooks::Rows>& Nooks::nooksOf(Spot spot)
{
    const auto [known, isNew] = m_known.try_emplace(spot);
    std::vector<Rows>& nooks = known->second;
    if (!isNew)
        return nooks;
    Rows left = freePlacesIn(spot);
    if (!m_world[spot.level].shapeAt(spot.cell))
        return nooks = {left};
    for (int first = 0; first < side;) {
        if (left[first] == 0) {
            ++first;
            continue;
        }
        Rows nook{};
        nook[first] = left[first] & -left[first];
        for (Rows before{}; std::exchange(before, nook) != nook;)
            for (int row = first; row < side; ++row)
                nook[row] = left[row] & (nook[row] | nook[row] << 1 | nook[row] >> 1 | nook[std::max(0, row - 1)] |
                                         nook[std::min(side - 1, row + 1)]);
        for (int row = first; row < side; ++row)
            left[row] &= ~nook[row];
        nooks.push_back(nook);
    }
    return nooks;
}

std::uint64_t Nooks::perchAt(Spot spot, Point position)
{
    if (!m_world[spot.level].shapeAt(spot.cell))
        return 0;
    const Point within = position - spot.cell * unitsPerCell;
    const std::vector<Rows>& nooks = nooksOf(spot);
    for (const Point up : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
        const Point place{std::min(side - 1, within.x * side / unitsPerCell + up.x),
                          std::min(side - 1, within.y * side / unitsPerCell + up.y)};
        for (std::size_t nook = 0; nook < nooks.size(); ++nook)
            if (nooks[nook][place.y] >> place.x & 1)
                return perchOf(Hold::Nook, nook);
    }
    return 0;
}

std::vector<MovePtr> Nooks::movesFrom(Foothold from, Direction direction)
{
    const Spot next = *m_world.locate(from.spot.level, neighbourOf(from.spot.cell, direction));
    std::uint64_t perch = from.perch;
    if (from.hold() == Hold::Put)
        perch = perchAt(from.spot, beginPlay(m_world, from.spot).hero.position);
    // Who has been put where he does not fit can leave by any side.
    Rows own;
    own.fill(~0U);
    if (perch != 0 || !m_world[from.spot.level].shapeAt(from.spot.cell))
        own = nooksOf(from.spot)[perch >> 3];
    const auto borderOf = [&](const Rows& rows, Point towards) {
        std::uint32_t bits = towards.y == 0 ? 0 : rows[towards.y < 0 ? 0 : side - 1];
        for (int row = 0; row < side && towards.x != 0; ++row)
            bits |= (rows[row] >> (towards.x < 0 ? 0 : side - 1) & 1) << row;
        return bits;
    };
    std::vector<MovePtr> moves;
    const bool hasNooks = m_world[next.level].shapeAt(next.cell) && !m_world[next.level].isSideOn();
    const std::vector<Rows>& nooks = nooksOf(next);
    for (std::size_t nook = 0; nook < nooks.size(); ++nook)
        if ((borderOf(own, offsetOf(direction)) & borderOf(nooks[nook], -offsetOf(direction))) != 0)
            moves.push_back(std::make_shared<const Move>(
                Move{from, {{from.spot, direction, next}}, Foothold{next, hasNooks ? perchOf(Hold::Nook, nook) : 0}}));
    return moves;
}

std::optional<std::vector<std::uint8_t>> Nooks::inputsFor(const GameState& state, const Move& move)
{
    struct Visit {
        GameState state;
        int parent = none;
        Input input = 0;
    };
    const Foothold goal = *move.landing;
    const int near = speedsIn(m_world[goal.spot.level], state.ledger).walk;
    std::vector<Visit> visits{{state}};
    tsl::robin_set<std::uint64_t, SearchHash> seen;
    for (int next = 0; next < std::ssize(visits); ++next) {
        for (const Direction direction : directions) {
            GameState after = visits[next].state;
            const bool wasThere = after.stance.spot() == goal.spot;
            tick(m_world, after, buttonOf(direction));
            const bool isSentOn =
                (after.happening != Happening::Nothing && after.touched == goal.spot) || after.hero.glidingTo;
            const bool isThere = after.stance.spot() == goal.spot;
            const Point toMiddle = middleOf(goal.spot.cell) - after.hero.position;
            const bool arrives = isSentOn ? isThere || after.touched == goal.spot
                                 : goal.perch != 0
                                     ? isThere && perchAt(goal.spot, after.hero.position) == goal.perch
                                     : isThere && (m_world[goal.spot.level].movement != Movement::Walk ||
                                                   std::max(std::abs(toMiddle.x), std::abs(toMiddle.y)) <= near);
            if (arrives) {
                std::vector<std::uint8_t> inputs{static_cast<std::uint8_t>(buttonOf(direction))};
                for (int at = next; at > 0; at = visits[at].parent)
                    inputs.insert(inputs.begin(), static_cast<std::uint8_t>(visits[at].input));
                return inputs;
            }
            // Where he is stopped or eased aside may be the one place from which he fits through.
            const bool isWholeStep = (after.hero.position - visits[next].state.hero.position).manhattanLength() == near;
            const int fineness = isWholeStep ? unitsPerCell / 64 : 1;
            if (!isSentOn && (isThere || (!wasThere && after.stance.spot() == move.from.spot)) &&
                seen.insert(hashOf(2 * after.level() + (isWholeStep ? 1 : 0), floorDiv(after.hero.position.x, fineness),
                                   floorDiv(after.hero.position.y, fineness)))
                    .second)
                visits.push_back({std::move(after), next, buttonOf(direction)});
        }
    }
    return std::nullopt;
}

} // namespace tilestride
