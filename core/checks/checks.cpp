#include "core/checks/checks.h"
#include "core/model/exits.h"

namespace tilestride {

namespace {

/// A template that the game starts in, has a place or has a door into it is a level like any other.
QSet<LevelId> unplayedTemplates(Project project)
{
    QSet<LevelId> templates;
    for (const Level& level : project.levels)
        if (level.isTemplate && level.id != project.startLevel && !level.settings.place)
            templates.insert(level.id);
    if (!templates.isEmpty())
        changeExits(project, [&](const Exit& exit) { templates.remove(exit.level); });
    return templates;
}

} // namespace

Findings runChecks(const Survey& survey)
{
    Findings findings;
    for (const UnreadLevels::File& file : survey.project().unread.files)
        addFinding(findings, Severity::Error, "level-unreadable", survey.project().startLevel, std::nullopt,
                   describe(file.problem));
    for (const auto rule :
         {checkSheets, checkShapes, checkArrivals, checkVerdicts, checkReach, checkTiming, checkPlaces, checkLevelChain,
          checkWaysBack, checkKeys, checkCopies, checkRuleSources, checkSetUp})
        rule(survey, findings);
    if (std::ranges::any_of(findings, [](const Finding& finding) { return finding.problem.code == "not-set-up"; }))
        std::erase_if(findings, [](const Finding& finding) { return finding.problem.code == "level-unreachable"; });
    const QSet<LevelId> unplayed = unplayedTemplates(survey.project());
    std::erase_if(findings, [&](const Finding& finding) {
        return unplayed.contains(finding.level) && finding.problem.code != "sheet-missing" &&
               finding.problem.code != "copy-outdated";
    });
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
               fmt(Tr::tr("the search for %1 ran out of budget"), sought));
}

} // namespace tilestride
