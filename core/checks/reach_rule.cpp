#include "core/checks/checks.h"
#include "core/checks/item_words.h"

namespace tilestride {
namespace {

bool givesOrIsPickup(const Rule& rule)
{
    return rule.pickup || !rule.gives.empty();
}

std::vector<Cell> cellsWithRule(const CompiledLevel& level, const std::function<bool(const Rule&)>& wanted)
{
    std::vector<Cell> cells;
    for (const Trigger& trigger : level.triggers)
        if (wanted(level.rules[trigger.rule]))
            cells.push_back(toQt(trigger.cell));
    return cells;
}

/// A thing of several cells is reached if any of them is.
std::vector<Cell> pickupsOutOfReach(const Survey& survey, int index)
{
    const CompiledLevel& level = survey.game.world()[index];
    std::map<int, Patch> things;
    for (const Trigger& trigger : level.triggers)
        if (givesOrIsPickup(level.rules[trigger.rule]))
            things[trigger.thing].push_back(toQt(trigger.cell));
    std::vector<Cell> cells;
    for (const auto& [thing, patch] : things)
        if (survey.accessTo(index, patch) != Access::Reached)
            cells.push_back(patch.front());
    return cells;
}

QString doorInWords(const Game& game, int level, Cell cell)
{
    const QString door = fmt(Tr::tr("the door to “%1”"), game.view(level).exitAt(cell)->levelName);
    const Rule& rule = *game.world()[level].exitAt(plain(cell));
    return rule.isLock() ? fmt(Tr::tr("%1, %2"), door, lockInWords(game.itemsOf(rule.needs))) : door;
}

} // namespace

void checkReach(const Survey& survey, Findings& findings)
{
    for (int index = 0; index < survey.game.world().levelCount(); ++index) {
        const CompiledLevel& level = survey.game.world()[index];
        if (level.flies())
            continue;
        const LevelId id = survey.game.level(index).id;
        const auto require = [&](const Patch& patch, Severity severity, const QString& code,
                                 const std::function<QString()>& what) {
            const Access access = survey.accessTo(index, patch);
            if (access == Access::Undecided)
                addUndecided(findings, id, patch.front(), fmt(Tr::tr("a way to %1"), what()));
            else if (access == Access::Unreachable)
                addFinding(findings, severity, code, id, patch.front(),
                           fmt(survey.levels[index].proof == none
                                   ? Tr::tr("there is no way to %1 from any start or entry")
                                   : Tr::tr("there is no way to %1"),
                               what()));
        };
        for (const Patch& door : survey.levels[index].doors)
            require(door, Severity::Error, "door-unreachable",
                    [&] { return doorInWords(survey.game, index, door.front()); });
        for (const Patch& goal : patchesOf(level.tiling(), cellsWithRule(level, &Rule::goal)))
            require(goal, Severity::Error, "goal-unreachable", [] { return Tr::tr("this goal"); });
        for (const Patch& pickups : patchesOf(level.tiling(), pickupsOutOfReach(survey, index)))
            require(pickups, Severity::Warning, "pickup-unreachable", [&] {
                return pickups.size() == 1 ? Tr::tr("this pickup") : fmt(Tr::tr("%1 pickups here"), pickups.size());
            });
    }
}

} // namespace tilestride
