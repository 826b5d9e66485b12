#include "app/cli/invocation.h"
#include "core/base/paths.h"
#include "core/checks/checks.h"
#include "core/formats/json/json_text.h"
#include "core/formats/replay/replay_file.h"
#include <QDir>
#include <Qt>

namespace tilestride {
namespace {

QString findingJson(const Finding& finding, const QString& level, const QString& replay = {})
{
    const Problem& problem = finding.problem;
    return Record()
        .add("code", problem.code)
        .add("severity", problem.severity == Severity::Error ? "error" : "warning")
        .add("level", level)
        .addIf(problem.cell.has_value(), "cell", toJson(problem.cell.value_or(Cell())))
        .add("message", problem.message)
        .addIf(!replay.isEmpty(), "replay", replay)
        .text();
}

bool isAboutUnreadPart(const Problem& warning)
{
    return QStringList{"tileset-missing", "template-missing", "marker-ignored", "tile-missing",
                       "cells-outside",   "bad-directive",    "more-puzzles"}
        .contains(warning.code);
}

/// Writes a run for each soft-lock. Gives their paths, by the findings' positions.
Result<QHash<qsizetype, QString>> writeSoftLockReplays(const Invocation& call, const Project& project,
                                                       const Findings& findings)
{
    QHash<qsizetype, QString> paths;
    std::vector<FileContent> files;
    QStringList names;
    for (qsizetype position = 0; position < std::ssize(findings) && call.parser.isSet("replays"); ++position) {
        const Finding& finding = findings[position];
        if (!finding.way)
            continue;
        const auto replay = call.atLength([&] { return replayOf(*finding.way); });
        if (!replay) {
            call.report({{"no-replay", replay.error().message, call.parser.positionalArguments().first(), 0,
                          finding.problem.cell, Severity::Warning}});
            continue;
        }
        names << uniqueName(fmt("soft-lock-%1-%2-%3", safeFileName(project.levels[finding.level].name),
                                finding.problem.cell->x(), finding.problem.cell->y()),
                            names);
        paths[position] = QDir(call.parser.value("replays")).filePath(names.last() + ".replay");
        TILESTRIDE_CHECK(call.checkOutput(paths[position], project));
        files.push_back({paths[position], replayText(*replay)});
    }
    TILESTRIDE_CHECK(files.empty() ? Status() : writeFiles(files));
    return paths;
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
    const auto replays = writeSoftLockReplays(call, project, findings);
    TILESTRIDE_CHECK(replays);
    QStringList records;
    qint64 errors = 0;
    for (const Finding& finding : findings) {
        const Level& level = project.levels[finding.level];
        errors += finding.problem.severity == Severity::Error;
        const QString replay = replays->value(records.size());
        records << findingJson(finding, level.name, replay);
        Problem placed = finding.problem;
        placed.file = isProjectName(input) ? input : level.origin.path;
        placed.message = fmt("%1: %2 [%3]", level.name, placed.message, placed.code);
        if (!replay.isEmpty())
            placed.message += fmt(tr(" See %1"), replay);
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
    return errors > 0 || (call.parser.isSet("strict") && !records.isEmpty()) ? Failure : Success;
}

} // namespace

Command checkCommand()
{
    return {"check",
            "INPUT... [--json] [--strict] [--replays FOLDER]",
            tr("Proves that the game can be finished, and looks for soft-locks, broken doors and stray keys."),
            {{"json", tr("Prints the problems as JSON.")},
             {"strict", tr("Fails on warnings too.")},
             {"replays", tr("Writes a run into each soft-lock there."), "FOLDER"}},
            runCheck};
}

} // namespace tilestride
