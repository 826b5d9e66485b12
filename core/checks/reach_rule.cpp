#include "core/checks/checks.h"

namespace tilestride {
namespace {

std::vector<Patch> patchesWithRole(const LevelView& view, Role role, const std::function<bool(Cell)>& wanted)
{
    std::vector<Cell> cells;
    for (const RoleCell& each : view.cellsWithRole(role))
        if (wanted(each.cell))
            cells.push_back(each.cell);
    return patchesOf(cells);
}

} // namespace

void checkReach(const Survey& survey, Findings& findings)
{
    for (const Level& level : survey.project().levels) {
        if (level.settings.movement == Movement::Fly)
            continue;
        const LevelView& view = survey.game.view(level.id);
        const bool decided = survey.isComplete(level.id);
        const auto require = [&](const Patch& patch, const QString& code, const QString& what) {
            if (survey.reaches(level.id, patch))
                return;
            if (decided)
                addFinding(findings, Severity::Error, code, level.id, patch.front(),
                           fmt(tr("there is no way to %1 from any start or entry"), what));
            else
                addUndecided(findings, level.id, patch.front(), fmt(tr("a way to %1"), what));
        };
        for (const Patch& door : survey.levels.constFind(level.id)->doors)
            require(door, "door-unreachable", fmt(tr("the door to “%1”"), view.exitAt(door.front())->levelName));
        for (const Patch& goal : patchesWithRole(view, Role::Goal, [](Cell) { return true; }))
            require(goal, "goal-unreachable", tr("this goal"));
        for (const Patch& pickups :
             patchesWithRole(view, Role::Pickup, [&](Cell cell) { return !survey.reaches(level.id, {cell}); })) {
            const QString what = pickups.size() == 1 ? tr("this pickup") : fmt(tr("%1 pickups here"), pickups.size());
            if (decided)
                addFinding(findings, Severity::Warning, "pickup-unreachable", level.id, pickups.front(),
                           fmt(tr("there is no way to %1"), what));
            else
                addUndecided(findings, level.id, pickups.front(), fmt(tr("a way to %1"), what));
        }
    }
}

} // namespace tilestride
