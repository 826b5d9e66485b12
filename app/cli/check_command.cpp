#include "app/cli/invocation.h"
#include "core/base/paths.h"
#include "core/checks/checks.h"
#include "core/checks/reports.h"
#include "core/formats/replay/replay_file.h"
#include "core/images/images.h"
#include "core/load_save/unread_parts.h"
#include "core/scripts/script_folders.h"
#include <QDir>
#include <Qt>

namespace tilestride {
namespace {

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
            call.report({{"no-replay", replay.error().message, call.inputs.first(), 0, finding.problem.cell,
                          Severity::Warning}});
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

/// The file that each level is kept in.
QHash<LevelId, QString> filesOfLevels(const Project& project, const QString& input)
{
    const QStringList paths = isProjectName(input) ? projectPaths(project, input) : QStringList();
    QHash<LevelId, QString> files;
    for (const Level& level : project.levels)
        files[level.id] = paths.value(project.levels.positionOf(level.id) + 1, level.origin.path);
    return files;
}

Result<CheckReport> checkOne(const Invocation& call)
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

    auto found = call.atLength([&]() -> Result<Findings> {
        Findings all = runChecks(Survey(project, {}));
        addScriptFindings(all, call.scripts, project, call.scriptSetting());
        return all;
    });
    TILESTRIDE_CHECK(found);
    Findings& findings = *found;
    std::erase_if(findings, [&](const Finding& finding) {
        return !wanted.contains(finding.level) && finding.problem.code != "script-failed";
    });
    const auto replays = writeSoftLockReplays(call, project, findings);
    TILESTRIDE_CHECK(replays);
    CheckReport report{call.inputs.first()};
    const QHash<LevelId, QString> files = filesOfLevels(project, report.input);
    for (const LevelId level : *chosen)
        report.levels << project.levels[level].name;
    for (const Finding& finding : findings) {
        report.entries.push_back(
            {project.levels[finding.level].name, finding.problem, replays->value(std::ssize(report.entries))});
        report.entries.back().problem.file = files[finding.level];
    }
    for (const Problem& warning : loaded->warnings) {
        const Level* level = project.levels.findIf([&](const Level& each) { return each.origin.path == warning.file; });
        if (isAboutUnreadPart(warning))
            report.entries.push_back({(level ? *level : project.levels[chosen->front()]).name, warning});
    }
    return report;
}

/// Images and CSV files are the layers of one level, as for every command.
std::vector<QStringList> mapsToCheck(const Invocation& call)
{
    const QStringList paths = call.parser.positionalArguments();
    const bool mayBeLayers =
        call.parser.value("from").toLower() == "png" ||
        std::ranges::all_of(paths, [](const QString& path) { return isImageName(path) || suffixOf(path) == "csv"; });
    if (paths.size() <= 1)
        return {paths};
    if (mayBeLayers && !call.parser.isSet("each")) {
        if (!call.parser.isSet("legend"))
            call.err
                << Tr::tr("These files are checked as the layers of one level. With --each, each is a map of its own.")
                << Qt::endl;
        return {paths};
    }
    std::vector<QStringList> maps;
    for (const QString& path : paths)
        maps.push_back({path});
    return maps;
}

void printAsText(const Invocation& call, const CheckReport& report)
{
    for (auto [level, problem, replay] : report.entries) {
        if (level.isEmpty() || isAboutUnreadPart(problem)) // These were told of as they were read.
            continue;
        problem.file = isProjectName(report.input) ? report.input : problem.file;
        problem.message = fmt("%1: %2 [%3]", level, problem.message, problem.code);
        if (!replay.isEmpty())
            problem.message += fmt(Tr::tr(" See %1"), replay);
        call.report({problem});
    }
}

Result<CheckReports> checkAll(const Invocation& given, const std::vector<QStringList>& maps)
{
    CheckReports reports;
    QSet<QString> seen;
    QSet<QString> unusedFolders;
    std::optional<Invocation> call = given;
    for (const QStringList& map : maps) {
        call.emplace(call->about(map));
        if (const QString folder = projectScriptsFolder(map.value(0));
            !given.parser.isSet("allow-scripts") && !unusedFolders.contains(folder) && !scriptsIn(folder).isEmpty())
            given.report({{.code = "scripts-unused",
                           .message = Tr::tr("these scripts' checks run only with --allow-scripts"),
                           .file = *unusedFolders.insert(folder),
                           .severity = Severity::Warning}});
        auto report = checkOne(*call);
        if (!report && (report.error().code == "usage" ||
                        (maps.size() == 1 && !given.parser.isSet("github") && !given.parser.isSet("junit"))))
            return fail(report.error());
        if (!report) {
            Problem problem = report.error();
            problem.file = problem.file.isEmpty() ? map.first() : problem.file;
            given.report({problem});
            report = CheckReport{map.first(), {}, {{{}, problem}}};
        }
        // Rooms that lead to each other are read with each of them.
        QSet<QString> own;
        std::erase_if(report->entries, [&](const CheckReport::Entry& entry) {
            return seen.contains(*own.insert(entry.level + describe(entry.problem)));
        });
        seen.unite(own);
        if (!given.parser.isSet("json"))
            printAsText(*call, *report);
        reports.push_back(*report);
    }
    return reports;
}

Result<Outcome> runCheck(const Invocation& call)
{
    const auto isSet = [&](const QString& option) { return call.parser.isSet(option); };
    if (std::ranges::count_if(QStringList{"json", "github", "junit"}, isSet) > 1)
        return misuse(Tr::tr("give only one of --json, --github and --junit"));
    const std::vector<QStringList> maps = mapsToCheck(call);
    if (maps.size() > 1 && isSet("replays"))
        return misuse(Tr::tr("--replays is for one project or map"));
    const auto reports = checkAll(call, maps);
    TILESTRIDE_CHECK(reports);
    qint64 errors = 0;
    qint64 warnings = 0;
    for (const CheckReport& report : *reports)
        for (const CheckReport::Entry& entry : report.entries)
            ++(entry.problem.severity == Severity::Error ? errors : warnings);
    const QString counts = fmt("%1, %2", counted(errors, Tr::tr("%1 error"), Tr::tr("%1 errors")),
                               counted(warnings, Tr::tr("%1 warning"), Tr::tr("%1 warnings")));
    if (isSet("github"))
        call.out << reportForGitHub(*reports, qEnvironmentVariable("GITHUB_WORKSPACE", QDir::currentPath()));
    if (isSet("json") || isSet("junit"))
        call.out << (isSet("json") ? reportJson(*reports, maps.size() > 1) : reportAsJUnit(*reports, isSet("strict")))
                 << Qt::flush;
    else
        call.out << (maps.size() > 1 ? fmt(Tr::tr("%1 in %2 inputs"), counts, maps.size()) : counts) << Qt::endl;
    return errors > 0 || (isSet("strict") && warnings > 0) ? Failure : Success;
}

} // namespace

Command checkCommand()
{
    return {"check",
            "INPUT... [--each] [--json | --github | --junit] [--strict] [--replays FOLDER]",
            Tr::tr("Proves that the game can be finished, and looks for soft-locks, broken doors and stray keys."),
            {{"json", Tr::tr("Prints the problems as JSON.")},
             {"github", Tr::tr("Prints them as annotations for GitHub Actions.")},
             {"junit", Tr::tr("Prints them as JUnit XML, with a test for each level.")},
             {"each", Tr::tr("Checks each image or CSV file as a map of its own. Other files always are.")},
             {"strict", Tr::tr("Fails on warnings too.")},
             {"replays", Tr::tr("Writes a run into each soft-lock there."), "FOLDER"}},
            runCheck,
            true,
            false};
}

} // namespace tilestride
