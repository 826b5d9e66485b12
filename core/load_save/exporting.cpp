#include "core/load_save/exporting.h"

#include "core/base/paths.h"
#include "core/images/images.h"
#include "core/load_save/writing_level.h"
#include "core/resolve/duties.h"

#include <QFileInfo>

namespace tilestride {
namespace {

QStringList ownFilesAmong(const Writing& written, const Level& level)
{
    const Origin& origin = level.origin;
    if (origin.format != written.target.format)
        return {};
    if (origin.layerFiles.isEmpty())
        return realPath(written.target.path) == realPath(origin.path) ? QStringList{origin.path} : QStringList();
    // Several images that are flattened into one of them are not that image again.
    const bool flattened = std::ranges::count(written.losses, "flattened", &Problem::code) > 0;
    QStringList own;
    for (const auto& [layer, file] : origin.layerFiles.asKeyValueRange())
        if (!flattened && written.layerFiles.contains(layer) && realPath(written.layerFiles[layer]) == realPath(file))
            own << file;
    return own;
}

/// Writing the images that a level was read from must not replace those beside them that it was read without.
Status claimOwnFolder(WritePlan& plan, const Origin& origin)
{
    QSet<QString> own{realPath(origin.legendFile)};
    for (const QString& file : std::as_const(plan.ownFiles))
        own.insert(realPath(file));
    for (const FileContent& file : plan.files) {
        if (!own.contains(realPath(file.path)) && QFileInfo::exists(file.path) && readFile(file.path) != file.bytes)
            return fail("file-in-use",
                        tr("this belongs with the images that were read, so it is not written over; give another name"),
                        file.path);
        plan.ownFiles << file.path;
    }
    return {};
}

Result<WritePlan> planExportAsItIs(const Project& project, LevelId level, const ExportTarget& target)
{
    const MapFormat* named = formatNamed(target.format);
    if (!named)
        return fail("unknown-format", fmt(tr("there is no format “%1”"), target.format), target.path);
    if (!named->isExported)
        return fail("unknown-format", fmt(tr("a %1 is only saved where it was opened"), named->title), target.path);
    const Level& exported = project.levels[level];
    MapFormat format = exported.origin.format == named->id ? formatOfOrigin(exported).value_or(*named) : *named;
    const bool toFolder = format.fillsFolder && !isImageName(target.path);
    if (format.hasLayerFiles)
        format.hasLayers = toFolder;
    WritePlan plan = WritePlan::of({}, project);
    auto written = runWriter(plan.project, level, format, target);
    TILESTRIDE_CHECK(written);
    plan.files = written->files;
    plan.losses = written->losses;
    plan.ownFiles = ownFilesAmong(*written, project.levels[level]);
    if (format.holdsProject && !plan.ownFiles.isEmpty())
        plan.ownFiles = plan.paths();
    if (!format.keys)
        return plan;

    const auto detected = toFolder || plan.files.empty() ? named : detectFormat(plan.files.front());
    const bool readsAsOther = detected != named;
    if (toFolder || target.withLegend) {
        const QString path = toFolder ? target.path + "/legend.json" : legendBeside(target.path);
        LegendExtras extras{.format = readsAsOther ? format.id : QString()};
        if (format.hasManyLevels)
            extras.levels = legendExtrasOf(written->project, written->level, {}).levels;
        if (written->level.origin.format == format.id || written->layouts.contains(level))
            extras.choice = gridChoiceFrom(written->level.origin.layout.value("@choice"));
        for (const Layer& layer : written->level.layers)
            if (const QString file = written->layerFiles.value(layer.id); toFolder && stemOf(file) != layer.name)
                extras.layerFiles[layer.id] = file;
        plan.files.push_back({path, legendText(written->project, written->level, folderOf(path), extras)});
        if (plan.ownFiles.isEmpty())
            return plan;
        if (toFolder)
            return claimOwnFolder(plan, project.levels[level].origin).map([&] { return plan; });
        plan.ownFiles << path;
        return plan;
    }
    const bool builtIn =
        !defaultLegendOf(format, target.path).isEmpty() &&
        readsBackAs(comparableLegendText(written->project, written->level, {}), target.path, *written, format);
    if (const QStringList lost = namesOf(written->lacking); !lost.isEmpty() && !builtIn)
        warn(plan.losses,
             {"needs-legend", fmt(tr("only a legend file beside the map keeps: %1"), lost.join(", ")), target.path});
    if (readsAsOther)
        warn(plan.losses,
             {"needs-legend",
              fmt(tr("without a legend file beside it, the map does not show that its format is %1"), format.id),
              target.path});
    return plan;
}

} // namespace

QString exportPathOf(const QString& typed, const MapFormat& format, const Level& level)
{
    const bool fillsAFolder = format.fillsFolder && !isImageName(absolutePath(typed));
    return absolutePath(fillsAFolder ? typed : fileForOutput(typed, level.name, format.suffixes.first()));
}

Result<WritePlan> planExport(const Project& project, LevelId level, const ExportTarget& target)
{
    const MapFormat* format = formatNamed(target.format);
    const Project spelled = format && format->holdsProject ? project : withDutiesSpelledOut(project);
    auto plan = planExportAsItIs(spelled, level, target);
    if (!plan || spelled == project)
        return plan;
    // Editing goes on with the duties, and only takes over the keys that were handed out.
    const Project keyed = std::exchange(plan->project, plan->madeFrom = project);
    plan->project.legends = keyed.legends;
    for (const Level& each : keyed.levels)
        if (each.derivedKeys != project.levels[each.id].derivedKeys)
            plan->project.levels.edit(each.id).derivedKeys = each.derivedKeys;
    return plan;
}

Result<WritePlan> planRememberedExports(const Project& project)
{
    WritePlan all = WritePlan::of({}, project);
    for (const Level& level : project.levels) {
        for (const ExportTarget& target : level.exports) {
            const auto plan = planExport(all.project, level.id, target);
            TILESTRIDE_CHECK(plan);
            all.files.insert(all.files.end(), plan->files.begin(), plan->files.end());
            append(all.losses, plan->losses);
            all.ownFiles << plan->ownFiles;
            all.project = plan->project;
        }
    }
    return all;
}

} // namespace tilestride
