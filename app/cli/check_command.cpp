#include "app/cli/invocation.h"
#include "core/checks/checks.h"
#include "core/formats/json/json_text.h"
#include <Qt>

namespace tilestride {
namespace {

QString findingJson(const Finding& finding, const QString& level)
{
    const Problem& problem = finding.problem;
    return Record()
        .add("code", problem.code)
        .add("severity", problem.severity == Severity::Error ? "error" : "warning")
        .add("level", level)
        .addIf(problem.cell.has_value(), "cell", toJson(problem.cell.value_or(Cell())))
        .add("message", problem.message)
        .text();
}

bool isAboutUnreadPart(const Problem& warning)
{
    return QStringList{"tileset-missing", "template-missing", "marker-ignored",
                       "tile-missing",    "cells-outside",    "bad-directive"}
        .contains(warning.code);
}

Result<Outcome> runCheck(const Invocation& call)
{
    auto loaded = call.load(true);
    TILESTRIDE_CHECK(loaded);
    std::erase_if(loaded->warnings, [](const Problem& problem) {
        return problem.code == "unknown-key" || problem.code == "sheet-missing" || problem.code == "key-clash";
    });
    call.report(loaded->warnings);
    const Project& project = loaded->project;
    const auto chosen = call.levels(project);
    TILESTRIDE_CHECK(chosen);
    const QSet<LevelId> wanted(chosen->begin(), chosen->end());

    auto found = call.atLength([&] { return Result<Findings>(runChecks(Survey(project, {}))); });
    TILESTRIDE_CHECK(found);
    Findings& findings = *found;
    std::erase_if(findings, [&](const Finding& finding) { return !wanted.contains(finding.level); });
    const QString input = call.parser.positionalArguments().first();
    QStringList records;
    qint64 errors = 0;
    for (const Finding& finding : findings) {
        const Level& level = project.levels[finding.level];
        errors += finding.problem.severity == Severity::Error;
        records << findingJson(finding, level.name);
        Problem placed = finding.problem;
        placed.file = isProjectName(input) ? input : level.origin.path;
        placed.message = fmt("%1: %2 [%3]", level.name, placed.message, placed.code);
        if (!call.parser.isSet("json"))
            call.report({placed});
    }
    // The verdict must not look clean where a part of the input was not understood.
    qint64 unread = 0;
    for (const Problem& warning : loaded->warnings) {
        if (isAboutUnreadPart(warning)) {
            const Level* level =
                project.levels.findIf([&](const Level& each) { return each.origin.path == warning.file; });
            records << findingJson({{}, warning}, (level ? *level : project.levels[chosen->front()]).name);
            ++unread;
        }
    }
    if (call.parser.isSet("json"))
        call.out << Record().addJson("problems", jsonBlock(records, 1)).block(0) << Qt::endl;
    else
        call.out << fmt("%1, %2", counted(errors, tr("%1 error"), tr("%1 errors")),
                        counted(std::ssize(findings) - errors + unread, tr("%1 warning"), tr("%1 warnings")))
                 << Qt::endl;
    return errors > 0 ? Failure : Success;
}

} // namespace

Command checkCommand()
{
    return {"check",
            "INPUT... [--json]",
            tr("Looks for broken doors, stray keys and what the hero cannot reach."),
            {{"json", tr("Prints the problems as JSON.")}},
            runCheck};
}

} // namespace tilestride
