#include "core/checks/checks.h"
#include "core/model/change.h"
#include "core/model/exits.h"
#include "core/proofs/same_ways.h"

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
    return allFindings(runSurveyRules(survey));
}

Surveyed runSurveyRules(const Survey& survey)
{
    Surveyed surveyed{.compiled = survey.game.compiled(), .hasGoal = survey.firstGoal() || survey.proofs.size() > 1};
    for (const auto rule :
         {checkArrivals, checkVerdicts, checkReach, checkTiming, checkPlaces, checkLevelChain, checkWaysBack})
        rule(survey, surveyed.findings);
    return surveyed;
}

std::optional<Surveyed> carriedOver(const Surveyed& earlier, const Compiled& later, SearchCache& cache)
{
    if (!earlier.compiled || earlier.compiled->world.itemNames() != later->world.itemNames())
        return std::nullopt;
    const Project& before = earlier.compiled->project;
    const Change change = changeBetween(before, later->project);
    const auto* painted = std::get_if<CellsChanged>(&change);
    if (!painted || !painted->level ||
        LevelView(before, painted->level).start() != LevelView(later->project, painted->level).start())
        return std::nullopt;
    const Likeness likeness =
        likenessOf(earlier.compiled->world, later->world, before.levels.positionOf(painted->level), cache);
    const bool hasRoutes = std::ranges::any_of(earlier.findings, [](const Finding& each) { return bool(each.way); });
    if (likeness == Likeness::None || (likeness == Likeness::SameWays && hasRoutes))
        return std::nullopt;
    return Surveyed{later, earlier.findings, earlier.hasGoal};
}

Findings allFindings(const Surveyed& surveyed)
{
    const Game game(surveyed.compiled);
    Findings findings;
    for (const UnreadLevels::File& file : game.project().unread.files)
        addFinding(findings, Severity::Error, "level-unreadable", game.project().startLevel, std::nullopt,
                   describe(file.problem));
    for (const auto rule : {checkSheets, checkShapes})
        rule(game, findings);
    findings.insert(findings.end(), surveyed.findings.begin(), surveyed.findings.end());
    for (const auto rule : {checkKeys, checkCopies, checkRuleSources, checkSetUp})
        rule(game, findings);
    if (std::ranges::any_of(findings, [](const Finding& finding) { return finding.problem.code == "not-set-up"; }))
        std::erase_if(findings, [](const Finding& finding) { return finding.problem.code == "level-unreachable"; });
    const QSet<LevelId> unplayed = unplayedTemplates(game.project());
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
