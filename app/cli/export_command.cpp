#include "app/cli/invocation.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/document/file_watcher.h"
#include "core/edits/level_edits.h"
#include "core/formats/map_format.h"
#include "core/load_save/exporting.h"
#include "core/load_save/used_files.h"
#include "core/model/shared_files.h"
#include <QEventLoop>
#include <QFileInfo>

namespace tilestride {
namespace {

Result<ExportTarget> targetOf(const Invocation& call)
{
    const auto output = call.required("o");
    TILESTRIDE_CHECK(output);
    TILESTRIDE_CHECK(call.required("format"));
    if (isProjectName(*output))
        return misuse(fmt(Tr::tr("-o names the project “%1”, which an export must not replace; import writes projects"),
                          *output));
    const MapFormat* format = formatNamed(call.parser.value("format"));
    if (!format)
        return misuse(
            fmt(Tr::tr("--format takes one of %1, not “%2”"), formatIds().join(", "), call.parser.value("format")));
    ExportTarget target{format->id, absolutePath(*output), call.parser.isSet("write-legend")};
    const auto padding = call.number("padding", 0, limits::atlasRim);
    TILESTRIDE_CHECK(padding);
    const auto extrude = call.number("extrude", 0, limits::atlasRim);
    TILESTRIDE_CHECK(extrude);
    if (call.parser.isSet("atlas") || *padding || *extrude)
        target.atlas = {qRound(padding->value_or(0)), qRound(extrude->value_or(0))};
    if (target.atlas && !format->hasAtlas)
        return misuse(fmt(Tr::tr("the format %1 refers to no atlas; use --format baked"), format->id));
    target.allLevels = call.parser.isSet("all") || format->isGameFolder;
    target.forEngines = call.parser.isSet("for-engines") && format->writeForEngines;
    if (call.parser.isSet("for-engines") && !format->writeForEngines && !format->isCut && !format->isGameFolder)
        return misuse(fmt(Tr::tr("--for-engines is for the formats tmx and tmj, not %1"), format->id));
    if (target.allLevels && call.parser.isSet("level"))
        return misuse(Tr::tr("this export takes every level, so leave out --level"));
    if (target.allLevels && QFileInfo(target.path).isFile())
        return misuse(fmt(Tr::tr("this export fills a folder, and “%1” is a file"), *output));
    return target;
}

/// Whether a file is exported to the format that its own name stands for, with no part of it chosen. All of its text
/// is then kept, though it may hold more levels than that format reads.
bool isCopiedWhole(const Invocation& call, const MapFormat& format)
{
    const QStringList inputs = call.inputs;
    return inputs.size() == 1 && !call.parser.isSet("level") && !call.parser.isSet("grid") && format.ownsName &&
           format.ownsName(inputs.first());
}

Result<WritePlan> planTarget(const Invocation& call, const Project& project, ExportTarget target)
{
    const MapFormat& format = *formatNamed(target.format);
    const auto level = call.level(project);
    TILESTRIDE_CHECK(level);
    if (!target.allLevels)
        target.path = exportPathOf(call.parser.value("o"), format, project.levels[*level]);
    Project exported = project;
    if (format.holdsProject && call.parser.isSet("level")) {
        exported.levels.removeIf([&](const Level& other) { return other.id != *level; });
        exported.startLevel = *level;
        handOverSharedTexts(exported, project);
    }
    auto plan = planExport(exported, *level, target);
    if (plan && call.parser.isSet("remember"))
        rememberExport(plan->project, *level, target);
    return plan;
}

/// Without a target, it writes those that the project remembers. Gives how many files it changed.
Result<qsizetype> exportOnce(const Invocation& call, const Project& project, const std::optional<ExportTarget>& target)
{
    if (!target && rememberedExports(project).empty())
        return misuse(Tr::tr("give --format and -o, since no target is remembered"));
    const auto plan =
        call.atLength([&] { return target ? planTarget(call, project, *target) : planRememberedExports(project); });
    TILESTRIDE_CHECK(plan);
    TILESTRIDE_CHECK(checkOutputs(*plan, call.source()));
    // A sheet that is being saved must not cost a running game its art.
    if (const auto lack = std::ranges::find(plan->losses, "sheet-missing", &Problem::code);
        call.parser.isSet("watch") && lack != plan->losses.end())
        return fail(lack->code, Tr::tr("nothing is exported until its art can be read"), lack->file);
    for (Problem loss : plan->losses) {
        if (loss.code == "needs-legend")
            loss.message += Tr::tr("; --write-legend writes one");
        call.report({loss});
    }
    const auto changes = [&](const FileContent& file) {
        return call.parser.isSet("watch") && readFile(file.path) != file.bytes;
    };
    const qsizetype changed = std::ranges::count_if(plan->files, changes);
    TILESTRIDE_CHECK(writeFiles(plan->files));
    // A tile keeps the key that it was given, so that the next export agrees with this one. While watching, the
    // project is another program's to write.
    const QString input = call.inputs.first();
    if (!isProjectName(input) || plan->project == plan->madeFrom || call.parser.isSet("watch"))
        return changed;
    const Status kept = writeProject(plan->project, absolutePath(input), project);
    if (!kept && call.parser.isSet("remember"))
        return fail(kept.error());
    if (!kept)
        call.report({{"keys-not-kept",
                      fmt(Tr::tr("the new keys were not kept: %1"), kept.error().message),
                      input,
                      0,
                      {},
                      Severity::Warning}});
    return changed;
}

/// Runs until the program is ended. A save that cannot be read or exported is reported, and the next one is awaited.
void exportOnEachSave(const Invocation& call, const Project& first, const std::function<Result<Loaded>()>& load,
                      const std::optional<ExportTarget>& target)
{
    FileWatcher watcher;
    const auto exportAndTell = [&](const Project& project) {
        watcher.watch(pathsInUse(project, call.source()));
        if (const auto changed = withinMemory([&] { return exportOnce(call, project, target); }))
            call.out << counted(*changed, Tr::tr("Exported: %1 file changed."), Tr::tr("Exported: %1 files changed."))
                     << Qt::endl;
        else
            call.report({changed.error()});
    };
    QObject::connect(&watcher, &FileWatcher::changed, [&] {
        watcher.accept();
        const auto loaded = load();
        loaded ? exportAndTell(loaded->project) : call.report({loaded.error()});
    });
    exportAndTell(first);
    QEventLoop().exec();
}

Result<Outcome> runExport(const Invocation& call)
{
    const QStringList ofTargets{"format",       "o",     "all",     "for-engines", "remember",
                                "write-legend", "atlas", "padding", "extrude",     "level"};
    const bool isProject = isProjectName(call.inputs.value(0));
    std::optional<ExportTarget> target;
    if (!isProject ||
        std::ranges::any_of(ofTargets, [&](const QString& option) { return call.parser.isSet(option); })) {
        const auto given = targetOf(call);
        TILESTRIDE_CHECK(given);
        target = *given;
    }
    if (call.parser.isSet("remember") && (!isProject || call.parser.isSet("watch")))
        return misuse(isProject ? Tr::tr("give --remember once, and then --watch alone")
                                : Tr::tr("only a project can remember a target"));
    if (call.parser.isSet("remember") && call.parser.isSet("level") && formatNamed(target->format)->holdsProject)
        return misuse(Tr::tr("a remembered target of this format has every level, so leave out --level"));
    const auto load = [&] {
        const bool isCopy = target && !target->allLevels && isCopiedWhole(call, *formatNamed(target->format));
        return call.load(false, isCopy ? target->format : QString());
    };
    const auto loaded = load();
    TILESTRIDE_CHECK(loaded);
    if (call.parser.isSet("watch") && (target || !rememberedExports(loaded->project).empty()))
        exportOnEachSave(call, loaded->project, load, target);
    else
        TILESTRIDE_CHECK(exportOnce(call, loaded->project, target));
    return Success;
}

} // namespace

Command exportCommand()
{
    return {"export",
            "INPUT... [--format FORMAT -o OUT]",
            Tr::tr("Writes levels in a game's format, or else to the targets that a project remembers."),
            {{"format", fmt(Tr::tr("One of %1."), formatIds().join(", ")), "FORMAT"},
             {{"o", "output"},
              Tr::tr("The file, or a folder if it ends in a slash. For png, a folder gets an image for each layer and "
                     "legend.json."),
              "OUT"},
             {"all", Tr::tr("Writes every level into the folder OUT, as LEVEL.SUFFIX.")},
             {"for-engines", Tr::tr("Makes a tmx or tmj map that Phaser, Excalibur and other engines load as it is.")},
             {"remember", Tr::tr("Adds this target to those that the project remembers.")},
             {"watch", Tr::tr("Keeps running, and exports again whenever the input or its art is saved.")},
             {"write-legend", Tr::tr("Also writes a legend file beside the map, with what the format cannot hold.")},
             {"atlas", Tr::tr("Packs the sprites in use into one image, and refers to that.")},
             {"padding", Tr::tr("Clear pixels between the atlas's sprites."), "PIXELS"},
             {"extrude", Tr::tr("Repeats the rim of each of the atlas's sprites."), "PIXELS"}},
            runExport};
}

} // namespace tilestride
