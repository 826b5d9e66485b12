#include "app/cli/invocation.h"

#include "core/base/limits.h"
#include "core/formats/map_format.h"

#include "core/art/sheet_change.h"
#include "core/base/paths.h"
#include "core/load_save/exporting.h"
#include "core/load_save/saving_in_place.h"
#include "core/load_save/used_files.h"
#include "core/playtests/folders.h"
#include "core/scripts/script_folders.h"
#include <QFileInfo>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <Qt>

namespace tilestride {
namespace {

std::optional<QPoint> pairIn(const QString& text)
{
    static const QRegularExpression pattern(R"(^[\s(\[]*(-?\d{1,9})\s*[,;xX× ]\s*(-?\d{1,9})[\s)\]]*$)");
    const QRegularExpressionMatch match = pattern.match(text);
    return match.hasMatch() ? std::optional(QPoint(match.captured(1).toInt(), match.captured(2).toInt()))
                            : std::nullopt;
}

Result<GridChoice> gridChoiceIn(const QCommandLineParser& parser)
{
    GridChoice choice{parser.values("grid")};
    if (const QString as = parser.value("as").toLower(); as == "levels" || as == "layers")
        choice.grouping = as == "levels" ? Grouping::Levels : Grouping::Layers;
    else if (parser.isSet("as"))
        return misuse(fmt(Tr::tr("--as takes levels or layers, not “%1”"), parser.value("as")));
    QHash<QString, qint64> numbers;
    for (const QString option : {"width", "height", "offset"}) {
        const qint64 least = option == "offset" ? 0 : 1;
        const qint64 most = option == "offset" ? limits::fileBytes : limits::levelSide;
        const QString text = parser.value(option).trimmed();
        bool isNumber = false;
        numbers[option] = text.toLongLong(&isNumber, text.startsWith("0x", Qt::CaseInsensitive) ? 16 : 10);
        if (parser.isSet(option) && (!isNumber || numbers[option] < least || numbers[option] > most))
            return misuse(fmt(Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”"), option, least, most, text));
    }
    choice.width = static_cast<int>(numbers["width"]);
    choice.height = static_cast<int>(numbers["height"]);
    choice.offset = numbers["offset"];
    return choice;
}

} // namespace

tl::unexpected<Problem> misuse(const QString& message)
{
    return fail("usage", message);
}

Result<ReadOptions> Invocation::readOptions() const
{
    const MapFormat* format = formatNamed(parser.value("from"));
    if (parser.isSet("from") && (!format || !format->read))
        return misuse(
            fmt(Tr::tr("--from takes one of %1, not “%2”"), formatIds(true).join(", "), parser.value("from")));
    const auto cellSize = size("cell", limits::spriteSide);
    TILESTRIDE_CHECK(cellSize);
    const auto choice = gridChoiceIn(parser);
    TILESTRIDE_CHECK(choice);
    return ReadOptions{.format = parser.value("from"),
                       .legend = parser.value("legend"),
                       .art = {parser.value("sheet"), *cellSize},
                       .name = parser.value("name").trimmed(),
                       .choice = *choice};
}

Result<Loaded> Invocation::load(bool quiet, const QString& format) const
{
    if (inputs.isEmpty())
        return misuse(Tr::tr("name a project or a map to read"));
    for (Problem problem : quiet ? Problems() : scripts.problems) {
        problem.severity = Severity::Warning;
        report({problem});
    }
    auto loaded = readOptions().and_then([&](ReadOptions options) {
        if (options.format.isEmpty())
            options.format = format;
        return atLength([&] { return readInputs(inputs, options); });
    });
    if (const QString folder = projectScriptsFolder(inputs.first());
        !loaded && !parser.isSet("allow-scripts") && !scriptsIn(folder).isEmpty() && !isProjectName(inputs.first()))
        loaded.error().message +=
            fmt(Tr::tr(". If a script in %1 reads this, give --allow-scripts"), QString(projectScriptsName));
    // A script must not take a part of a project for the whole.
    if (loaded && !loaded->project.unread.files.empty() && !(parser.isSet("level") && levels(loaded->project)))
        return fail(loaded->project.unread.files.front().problem);
    QStringList unused;
    for (const QString option : {"from", "legend", "sheet", "cell", "name", "grid", "as", "width", "height", "offset"})
        if (parser.isSet(option))
            unused << "--" + option;
    if (const QString input = inputs.first(); loaded && isProjectName(input) && !unused.isEmpty())
        warn(loaded->warnings,
             {"option-unused", fmt(Tr::tr("a project is read as it was saved, without %1"), unused.join(", ")), input});
    if (SheetImages images; loaded)
        for (Problem change : followSheets(loaded->project, images)) {
            change.file = absolutePath(inputs.first());
            loaded->warnings.push_back(change);
        }
    if (loaded && !quiet)
        report(loaded->warnings);
    return loaded;
}

Result<LevelId> Invocation::level(const Project& project) const
{
    if (!parser.isSet("level"))
        return project.startLevel;
    const auto named = levels(project);
    TILESTRIDE_CHECK(named);
    if (named->size() > 1)
        return misuse(
            fmt(Tr::tr("this command takes one level, and --level names %1"), parser.values("level").join(", ")));
    return named->front();
}

Result<std::vector<LevelId>> Invocation::levels(const Project& project) const
{
    std::vector<LevelId> chosen;
    if (!parser.isSet("level"))
        for (const Level& each : project.levels)
            chosen.push_back(each.id);
    for (const QString& name : parser.values("level")) {
        const Level* named = levelNamed(project, name);
        if (!named)
            return fail("no-level",
                        fmt(Tr::tr("there is no level “%1”; the levels are %2"), name, levelNames(project).join(", ")),
                        inputs.first());
        if (std::ranges::count(chosen, named->id) == 0)
            chosen.push_back(named->id);
    }
    return chosen;
}

Result<QString> Invocation::required(const QString& option) const
{
    if (parser.value(option).isEmpty())
        return misuse(fmt(Tr::tr("%1%2 is required"), QString(option.size() == 1 ? "-" : "--"), option));
    return parser.value(option);
}

Result<std::optional<Cell>> Invocation::cell(const QString& option, const Level& within) const
{
    if (!parser.isSet(option))
        return std::nullopt;
    const std::optional<Cell> given = pairIn(parser.value(option));
    if (!given)
        return misuse(fmt(Tr::tr("--%1 takes a cell such as 3,7, not “%2”"), option, parser.value(option)));
    if (!within.bounds().contains(*given))
        return fail("outside", fmt(Tr::tr("--%1 %2 is outside “%3”, which has %4 cells"), option, *given, within.name,
                                   within.size));
    return given;
}

Result<std::optional<QSize>> Invocation::size(const QString& option, int most) const
{
    if (!parser.isSet(option))
        return std::nullopt;
    const int side = parser.value(option).toInt();
    const QPoint given = pairIn(parser.value(option)).value_or(QPoint(side, side));
    if (!QRect(1, 1, most, most).contains(given))
        return misuse(fmt(Tr::tr("--%1 takes a size such as 32x32, of 1 to %2 a side, not “%3”"), option, most,
                          parser.value(option)));
    return QSize(given.x(), given.y());
}

Result<std::optional<double>> Invocation::number(const QString& option, double least, double most) const
{
    if (!parser.isSet(option))
        return std::nullopt;
    bool isNumber = false;
    const double given = parser.value(option).replace(u',', u'.').toDouble(&isNumber);
    if (isNumber && given >= least && given <= most)
        return given;
    return misuse(fmt(Tr::tr("--%1 takes a number from %2 to %3, not “%4”"), option, QString::number(least),
                      QString::number(most), parser.value(option)));
}

QCommandLineOption replaysOption()
{
    return {"replays",
            Tr::tr("A replay or a folder of them, in place of the project's own. It may be given several times."),
            "PATH"};
}

Result<std::vector<ReplayTest>> Invocation::testReplays(const Project& project) const
{
    const QString home = source().inputs.first();
    QStringList paths = parser.isSet("replays") ? QStringList() : suiteOf(project, home);
    for (const QString& given : parser.values("replays"))
        paths << (QFileInfo(given).isDir() ? filesIn(given, "replay", true) : QStringList{given});
    if (paths.isEmpty())
        return fail("no-replay", Tr::tr("there are no replays here"),
                    parser.values("replays").value(0, replaysFolderOf(home)));
    return atLength([&] { return Result<std::vector<ReplayTest>>(verifyReplays(project, paths)); });
}

Source Invocation::source() const
{
    Source given{{}, readOptions().value_or(ReadOptions())};
    for (const QString& input : inputs)
        given.inputs << absolutePath(input);
    return given;
}

Status Invocation::checkOutput(const QString& output, const Project& project) const
{
    // A picture or a replay in place of the map that a level was imported from is a slip too.
    const auto isOrigin = [&](const Level& level) {
        return std::ranges::any_of(originFiles(level),
                                   [&](const QString& file) { return realPath(file) == realPath(output); });
    };
    if (project.levels.findIf(isOrigin))
        return misuse(fmt(Tr::tr("-o names “%1”, which the level is made of; give another name"), output));
    if (const Status free = checkOutputs(WritePlan::of({{output}}, project), source()); !free)
        return misuse(fmt(Tr::tr("-o names “%1”: %2"), output, free.error().message));
    return {};
}

Status Invocation::save(const Project& project, const Project& saved) const
{
    const QString path = source().inputs.first();
    const bool isProject = isProjectName(path);
    const auto write = [&](const Result<WritePlan>& plan) -> Status {
        TILESTRIDE_CHECK(plan);
        if (isProject)
            TILESTRIDE_CHECK(checkOutputs(*plan, source()));
        report(plan->losses);
        TILESTRIDE_CHECK(writeFiles(plan->files));
        // An export may hand out keys, which belong in what is saved.
        return isProject ? writeProject(plan->project, path, project) : Status();
    };
    if (!isProject)
        return write(atLength([&] { return planSaveInPlace(project, saved); }));
    TILESTRIDE_CHECK(writeProject(project, path, saved));
    if (!project.exportOnSave)
        return {};
    return write(atLength([&] { return planRememberedExports(project); })).map_error([](Problem problem) {
        problem.message = fmt(Tr::tr("the project was saved, but not exported: %1"), problem.message);
        return problem;
    });
}

void Invocation::report(const Problems& problems) const
{
    // GitHub Actions takes a line that begins with two colons for a command, on either stream.
    const bool isOneLine = parser.optionNames().contains("github");
    for (const Problem& problem : problems)
        err << (isOneLine ? describe(problem).simplified() : describe(problem)) << Qt::endl;
}

} // namespace tilestride
