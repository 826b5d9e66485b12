#include "app/cli/command_line.h"

#include "app/cli/invocation.h"
#include "app/cli/qt_options.h"
#include "core/base/paths.h"
#include "core/formats/map_format.h"
#include "core/scripts/script_folders.h"
#include "core/scripts/script_formats.h"
#include <QFileInfo>
#include <QScopeGuard>
#include <Qt>

namespace tilestride {
namespace {

Result<Outcome> openEditor(const Invocation& call)
{
    const auto options = call.readOptions();
    TILESTRIDE_CHECK(options);
    for (const QString& input : call.parser.positionalArguments())
        if (!QFileInfo::exists(input))
            return fail("file-missing",
                        suffixOf(input).isEmpty() ? Tr::tr("there is no such file or command")
                                                  : Tr::tr("there is no such file"),
                        input);
    if (call.parser.values("level").size() > 1)
        return misuse(Tr::tr("the editor opens on one level, and --level is given more than once"));
    QStringList given;
    for (const QString& name : call.parser.optionNames())
        given << fmt("--%1=%2", name, call.parser.values(name).value(given.filter("--" + name + u'=').size()));
    return OpenEditor{call.parser.positionalArguments(), *options, call.parser.value("level"), given};
}

QList<QCommandLineOption> readingOptions()
{
    return {{"from",
             fmt(Tr::tr("The inputs' format, where name and content leave doubt: %1."), formatIds(true).join(", ")),
             "FORMAT"},
            {"legend", fmt(Tr::tr("A legend file, or a built-in legend: %1."), builtInLegends().join(", ")),
             "NAME-or-FILE"},
            {"sheet", Tr::tr("Replaces the legend's sheet."), "IMAGE"},
            {"cell", Tr::tr("Replaces the size of the sheet's cells."), "WxH"},
            {"name", Tr::tr("The level's name. By default it is the first file's stem."), "NAME"},
            {"level", Tr::tr("Which level of several. For import and check, it may be given several times."), "NAME"},
            {"grid", Tr::tr("Which grid of a text that holds several, by its name. It may be given several times."),
             "NAME"},
            {"as", Tr::tr("Whether the grids of one text are levels or layers."), "levels|layers"},
            {"width", Tr::tr("The cells in a row of a flat list or a binary file."), "N"},
            {"height", Tr::tr("The rows of a binary file, or of each grid in a flat list."), "N"},
            {"offset", Tr::tr("The bytes before a binary file's first cell."), "N"}};
}

QList<QCommandLineOption> scriptOptions()
{
    return {
        {"allow-scripts",
         fmt(Tr::tr("Uses the formats and checks in the project's folder %1."), QString(projectScriptsName))},
        {"script", Tr::tr("Uses the formats and checks of this script. It may be given several times."), "FILE.js"}};
}

/// A sentence for each option that takes one value and was given several.
QStringList repeatedOptions(const QCommandLineParser& parser, const QList<QCommandLineOption>& options)
{
    QStringList warnings;
    for (const QCommandLineOption& option : options) {
        const QString name = option.names().last();
        QStringList values = option.valueName().isEmpty() ? QStringList() : parser.values(name);
        values.removeDuplicates();
        if (values.size() > 1 &&
            !QStringList{"level", "hide-layer", "items", "trail", "grid", "script", "set"}.contains(name) &&
            option.valueName() != "X,Y[,W,H]" && option.valueName() != replaysOption().valueName())
            warnings << fmt(Tr::tr("--%1 is given more than once, and only the last counts: “%2”"), name,
                            parser.value(name));
    }
    return warnings;
}

QString helpOf(const QCommandLineParser& parser, const Command& command)
{
    const QString usage = QStringList{"tilestride", command.name, command.syntax}.join(u' ').simplified();
    return fmt(Tr::tr("Usage: %1\n\n%2"), usage, parser.helpText().section(u'\n', 1));
}

} // namespace

Outcome runCommandLine(QStringList arguments, QTextStream& out, QTextStream& err)
{
    const std::vector<Command> commands{infoCommand(),    paintCommand(),   importCommand(), exportCommand(),
                                        renderCommand(),  playCommand(),    routeCommand(),  checkCommand(),
                                        verifyCommand(),  scriptCommand(),  diffCommand(),   mergeCommand(),
                                        gitDiffCommand(), gitSetupCommand()};
    Command command{{},
                    "[FILE...]",
                    Tr::tr("Opens the editor on a project or any map.\n\nCommands, each with its own --help:"),
                    {},
                    openEditor};
    for (const Command& each : commands)
        command.summary += fmt("\n  %1 %2", each.name.leftJustified(9), each.summary);
    if (const auto named = std::ranges::find(commands, arguments.value(1), &Command::name); named != commands.end()) {
        command = *named;
        arguments.removeAt(1);
    }

    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    const bool usesScripts = command.readsMaps && !command.name.isEmpty();
    auto options = command.options + (command.readsMaps ? readingOptions() : QList<QCommandLineOption>());
    if (usesScripts)
        options << scriptOptions();
    parser.addOptions(options);
    parser.addOptions({{{"h", "help"}, Tr::tr("Shows this help.")}, {"version", Tr::tr("Shows the version.")}});
    const QStringList qtOptions = takeQtOptions(arguments, options);
    const bool parsed = parser.parse(arguments);
    if (parser.isSet("help") || parser.isSet("version")) {
        out << (parser.isSet("help") ? helpOf(parser, command)
                                     : "tilestride " + QCoreApplication::applicationVersion() + u'\n');
        return Success;
    }
    const QString program = ("tilestride " + command.name).trimmed();
    for (const QString& warning : repeatedOptions(parser, options))
        err << fmt(Tr::tr("%1: warning: %2"), program, warning) << Qt::endl;
    const auto run = [&] {
        // The formats print to this call's streams.
        const auto forgetFormats = qScopeGuard([] { useScriptFormats({}); });
        const Invocation call{parser, out, err};
        return command.run(usesScripts && command.hasOneInput ? call.about(parser.positionalArguments()) : call);
    };
    Result<Outcome> outcome = parsed ? withinMemory(run) : misuse(parser.errorText());
    if (auto* editor = outcome ? std::get_if<OpenEditor>(&*outcome) : nullptr)
        editor->qtOptions = qtOptions;
    if (outcome)
        return std::move(*outcome);
    const Problem& problem = outcome.error();
    err << (problem.file.isEmpty() ? program + ": " : QString()) << describe(problem) << Qt::endl;
    if (problem.code != "usage")
        return Failure;
    err << fmt(Tr::tr("See “%1 --help”."), program) << Qt::endl;
    return WrongUsage;
}

} // namespace tilestride
