#include "core/load_save/saving_in_place.h"

#include "core/base/paths.h"
#include "core/load_save/spare_art.h"
#include "core/load_save/used_files.h"
#include "core/load_save/writing_level.h"
#include "core/model/shared_files.h"

namespace tilestride {
namespace {

bool isUntouched(const Project& project, const Level& level, const Project& saved)
{
    const Level* before = saved.levels.find(level.id);
    return before && *before == level && project.sheets == saved.sheets && project.sprites == saved.sprites &&
           project.hero == saved.hero && project.ruleSets == saved.ruleSets &&
           project.objectTypes == saved.objectTypes &&
           std::ranges::all_of(legendsOf(level), [&](LegendId id) { return project.legends[id] == saved.legends[id]; });
}

std::vector<Sheet> sheetsAmong(const Project& project, const SpareArt& art)
{
    std::vector<Sheet> sheets;
    for (const SheetId id : art.sheets)
        sheets.push_back(project.sheets[id]);
    return sheets;
}

/// Whether tiles that were saved have changed places in their list.
bool hasReorderedTiles(const Project& project, const Level& level, const Project& saved)
{
    return std::ranges::any_of(legendsOf(level), [&](LegendId id) {
        const Legend* before = saved.legends.find(id);
        std::vector<int> positions;
        for (const Tile& tile : project.legends[id].tiles)
            if (before && before->tiles.find(tile.id))
                positions.push_back(before->tiles.positionOf(tile.id));
        return !std::ranges::is_sorted(positions);
    });
}

/// Whether the map, opened again with the legend file that is there now or with none, would say something else than the
/// level does.
bool saysSomethingNew(const Writing& written, const MapFormat& format, const Project& saved, bool readsAsOther)
{
    const Origin& origin = written.level.origin;
    const QByteArray legend = comparableLegendText(written.project, written.level, written.layerFiles);
    const Level* before = saved.levels.find(written.level.id);
    if (before && !readsAsOther && !origin.layout.contains("@choice") &&
        legend == comparableLegendText(saved, *before, before->origin.layerFiles))
        return false;
    return !readsBackAs(legend, origin.legendFile.isEmpty() ? origin.path : origin.legendFile, written, format);
}

void addLegendIfNeeded(Writing& written, const MapFormat& format, const Project& saved, const QStringList& anyway)
{
    const Level& level = written.level;
    const QString path = legendFileOf(level.origin);
    const auto newMap = std::ranges::find(written.files, level.origin.path, &FileContent::path);
    const bool readsAsOther = newMap != written.files.end() && detectFormat(*newMap) != formatNamed(format.id);
    const Level* before = saved.levels.find(level.id);
    const auto spareArt = [&] { return spareArtOf(written.project, level, saved, path); };
    const auto hasOtherSpareSheets = [&] {
        return sheetsAmong(written.project, spareArt()) !=
               (before ? sheetsAmong(saved, spareArtOf(saved, *before, saved, path)) : std::vector<Sheet>());
    };
    if (!anyway.contains(path) && !saysSomethingNew(written, format, saved, readsAsOther) && !hasOtherSpareSheets() &&
        !hasReorderedTiles(written.project, level, saved))
        return;
    LegendExtras extras = legendExtrasOf(written.project, level, written.layerFiles);
    extras.format = readsAsOther ? format.id : QString();
    extras.spare = spareArt();
    written.files.push_back({path, legendText(written.project, level, folderOf(path), extras)});
}

/// What belongs to no level, and so to no map's file.
void nameLossesOfProject(WritePlan& plan, const Project& saved)
{
    const Project& project = plan.project;
    const MapFormat* format = formatNamed(project.levels.at(0).origin.format);
    const bool isOneFile = format && format->holdsProject;
    QStringList parts;
    if (!project.stamps.isEmpty())
        parts << Tr::tr("stored stamps");
    if (!project.prefabs.empty())
        parts << Tr::tr("prefabs");
    if (!project.enums.empty() && !isOneFile)
        parts << Tr::tr("enums");

    if (project.exportOnSave)
        parts << Tr::tr("exporting on save");
    if (!project.exports.empty())
        parts << nameOf(Feature::ExportTargets);
    if (!project.gameCommand.isEmpty())
        parts << Tr::tr("the command that runs the game");
    if (project.startLevel != project.levels.at(0).id && !isOneFile)
        parts << Tr::tr("the level that the game starts in");
    if (!parts.isEmpty())
        plan.losses.push_back(onlyAProjectKeeps(parts, project.levels.at(0).origin.path));
    for (const Level& level : saved.levels)
        if (!project.levels.find(level.id) && levelsOfSameFile(project, level).empty())
            warn(plan.losses,
                 {"file-left", fmt(Tr::tr("“%1” was deleted here, but its file is left as it is"), level.name),
                  level.origin.path});
}

/// A new level goes where the format of the others has a place for it.
Status findHomes(Project& project, const Project& saved)
{
    const Project before = project;
    const auto offersHomes = [](const Level& level) {
        const MapFormat* format = formatNamed(level.origin.format);
        return format && format->homeBeside;
    };
    const Level* neighbour = before.levels.findIf(offersHomes);
    neighbour = neighbour ? neighbour : saved.levels.findIf(offersHomes);
    for (const Level& level : before.levels) {
        if (formatNamed(level.origin.format))
            continue;
        const std::optional<Origin> home =
            neighbour ? formatNamed(neighbour->origin.format)->homeBeside(*neighbour, level.name) : std::nullopt;
        if (!home)
            return fail("needs-project",
                        fmt(Tr::tr("“%1” has no file of its own; save all levels as a project"), level.name));
        project.levels.edit(level.id).origin = *home;
    }
    return {};
}

/// The files that a save writes whether or not their levels have changed: they also held a level that is now deleted.
QSet<QString> filesOfDeletedLevels(const Project& project, const Project& saved)
{
    QSet<QString> files;
    for (const Level& level : saved.levels)
        if (!project.levels.find(level.id))
            for (const QString& file : originFiles(level))
                files.insert(file);
    return files;
}

/// A file that several levels share is planned once.
void addFiles(std::vector<FileContent>& planned, const std::vector<FileContent>& files)
{
    for (const FileContent& file : files) {
        std::erase_if(planned, [&](const FileContent& earlier) { return earlier.path == file.path; });
        planned.push_back(file);
    }
}

} // namespace

Result<WritePlan> planSaveInPlace(const Project& project, const Project& saved, const QStringList& anyway)
{
    WritePlan plan = WritePlan::of({}, project);
    TILESTRIDE_CHECK(findHomes(plan.project, saved));
    const Project housed = plan.project;
    const QSet<QString> wanted = filesOfDeletedLevels(housed, saved) + QSet<QString>(anyway.begin(), anyway.end());
    const auto isWanted = [&](const QString& file) { return wanted.contains(file); };
    const InPlaceSave save{saved, anyway, plan.files};
    QSet<LevelId> done;
    for (const Level& level : housed.levels) {
        const std::optional<MapFormat> format = formatOfOrigin(level);
        if (!format || done.contains(level.id) ||
            ((format->holdsProject ? housed == saved : isUntouched(housed, level, saved)) &&
             (wanted.isEmpty() || std::ranges::none_of(originFiles(level), isWanted))))
            continue;
        auto written = runWriter(plan.project, level.id, *format, {format->id, level.origin.path}, &save);
        TILESTRIDE_CHECK(written);
        for (const Level& other : written->levels)
            done.insert(other.id);
        if (written->layerFiles != level.origin.layerFiles)
            plan.project.levels.edit(level.id).origin.layerFiles = written->layerFiles;
        if (format->keys)
            addLegendIfNeeded(*written, *format, saved, anyway);
        else if (hasReorderedTiles(housed, level, saved))
            plan.losses.push_back(onlyAProjectKeeps({Tr::tr("the order of the tiles")}, level.origin.path));
        if (format->shareChanges)
            append(plan.losses, format->shareChanges(plan.project, level.id, saved));
        addFiles(plan.files, written->files);
        append(plan.losses, written->losses);
    }
    nameLossesOfProject(plan, saved);
    return plan;
}

void shareChangesOfStep(const Project& before, Project& after)
{
    if (before.legends == after.legends)
        return;
    const Project edited = after;
    const auto isChanged = [&](LegendId id) {
        return before.legends.find(id) && before.legends[id] != edited.legends[id];
    };
    for (const Level& level : edited.levels)
        if (const MapFormat* format = formatNamed(level.origin.format);
            format && format->shareChanges && std::ranges::any_of(legendsOf(level), isChanged))
            format->shareChanges(after, level.id, before);
}

} // namespace tilestride
