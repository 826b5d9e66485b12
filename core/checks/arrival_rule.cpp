#include "core/checks/checks.h"
#include "core/resolve/placed_exits.h"

namespace tilestride {

void checkArrivals(const Survey& survey, Findings& findings)
{
    const World& world = survey.game.world();
    for (const Level& level : survey.project().levels) {
        const int index = survey.project().levels.positionOf(level.id);
        const LevelView& view = survey.game.view(level.id);
        if (const std::optional<Cell> start = view.start();
            start && (!level.bounds().contains(*start) || view.isWall(*start)))
            addFinding(findings, Severity::Error, "start-blocked", level.id, start,
                       level.bounds().contains(*start) ? tr("the start is solid")
                                                       : tr("the start is outside the level"));
        else if (start && !world[index].flies() && blockAt(world, {}, none, {index, plain(*start)}) != none)
            addFinding(findings, Severity::Error, "start-blocked", level.id, start, tr("a block stands on the start"));
        for (const Patch& door : survey.levels[index].doors) {
            const Exit& exit = *view.exitAt(door.front());
            const Arrival arrival = checkArrival(survey.project(), exit);
            const QString place = exit.entry ? toText(*exit.entry) : tr("the start");
            if (arrival == Arrival::NoLevel)
                addFinding(findings, Severity::Error, "door-dangling", level.id, door.front(),
                           fmt(tr("this door leads to “%1”, and there is no such level"), exit.levelName));
            else if (arrival != Arrival::Fine)
                addFinding(findings, Severity::Error, "entry-blocked", level.id, door.front(),
                           fmt(arrival == Arrival::Solid ? tr("this door arrives at %1 in “%2”, which is solid")
                                                         : tr("this door arrives at %1, which is outside “%2”"),
                               place, exit.levelName));
        }
    }
}

} // namespace tilestride
