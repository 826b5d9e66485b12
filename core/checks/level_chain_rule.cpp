#include "core/checks/checks.h"
#include <QSet>

namespace tilestride {

void checkLevelChain(const Survey& survey, Findings& findings)
{
    QSet<LevelId> reached;
    std::vector<int> chain = survey.chainFrom(0);
    QSet<LevelId> proved;
    for (const int entry : chain)
        proved.insert(survey.entries[entry].place.level);
    QSet<int> seen(chain.begin(), chain.end());
    for (std::size_t next = 0; next < chain.size(); ++next) {
        const Entry& entry = survey.entries[chain[next]];
        reached.insert(entry.place.level);
        // Where a search is undecided, any door may be reachable.
        for (const Patch& door :
             entry.reach->complete ? std::vector<Patch>() : survey.levels[entry.place.level].doors) {
            if (!survey.project().levels.find(survey.game.view(entry.place.level).exitAt(door.front())->level))
                continue;
            for (const int onward :
                 survey.chainFrom(survey.entryAt(arrivalOf(survey.game, {entry.place.level, door.front()})))) {
                if (!seen.contains(onward))
                    chain.push_back(onward);
                seen.insert(onward);
            }
        }
    }
    const QString first = survey.project().levels[survey.entries.front().place.level].name;
    for (const Level& level : survey.project().levels)
        if (!reached.contains(level.id))
            addFinding(findings, Severity::Warning, "level-unreachable", level.id, std::nullopt,
                       fmt(tr("no chain of reachable doors leads here from “%1”"), first));
        else if (!proved.contains(level.id))
            addUndecided(findings, level.id, std::nullopt, fmt(tr("a way here from “%1”"), first));
}

} // namespace tilestride
