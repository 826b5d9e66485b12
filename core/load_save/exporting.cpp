#include "core/load_save/exporting.h"

#include "core/base/paths.h"
#include "core/formats/level_files.h"
#include "core/images/images.h"
#include "core/load_save/used_files.h"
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
            return fail(
                "file-in-use",
                Tr::tr("this belongs with the images that were read, so it is not written over; give another name"),
                file.path);
        plan.ownFiles << file.path;
    }
    return {};
}

Result<WritePlan> planLevel(const Project& project, LevelId level, const ExportTarget& target,
                            const QHash<LevelId, QString>& otherFiles = {})
{
    const MapFormat* named = formatNamed(target.format);
    if (!named)
        return fail("unknown-format", fmt(Tr::tr("there is no format “%1”"), target.format), target.path);
    if (!named->isExported)
        return fail("unknown-format", fmt(Tr::tr("a %1 is only saved where it was opened"), named->title), target.path);
    const Level& exported = project.levels[level];
    MapFormat format = exported.origin.format == named->id ? formatOfOrigin(exported).value_or(*named) : *named;
    if (target.forEngines && format.writeForEngines) {
        format.write = format.writeForEngines;
        format.isCut = true;
    }
    const bool toFolder = format.fillsFolder && !isImageName(target.path);
    if (format.hasLayerFiles)
        format.hasLayers = toFolder;
    WritePlan plan = WritePlan::of({}, project);
    auto written = runWriter(plan.project, level, format, target, nullptr, otherFiles);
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
        warn(plan.losses, {"needs-legend", fmt(Tr::tr("only a legend file beside the map keeps: %1"), lost.join(", ")),
                           target.path});
    if (readsAsOther)
        warn(plan.losses,
             {"needs-legend",
              fmt(Tr::tr("without a legend file beside it, the map does not show that its format is %1"), format.id),
              target.path});
    return plan;
}

void addPlan(WritePlan& all, const WritePlan& part)
{
    all.files.insert(all.files.end(), part.files.begin(), part.files.end());
    append(all.losses, part.losses);
    all.ownFiles << part.ownFiles;
    all.project = part.project;
}

/// What several levels lose alike is said once, of their folder.
Problems withoutRepeats(const Problems& losses, const QString& folder)
{
    Problems distinct;
    QHash<QString, std::size_t> positions;
    for (const Problem& loss : losses) {
        if (!loss.cell && positions.contains(loss.message)) {
            distinct[positions[loss.message]].file = folder;
            continue;
        }
        positions[loss.message] = distinct.size();
        distinct.push_back(loss);
    }
    // One list of what only a project keeps may be the end of another.
    Problems lists = distinct;
    std::erase_if(lists, [&](const Problem& loss) { return loss.code != "needs-project" || loss.file != folder; });
    std::erase_if(distinct, [&](const Problem& loss) {
        return loss.code == "needs-project" && std::ranges::any_of(lists, [&](const Problem& longer) {
                   return longer.message.endsWith(", " + loss.message.section(": ", 1));
               });
    });
    return distinct;
}

/// A level may be exported over the map that it was imported from, but not by a name that nobody typed, and not in a
/// form that cannot be edited.
Status checkSparesOrigins(const WritePlan& plan, const MapFormat& format, const ExportTarget& target)
{
    const bool isOneWay = format.isCut || format.isGameFolder || target.forEngines;
    QHash<QString, QString> levelsByFile;
    for (const Level& level : plan.madeFrom.levels)
        if (isOneWay || (target.allLevels && level.origin.format != format.id))
            for (const QString& file : originFiles(level))
                if (QFileInfo::exists(file))
                    levelsByFile[realPath(file)] = level.name;
    for (const FileContent& file : levelsByFile.isEmpty() ? std::vector<FileContent>() : plan.files)
        if (const auto level = levelsByFile.constFind(realPath(file.path)); level != levelsByFile.constEnd())
            return fail("file-in-use",
                        fmt(Tr::tr("“%1” came from this file, so it is not written over; export elsewhere"), *level),
                        file.path);
    return {};
}

Result<WritePlan> planAllLevels(const Project& project, const MapFormat& format, ExportTarget target)
{
    const QString folder = target.path;
    const QHash<LevelId, QString> files = filesOfLevels(project, folder, format.suffixes.first());
    WritePlan all = WritePlan::of({}, project);
    for (const Level& level : project.levels) {
        const ProgressPart part(project.levels.positionOf(level.id), project.levels.size());
        if (format.holdsProject && level.id != project.startLevel)
            continue;
        target.path = files[level.id];
        const auto plan = planLevel(all.project, level.id, target, files);
        TILESTRIDE_CHECK(plan);
        addPlan(all, *plan);
    }
    all.losses = withoutRepeats(all.losses, folder);
    return all;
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
    auto plan = format && target.allLevels && !format->isGameFolder ? planAllLevels(spelled, *format, target)
                                                                    : planLevel(spelled, level, target);
    if (plan)
        TILESTRIDE_CHECK(checkSparesOrigins(*plan, *format, target));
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

std::vector<std::pair<LevelId, ExportTarget>> rememberedExports(const Project& project)
{
    std::vector<std::pair<LevelId, ExportTarget>> targets;
    for (const ExportTarget& target : project.exports)
        targets.emplace_back(project.startLevel, target);
    for (const Level& level : project.levels)
        for (const ExportTarget& target : level.exports)
            targets.emplace_back(level.id, target);
    return targets;
}

Result<WritePlan> planRememberedExports(const Project& project)
{
    WritePlan all = WritePlan::of({}, project);
    for (const auto& [level, target] : rememberedExports(project)) {
        const auto plan = planExport(all.project, level, target);
        TILESTRIDE_CHECK(plan);
        addPlan(all, *plan);
    }
    return all;
}

} // namespace tilestride
