#include "core/checks/route.h"

namespace tilestride {

Result<Replay> findRoute(const Game& game, const Place& from, const Place& to, const SearchLimits& limits)
{
    struct Leg {
        Place entry;
        int before = -1;
        Cell door; ///< By which the leg before ends.
    };
    std::vector<Leg> legs{{game.placeOf(game.begin(from.level, from.cell))}};
    bool decided = true;
    for (int leg = 0; leg < std::ssize(legs); ++leg) {
        const Place entry = legs[leg].entry;
        Exploration found =
            explore(game, entry, limits, entry.level == to.level ? std::optional(to.cell) : std::nullopt);
        for (int last = leg; found.inputs && last > 0; last = legs[last].before) {
            const auto earlier = explore(game, legs[legs[last].before].entry, limits, legs[last].door).inputs;
            if (earlier)
                found.inputs->insert(found.inputs->begin(), earlier->begin(), earlier->end());
            else
                found.inputs.reset();
        }
        if (found.inputs)
            return Replay{game.view(from.level).level().name, legs[0].entry.cell, false, *found.inputs};
        decided &= found.complete;
        for (const Cell door : found.exits)
            if (const Place arrival = arrivalOf(game, {entry.level, door});
                std::ranges::count(legs, arrival, &Leg::entry) == 0)
                legs.push_back({arrival, leg, door});
    }
    const QString level = game.view(to.level).level().name;
    if (decided)
        return fail("unreachable", fmt(tr("%1 in “%2” is unreachable from %3"), to.cell, level, from.cell));
    return fail("undecided",
                fmt(tr("undecided: the search for a way to %1 in “%2” ran out of budget"), to.cell, level));
}

} // namespace tilestride
