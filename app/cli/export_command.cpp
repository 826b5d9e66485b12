#include "app/cli/invocation.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/map_format.h"
#include "core/load_save/exporting.h"
#include "core/load_save/used_files.h"
#include "core/model/shared_files.h"

namespace tilestride {
namespace {

Result<ExportTarget> targetOf(const Invocation& call)
{
    const auto output = call.required("o");
    TILESTRIDE_CHECK(output);
    if (isProjectName(*output))
        return misuse(
            fmt(tr("-o names the project “%1”, which an export must not replace; import writes projects"), *output));
    const MapFormat* format = formatNamed(call.parser.value("format"));
    if (!format)
        return misuse(
            fmt(tr("--format takes one of %1, not “%2”"), formatIds().join(", "), call.parser.value("format")));
    ExportTarget target{format->id, absolutePath(*output), call.parser.isSet("write-legend")};
    const auto padding = call.number("padding", 0, limits::atlasRim);
    TILESTRIDE_CHECK(padding);
    const auto extrude = call.number("extrude", 0, limits::atlasRim);
    TILESTRIDE_CHECK(extrude);
    if (call.parser.isSet("atlas") || *padding || *extrude)
        target.atlas = {qRound(padding->value_or(0)), qRound(extrude->value_or(0))};
    if (target.atlas && !format->hasAtlas)
        return misuse(fmt(tr("the format %1 refers to no atlas; use --format baked"), format->id));
    return target;
}

/// Whether a file is exported to the format that its own name stands for, with no part of it chosen. All of its text
/// is then kept, though it may hold more levels than that format reads.
bool isCopiedWhole(const Invocation& call, const MapFormat& format)
{
    const QStringList inputs = call.parser.positionalArguments();
    return inputs.size() == 1 && !call.parser.isSet("level") && !call.parser.isSet("grid") && format.ownsName &&
           format.ownsName(inputs.first());
}

Result<Outcome> runExport(const Invocation& call)
{
    auto target = targetOf(call);
    TILESTRIDE_CHECK(target);
    const MapFormat& format = *formatNamed(target->format);
    const auto loaded = call.load(false, isCopiedWhole(call, format) ? format.id : QString());
    TILESTRIDE_CHECK(loaded);
    const auto plan = call.level(loaded->project).and_then([&](LevelId level) {
        target->path = exportPathOf(call.parser.value("o"), format, loaded->project.levels[level]);
        Project exported = loaded->project;
        if (format.holdsProject && call.parser.isSet("level")) {
            exported.levels.removeIf([level](const Level& other) { return other.id != level; });
            exported.startLevel = level;
            handOverSharedTexts(exported, loaded->project);
        }
        return call.atLength([&] { return planExport(exported, level, *target); });
    });
    TILESTRIDE_CHECK(plan);
    TILESTRIDE_CHECK(checkOutputs(*plan, call.source()));
    for (Problem loss : plan->losses) {
        if (loss.code == "needs-legend")
            loss.message += tr("; --write-legend writes one");
        call.report({loss});
    }
    TILESTRIDE_CHECK(writeFiles(plan->files));
    // A tile keeps the key that it was given, so that the next export agrees with this one.
    if (const QString input = call.parser.positionalArguments().first();
        isProjectName(input) && plan->project != plan->madeFrom)
        if (const Status kept = writeProject(plan->project, absolutePath(input), loaded->project); !kept)
            call.report({{"keys-not-kept",
                          fmt(tr("the new keys were not kept: %1"), kept.error().message),
                          input,
                          0,
                          {},
                          Severity::Warning}});
    return Success;
}

} // namespace

Command exportCommand()
{
    return {"export",
            "INPUT... --format FORMAT -o OUT",
            tr("Writes one level in a game's format, or all of them as an LDtk project."),
            {{"format", fmt(tr("One of %1."), formatIds().join(", ")), "FORMAT"},
             {{"o", "output"},
              tr("The file, or a folder if it ends in a slash. For png, a folder gets an image for each layer and "
                 "legend.json."),
              "OUT"},
             {"write-legend", tr("Also writes a legend file beside the map, with what the format cannot hold.")},
             {"atlas", tr("Packs the sprites in use into one image, and refers to that.")},
             {"padding", tr("Clear pixels between the atlas's sprites."), "PIXELS"},
             {"extrude", tr("Repeats the rim of each of the atlas's sprites."), "PIXELS"}},
            runExport};
}

} // namespace tilestride
