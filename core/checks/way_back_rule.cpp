#include "core/checks/checks.h"
#include "core/resolve/placed_exits.h"
#include <QSet>

namespace tilestride {
namespace {

/// Whether the hero can come back to a level from an entry, or else finish the game, as far as the searches tell.
bool hasWayOn(const Survey& survey, int from, LevelId level)
{
    std::vector<int> waiting{from};
    QSet<int> seen{from};
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const Entry& entry = survey.entries[waiting[next]];
        if (entry.reach->finishes || !entry.reach->complete || entry.place.level == level)
            return true;
        for (const int onward : entry.onward) {
            if (!seen.contains(onward))
                waiting.push_back(onward);
            seen.insert(onward);
        }
    }
    return false;
}

} // namespace

void checkWaysBack(const Survey& survey, Findings& findings)
{
    for (const Level& level : survey.project().levels) {
        const LevelSurvey& found = *survey.levels.constFind(level.id);
        for (const Patch& door : level.settings.movement == Movement::Fly ? std::vector<Patch>() : found.doors) {
            const Exit& exit = *survey.game.view(level.id).exitAt(door.front());
            if (checkArrival(survey.project(), exit) == Arrival::Fine && survey.reaches(level.id, door) &&
                !hasWayOn(survey, survey.entryAt(arrivalOf(survey.game, {level.id, door.front()})), level.id))
                addFinding(findings, Severity::Warning, "no-way-back", level.id, door.front(),
                           fmt(tr("behind this door to “%1” there is no way back and no goal"), exit.levelName));
        }
        std::vector<Cell> traps;
        for (const int entry : found.entries)
            traps.insert(traps.end(), survey.entries[entry].reach->traps.begin(),
                         survey.entries[entry].reach->traps.end());
        for (const Patch& trap : patchesOf(traps))
            addFinding(findings, Severity::Warning, "trap", level.id, trap.front(),
                       tr("the hero can get here, but has no way back and no way on"));
    }
}

} // namespace tilestride
