#include "core/checks/checks.h"
#include "core/proofs/timing.h"

namespace tilestride {
namespace {

/// Each door, goal and pickup, as its cells.
std::vector<std::vector<Spot>> placesOfNote(const Survey& survey)
{
    const World& world = survey.game.world();
    std::vector<std::vector<Spot>> places;
    for (int level = 0; level < world.levelCount(); ++level) {
        std::vector<Patch> patches = survey.levels[level].doors;
        std::vector<Cell> goals;
        std::map<int, Patch> things;
        for (const Trigger& trigger : world[level].triggers) {
            const Rule& rule = world[level].rules[trigger.rule];
            if (rule.goal)
                goals.push_back(toQt(trigger.cell));
            else if (rule.pickup || !rule.gives.empty())
                things[trigger.thing].push_back(toQt(trigger.cell));
        }
        std::ranges::copy(patchesOf(world[level].tiling(), goals), std::back_inserter(patches));
        for (const auto& [thing, patch] : things)
            patches.push_back(patch);
        for (const Patch& patch : patches)
            std::ranges::transform(patch, std::back_inserter(places.emplace_back()), [level](Cell cell) {
                return Spot{level, plain(cell)};
            });
    }
    return places;
}

QString aimInWords(const Game& game, const TightSpot& found)
{
    if (!found.leadsTo)
        return Tr::tr("to finish");
    const Cell cell = toQt(found.leadsTo->cell);
    return found.leadsTo->level == found.move->from.spot.level
               ? fmt(Tr::tr("to get to %1"), cell)
               : fmt(Tr::tr("to get to %1 in “%2”"), cell, game.level(found.leadsTo->level).name);
}

} // namespace

void checkTiming(const Survey& survey, Findings& findings)
{
    if (!survey.ground.hasTightMoves())
        return;
    const std::vector<std::vector<Spot>> wanted = placesOfNote(survey);
    for (const Proof& proof : survey.proofs) {
        for (const TightSpot& found : findTightSpots(survey.ground, proof, wanted)) {
            const Spot from = found.move->from.spot;
            addFinding(findings, Severity::Warning, "tight-timing", survey.game.level(from.level).id,
                       toQt(survey.game.world()[from.level].clamped(from.cell)),
                       fmt(Tr::tr("%1, he has to time a jump from here to within %2, and a person needs about %3"),
                           aimInWords(survey.game, found),
                           counted(found.move->leeway, Tr::tr("%1 tick"), Tr::tr("%1 ticks")), humanTicks));
        }
    }
}

} // namespace tilestride
