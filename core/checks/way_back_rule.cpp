#include "core/checks/checks.h"
#include "core/resolve/placed_exits.h"
#include <QSet>

namespace tilestride {
namespace {

/// Whether the hero can come back to a level from an entry, or else finish the game. Nothing, if the searches do not
/// tell.
std::optional<bool> hasWayOn(const Survey& survey, int from, LevelId level)
{
    bool decided = true;
    for (const int next : survey.chainFrom(
             from, [&](const Entry& entry) { return entry.reach->finishes || entry.place.level == level; })) {
        const Entry& entry = survey.entries[next];
        if (entry.reach->finishes || entry.place.level == level)
            return true;
        decided &= entry.reach->complete;
    }
    return decided ? std::optional(false) : std::nullopt;
}

} // namespace

void checkWaysBack(const Survey& survey, Findings& findings)
{
    for (const Level& level : survey.project().levels) {
        const LevelSurvey& found = *survey.levels.constFind(level.id);
        for (const Patch& door : level.settings.movement == Movement::Fly ? std::vector<Patch>() : found.doors) {
            const Exit& exit = *survey.game.view(level.id).exitAt(door.front());
            if (checkArrival(survey.project(), exit) != Arrival::Fine || !survey.reaches(level.id, door))
                continue;
            const auto wayOn =
                hasWayOn(survey, survey.entryAt(arrivalOf(survey.game, {level.id, door.front()})), level.id);
            if (!wayOn)
                addUndecided(findings, level.id, door.front(), fmt(tr("a way back from “%1”"), exit.levelName));
            else if (!*wayOn)
                addFinding(findings, Severity::Warning, "no-way-back", level.id, door.front(),
                           fmt(tr("behind this door to “%1” there is no way back and no goal"), exit.levelName));
        }
        if (!survey.isComplete(level.id))
            addUndecided(findings, level.id, std::nullopt, tr("places that trap the hero"));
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
