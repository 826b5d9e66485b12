#include "core/scripts/script_library.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/map_format.h"
#include "core/scripts/handle.h"

namespace tilestride {

namespace {

Result<ScriptAnswer> loadInto(ScriptEngine& engine, const ScriptFile& file)
{
    return engine.ask({.file = file, .limit = std::chrono::seconds(limits::scriptLoadSeconds)});
}

void addFailure(Findings& findings, const Project& project, const Problem& problem)
{
    Problem placed = problem;
    placed.file = fileNameOf(problem.file);
    addFinding(findings, Severity::Error, "script-failed", project.startLevel, std::nullopt, describe(placed));
}

} // namespace

void ScriptLibrary::load(const QString& path, const ScriptPrinter& printer)
{
    const Status loaded = ScriptFile::read(path).and_then([&](const ScriptFile& file) -> Status {
        ScriptEngine engine(printer);
        const auto ran = loadInto(engine, file);
        if (ran)
            return takeAdditions(engine, file);
        const auto added =
            engine.ask({.file = file, .entry = "hasAdded", .limit = std::chrono::seconds(limits::scriptLoadSeconds)});
        if (ran.error().code != "script-needs-project" || !added || added->value.toBool())
            return fail(ran.error());
        commands.push_back({stemOf(path), file});
        return {};
    });
    if (!loaded)
        problems.push_back(loaded.error());
}

Status ScriptLibrary::takeAdditions(ScriptEngine& engine, const ScriptFile& file)
{
    const auto answer =
        engine.ask({.file = file, .entry = "additions", .limit = std::chrono::seconds(limits::scriptLoadSeconds)});
    TILESTRIDE_CHECK(answer);
    const QJsonValue added = answer->value;
    ScriptLibrary grown = *this;
    for (int position = 0; const QJsonValue command : added["commands"].toArray()) {
        const auto form = readScriptForm(command["form"].toArray());
        if (!form)
            return fail("script-failed", form.error().message, file.path, command["line"].toInt());
        grown.commands.push_back({command["title"].toString(), file, position++, *form});
    }
    for (int position = 0; const QJsonValue check : added["checks"].toArray())
        grown.checks.push_back({check["code"].toString(), file, position++});
    for (int position = 0; const QJsonValue format : added["formats"].toArray()) {
        const QString id = format["id"].toString();
        if (std::ranges::count(builtInFormats(), id, &MapFormat::id) > 0 ||
            std::ranges::any_of(grown.formats, [&](const ScriptFormat& other) { return other.said["id"] == id; }))
            return fail("script-failed", fmt(Tr::tr("there is already a format “%1”"), id), file.path,
                        format["line"].toInt());
        grown.formats.push_back({file, position++, format.toObject()});
    }
    *this = grown;
    return {};
}

namespace {

Result<ScriptAnswer> loadAndAsk(ScriptEngine& unused, ScriptRequest request, const ScriptPrinter& printer)
{
    // What the file prints as it is loaded has been seen before.
    if (!request.entry.isEmpty())
        TILESTRIDE_CHECK(loadInto(unused, request.file));
    unused.setPrinter(printer);
    return unused.ask(std::move(request));
}

ScriptRequest requestFor(const ScriptCommand& command, const QJsonObject& values, const EditState& state,
                         const QString& folder)
{
    return {.file = command.file,
            .entry = command.position ? "command" : QString(),
            .arguments = {command.position.value_or(0), values},
            .state = state,
            .folder = folder};
}

} // namespace

Result<ScriptAnswer> askAfresh(ScriptRequest request, const ScriptPrinter& printer)
{
    ScriptEngine engine;
    return loadAndAsk(engine, std::move(request), printer);
}

Status CommandRunner::run(const ScriptCommand& command, const QJsonObject& values, EditState& state,
                          const ScriptSetting& setting)
{
    m_used = m_ready ? std::move(m_ready) : std::make_unique<ScriptEngine>();
    const auto answer = loadAndAsk(*m_used, requestFor(command, values, state, setting.folder), setting.printer);
    m_used->retire();
    m_ready = std::make_unique<ScriptEngine>();
    return answer.map([&](const ScriptAnswer& given) { state = *given.state; });
}

Status runAddedCommand(ScriptEngine& engine, const ScriptCommand& command, const QJsonObject& values, EditState& state,
                       const QString& folder)
{
    return engine.ask(requestFor(command, values, state, folder)).map([&](const ScriptAnswer& answer) {
        state = *answer.state;
    });
}

void addScriptFindings(Findings& findings, const ScriptLibrary& library, const Project& project,
                       const ScriptSetting& setting)
{
    for (const Problem& problem : library.problems)
        addFailure(findings, project, problem);
    for (const ScriptCheck& check : library.checks) {
        const auto answer = askAfresh({.file = check.file,
                                       .entry = "check",
                                       .arguments = {check.position},
                                       .state = EditState{project},
                                       .folder = setting.folder,
                                       .limit = std::chrono::seconds(limits::scriptCheckSeconds)},
                                      setting.printer);
        if (!answer)
            addFailure(findings, project, answer.error());
        for (const QJsonValue found : answer ? answer->value.toArray() : QJsonArray()) {
            const LevelId level = Handle::fromText(found["level"]["@"].toString()).value_or(Handle()).level;
            const QJsonValue cell = found["cell"];
            addFinding(findings, found["severity"] == "error" ? Severity::Error : Severity::Warning, check.code,
                       project.levels.find(level) ? level : project.startLevel,
                       cell.isArray() ? std::optional(Cell(cell[0].toInt(), cell[1].toInt())) : std::nullopt,
                       found["message"].toString());
        }
    }
    std::ranges::stable_partition(findings,
                                  [](const Finding& finding) { return finding.problem.severity == Severity::Error; });
}

} // namespace tilestride
