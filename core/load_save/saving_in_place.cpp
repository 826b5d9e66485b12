#include "core/load_save/saving_in_place.h"

#include "core/base/paths.h"
#include "core/load_save/spare_art.h"
#include "core/load_save/used_files.h"
#include "core/load_save/writing_level.h"

#include <QFileInfo>

namespace tilestride {
namespace {

bool isUntouched(const Project& project, const Level& level, const Project& saved)
{
    const Level* before = saved.levels.find(level.id);
    return before && *before == level && project.sheets == saved.sheets && project.sprites == saved.sprites &&
           project.hero == saved.hero && project.objectTypes == saved.objectTypes &&
           std::ranges::all_of(legendsOf(level), [&](LegendId id) { return project.legends[id] == saved.legends[id]; });
}

std::vector<Sheet> sheetsAmong(const Project& project, const SpareArt& art)
{
    std::vector<Sheet> sheets;
    for (const SheetId id : art.sheets)
        sheets.push_back(project.sheets[id]);
    return sheets;
}

/// Whether the map, opened again with the legend file that is there now or with none, would say something else than the
/// level does.
bool saysSomethingNew(const Writing& written, const MapFormat& format, const Project& saved, bool readsAsOther)
{
    const Origin& origin = written.level.origin;
    const QByteArray legend = comparableLegendText(written.project, written.level, written.layerFiles);
    const Level* before = saved.levels.find(written.level.id);
    if (before && !readsAsOther && legend == comparableLegendText(saved, *before, before->origin.layerFiles))
        return false;
    return !readsBackAs(legend, origin.legendFile.isEmpty() ? origin.path : origin.legendFile, written, format);
}

void addLegendIfNeeded(Writing& written, const MapFormat& format, const Project& saved, const QStringList& anyway)
{
    const Level& level = written.level;
    const QString path = legendFileOf(level.origin);
    const auto newMap = std::ranges::find(written.files, level.origin.path, &FileContent::path);
    const bool readsAsOther = newMap != written.files.end() && detectFormat(*newMap) != &format;
    const Level* before = saved.levels.find(level.id);
    const auto spareArt = [&] { return spareArtOf(written.project, level, saved, path); };
    const auto hasOtherSpareSheets = [&] {
        return sheetsAmong(written.project, spareArt()) !=
               (before ? sheetsAmong(saved, spareArtOf(saved, *before, saved, path)) : std::vector<Sheet>());
    };
    if (!anyway.contains(path) && !saysSomethingNew(written, format, saved, readsAsOther) && !hasOtherSpareSheets())
        return;
    LegendExtras extras = legendExtrasOf(level, written.layerFiles);
    extras.format = readsAsOther ? format.id : QString();
    extras.spare = spareArt();
    written.files.push_back({path, legendText(written.project, level, folderOf(path), extras)});
}

/// What belongs to no level, and so to no map's file.
void nameLossesOfProject(WritePlan& plan, const Project& saved)
{
    const Project& project = plan.project;
    QStringList parts;
    if (!project.stamps.isEmpty())
        parts << tr("stored stamps");
    if (project.exportOnSave)
        parts << tr("exporting on save");
    if (project.startLevel != project.levels.at(0).id)
        parts << tr("the level that the game starts in");
    if (!parts.isEmpty())
        plan.losses.push_back(onlyAProjectKeeps(parts, project.levels.at(0).origin.path));
    for (const Level& level : saved.levels)
        if (!project.levels.find(level.id))
            warn(plan.losses, {"file-left", fmt(tr("“%1” was deleted here, but its file is left as it is"), level.name),
                               level.origin.path});
}

/// A new level of a set of rooms becomes a room beside them.
Status findHomes(Project& project)
{
    const Project before = project;
    const Level* room = before.levels.findIf([](const Level& level) { return level.origin.format == "room"; });
    for (const Level& level : before.levels) {
        if (formatNamed(level.origin.format))
            continue;
        const QString path =
            room ? fmt("%1/%2.%3", folderOf(room->origin.path), safeFileName(level.name), suffixOf(room->origin.path))
                 : QString();
        if (!room || QFileInfo::exists(path))
            return fail("needs-project",
                        fmt(tr("“%1” has no file of its own; save all levels as a project"), level.name));
        project.levels.edit(level.id).origin = {"room", path, {}, {}, {{"up", room->origin.layout["up"]}}};
    }
    return {};
}

} // namespace

Result<WritePlan> planSaveInPlace(const Project& project, const Project& saved, const QStringList& anyway)
{
    WritePlan plan = WritePlan::of({}, project);
    TILESTRIDE_CHECK(findHomes(plan.project));
    const Project housed = plan.project;
    for (const Level& level : housed.levels) {
        const auto isWanted = [&](const QString& file) { return anyway.contains(file); };
        if (isUntouched(housed, level, saved) && std::ranges::none_of(originFiles(level), isWanted))
            continue;
        const MapFormat& format = *formatNamed(level.origin.format);
        auto written = runWriter(plan.project, level.id, format, {format.id, level.origin.path}, true);
        TILESTRIDE_CHECK(written);
        if (written->layerFiles != level.origin.layerFiles)
            plan.project.levels.edit(level.id).origin.layerFiles = written->layerFiles;
        if (format.keys)
            addLegendIfNeeded(*written, format, saved, anyway);
        plan.files.insert(plan.files.end(), written->files.begin(), written->files.end());
        append(plan.losses, written->losses);
    }
    nameLossesOfProject(plan, saved);
    return plan;
}

} // namespace tilestride
