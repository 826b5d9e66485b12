#include "core/checks/checks.h"

namespace tilestride {

Findings runChecks(const Survey& survey)
{
    Findings findings;
    for (const UnreadLevels::File& file : survey.project().unread.files)
        addFinding(findings, Severity::Error, "level-unreadable", survey.project().startLevel, std::nullopt,
                   describe(file.problem));
    for (const auto rule : {checkSheets, checkShapes, checkArrivals, checkVerdicts, checkReach, checkTiming,
                            checkPlaces, checkLevelChain, checkWaysBack, checkKeys})
        rule(survey, findings);
    std::ranges::stable_partition(findings,
                                  [](const Finding& finding) { return finding.problem.severity == Severity::Error; });
    return findings;
}

void addFinding(Findings& findings, Severity severity, const QString& code, LevelId level, std::optional<Cell> cell,
                const QString& message)
{
    findings.push_back({level, {.code = code, .message = message, .cell = cell, .severity = severity}});
}

void addUndecided(Findings& findings, LevelId level, std::optional<Cell> cell, const QString& sought)
{
    addFinding(findings, Severity::Warning, "undecided", level, cell,
               fmt(tr("the search for %1 ran out of budget"), sought));
}

} // namespace tilestride
