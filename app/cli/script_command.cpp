#include "app/cli/invocation.h"
#include "core/base/paths.h"
#include "core/edits/prefab_editing.h"
#include "core/load_save/saving_in_place.h"
#include "core/review/diff_text.h"

namespace tilestride {

namespace {

/// Null if the file is a plain script.
Result<const ScriptCommand*> commandToRun(const Invocation& call, const ScriptLibrary& added)
{
    const QString wanted = call.parser.value("command");
    QStringList titles;
    for (const ScriptCommand& command : added.commands) {
        if (call.parser.isSet("command") ? command.title.compare(wanted, Qt::CaseInsensitive) == 0
                                         : added.commands.size() == 1)
            return &command;
        titles << fmt("“%1”", command.title);
    }
    if (!titles.isEmpty())
        return misuse(fmt(Tr::tr("--command takes one of the script's commands: %1"), titles.join(", ")));
    if (call.parser.isSet("command") || call.parser.isSet("set"))
        return misuse(Tr::tr("--command and --set are for a script that adds a command, and this one adds none"));
    return nullptr;
}

Status runScriptFile(const Invocation& call, const ScriptFile& file, EditState& state)
{
    const QString folder = call.scriptSetting().folder;
    ScriptEngine engine([&](const QString& line) { call.out << line << Qt::endl; });
    const auto ran = engine.ask({.file = file, .state = state, .folder = folder});
    TILESTRIDE_CHECK(ran);
    state = *ran->state;
    ScriptLibrary added;
    TILESTRIDE_CHECK(added.takeAdditions(engine, file));
    const auto command = commandToRun(call, added);
    TILESTRIDE_CHECK(command);
    if (!*command && (!added.checks.empty() || !added.formats.empty()))
        call.report(
            {{.code = "scripts-unused",
              .message = Tr::tr("its checks and formats are not used here; give it to check or export with --script"),
              .file = file.path,
              .severity = Severity::Warning}});
    if (!*command)
        return {};
    return valuesOfForm((*command)->form, call.parser.values("set")).and_then([&](const QJsonObject& values) {
        return runAddedCommand(engine, **command, values, state, folder);
    });
}

Status runScriptOn(const Invocation& call, const ScriptFile& file)
{
    const auto loaded = call.load();
    TILESTRIDE_CHECK(loaded);
    const auto level = call.level(loaded->project);
    TILESTRIDE_CHECK(level);
    Document document(loaded->project);
    document.setFinisher(finishStepForPrefabs);
    document.showLevel(*level);
    TILESTRIDE_CHECK(document.edit({}, [&](EditState& state) { return runScriptFile(call, file, state); }));
    if (document.project() != loaded->project && !call.parser.isSet("dry-run"))
        TILESTRIDE_CHECK(call.save(document.project(), loaded->project));
    if (call.parser.isSet("dry-run")) {
        const QString folder = call.scriptSetting().folder;
        const QStringList lines = linesOf(diffOf({loaded->project, document.project(), folder, folder}).differences);
        call.out << (lines.isEmpty() ? Tr::tr("It would change nothing.") : lines.join(u'\n')) << Qt::endl;
        if (!lines.isEmpty() && !isProjectName(call.source().inputs.first()))
            return planSaveInPlace(document.project(), loaded->project).map([&](const WritePlan& plan) {
                call.report(plan.losses);
            });
    }
    return {};
}

Result<Outcome> runScript(const Invocation& given)
{
    const QStringList paths = given.parser.positionalArguments();
    if (paths.size() < 2 || suffixOf(paths.first()) == projectSuffix)
        return misuse(Tr::tr("name the script, and then a project or a map"));
    const auto file = ScriptFile::read(paths.first());
    TILESTRIDE_CHECK(file);
    if (!given.parser.isSet("each"))
        return runScriptOn(given.about(paths.sliced(1)), *file).map([] { return Outcome(Success); });
    ExitStatus status = Success;
    for (const QString& map : paths.sliced(1)) {
        given.out << map << u':' << Qt::endl;
        if (const Status ran = runScriptOn(given.about({map}), *file); !ran) {
            if (ran.error().code == "usage")
                return fail(ran.error());
            given.report({ran.error()});
            status = Failure;
        }
    }
    return status;
}

} // namespace

Command scriptCommand()
{
    return {"script",
            "FILE.js INPUT... [--command TITLE] [--set NAME=VALUE]... [--each] [--dry-run]",
            Tr::tr("Runs a script on a project or a map, and saves it if the script ends without an error."),
            {{"command", Tr::tr("Which of the commands that the script adds to run, if it adds several."), "TITLE"},
             {"set", Tr::tr("A value for that command's form. It may be given several times."), "NAME=VALUE"},
             {"each", Tr::tr("Runs it on each input by itself, and goes on past one where it fails.")},
             {"dry-run", Tr::tr("Says what the script would change, and saves nothing.")}},
            runScript,
            true,
            false};
}

} // namespace tilestride
