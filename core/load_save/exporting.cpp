#include "core/load_save/exporting.h"

#include "core/base/paths.h"
#include "core/formats/keyed/spelling.h"
#include "core/images/images.h"
#include "core/load_save/reading.h"
#include "core/model/blank_tile.h"

#include <QFileInfo>
#include <QSet>

namespace tilestride {
namespace {

/// Runs a format's writer. Afterwards `kept` has the keys that were handed out, and the result has the level as
/// written.
Result<Writing> runWriter(Project& kept, LevelId level, const MapFormat& format, const ExportTarget& target,
                          bool inPlace)
{
    Writing writing{kept, kept.levels[level], target, {}, inPlace};
    if (writing.level.origin.format == format.id)
        writing.layout = writing.level.origin.layout;
    std::optional<Spelling> spelling;
    if (format.keys) {
        spelling.emplace(kept, level, format);
        writing.project = spelling->project();
        writing.level = spelling->level();
        writing.blankKey = [&] { return spelling->blankKey(); };
    }
    TILESTRIDE_CHECK(format.write(writing));
    writing.blankKey = nullptr;
    if (spelling) {
        kept = spelling->kept();
        writing.project = spelling->project();
        writing.losses.insert(writing.losses.begin(), spelling->losses().begin(), spelling->losses().end());
    }
    for (Problem& loss : writing.losses)
        loss.file = target.path;
    return writing;
}

/// Whether a tile of the level has a name that someone chose, rather than one made from a key.
bool hasNamedTiles(const Project& project, const Level& level)
{
    const auto isNamed = [](const Tile& tile) {
        return std::ranges::none_of(keyKinds, [&](KeyKind kind) {
            return tile.keys[kind] && tile.name == nameFromKey(kind, *tile.keys[kind]);
        });
    };
    return std::ranges::any_of(legendsOf(level),
                               [&](LegendId id) { return project.legends[id].tiles.findIf(isNamed) != nullptr; });
}

/// What `level` has, and its written form would keep only with a legend file.
QStringList onlyInALegend(const Writing& writing, const Project& project, const Level& level)
{
    QStringList found;
    const auto note = [&](bool has, const char* what) {
        if (has && !found.contains(tr(what)))
            found << tr(what);
    };
    note(hasNamedTiles(project, level), QT_TR_NOOP("tile names"));
    const bool directives = writing.holdsBasics;
    const LevelSettings& settings = level.settings;
    const LevelSettings usual;
    QSet<SheetId> sheets;
    bool anyOfTileSize = false;
    for (const LegendId id : legendsOf(writing.level)) {
        const Legend& legend = writing.project.legends[id];
        for (const Tile& tile : legend.tiles) {
            const Sprite* plain = writing.project.sprites.find(onlySprite(tile));
            const bool rectangle =
                directives && plain && plain->frames.size() == 1 && !plain->size && plain->offset.isNull();
            if (rectangle) {
                sheets.insert(plain->frames.front().sheet);
                anyOfTileSize |= plain->frames.front().rect.size() == settings.tileSize;
            }
            note((tile.looks && !tile.looks->empty() && !rectangle) || sheets.size() > 1, QT_TR_NOOP("art"));
            note(tile.passage != Passage::Unset && !(directives && tile.passage == Passage::Blocked),
                 QT_TR_NOOP("passage"));
            note(tile.role != Role::None, QT_TR_NOOP("roles"));
            note(!tile.properties.empty(), QT_TR_NOOP("the tiles' properties"));
            note(tile.exit && !directives, QT_TR_NOOP("doors"));
        }
        note(!legend.transitions.empty(), QT_TR_NOOP("transitions"));
    }
    note(settings.start && !directives, QT_TR_NOOP("the start"));
    note(settings.movement != usual.movement || settings.tuning != usual.tuning, QT_TR_NOOP("the movement"));
    note(sheets.isEmpty() ? settings.tileSize != usual.tileSize : !anyOfTileSize, QT_TR_NOOP("the tile size"));
    note(settings.viewport != usual.viewport || settings.camera != usual.camera, QT_TR_NOOP("the viewport and camera"));
    note(settings.background.has_value(), QT_TR_NOOP("the background"));
    for (const Layer& layer : effectiveTileLayers(level.layers))
        note(!layer.visible || layer.aboveHero || layer.opacity < 1 || !layer.offset.isNull() || layer.solid ||
                 layer.tint || layer.parallax != QPointF(1, 1),
             QT_TR_NOOP("layer settings"));
    return found;
}

LegendExtras extrasOf(const Level& level, const QMap<LayerId, QString>& layerFiles)
{
    const Origin& origin = level.origin;
    const QString natural = origin.legendFile.isEmpty() ? stemOf(origin.path) : fileNameOf(folderOf(origin.legendFile));
    const bool oneFile =
        layerFiles.values() == QStringList{origin.path} && layerFiles.contains(level.layers.front().id);
    return {level.name == natural ? QString() : level.name, {}, oneFile ? QMap<LayerId, QString>() : layerFiles};
}

/// All that a level says beyond its cells, in a form that is the same for two levels that say the same.
QByteArray comparableLegendText(Project project, Level level, const QMap<LayerId, QString>& layerFiles)
{
    level.layers = effectiveTileLayers(level.layers);
    for (const LegendId id : legendsOf(level)) {
        std::vector<Tile> tiles;
        for (const Tile& tile : project.legends[id].tiles)
            if (!isBareKey(tile))
                tiles.push_back(tile);
        std::ranges::sort(tiles, {}, [](const Tile& tile) { return tile.keys.byKind; });
        Table<Tile>& sorted = project.legends.edit(id).tiles = {};
        for (const Tile& tile : tiles)
            sorted.add(tile);
    }
    return legendText(project, level, folderOf(level.origin.path), extrasOf(level, layerFiles));
}

QString legendFileOf(const Origin& origin)
{
    return origin.legendFile.isEmpty() ? legendBeside(origin.path) : origin.legendFile;
}

bool isUntouched(const Project& project, const Level& level, const Project& saved)
{
    const Level* before = saved.levels.find(level.id);
    return before && *before == level && project.sheets == saved.sheets && project.sprites == saved.sprites &&
           project.hero == saved.hero && project.objectTypes == saved.objectTypes &&
           std::ranges::all_of(legendsOf(level), [&](LegendId id) { return project.legends[id] == saved.legends[id]; });
}

/// Whether a map that is about to be written, once it is opened again, says all that `legend` does.
bool readsBackAs(const QByteArray& legend, const QString& path, const Writing& written, const MapFormat& format)
{
    const auto again = readInputs({path}, {.followDoors = false, .unwritten = written.files});
    if (!again)
        return false;
    const Level& reread = again->project.levels.at(0);
    return reread.origin.format == format.id &&
           legend == comparableLegendText(again->project, reread, reread.origin.layerFiles);
}

/// Adds the legend file if the map, opened again without it, would say something else than the level does.
void addLegendIfNeeded(Writing& written, const MapFormat& format, const Project& saved)
{
    const Level& level = written.level;
    const Origin& origin = level.origin;
    const QByteArray legend = comparableLegendText(written.project, level, written.layerFiles);
    const Level* before = saved.levels.find(level.id);
    const auto newMap = std::ranges::find(written.files, origin.path, &FileContent::path);
    const bool readsAsOther = newMap != written.files.end() && detectFormat(*newMap) != &format;
    if (before && !readsAsOther && legend == comparableLegendText(saved, *before, before->origin.layerFiles))
        return;
    if (readsBackAs(legend, origin.legendFile.isEmpty() ? origin.path : origin.legendFile, written, format))
        return;
    LegendExtras extras = extrasOf(level, written.layerFiles);
    extras.format = readsAsOther ? format.id : QString();
    const QString path = legendFileOf(origin);
    written.files.push_back({path, legendText(written.project, level, folderOf(path), extras)});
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

Result<WritePlan> planExport(const Project& project, LevelId level, const ExportTarget& target)
{
    const MapFormat* named = formatNamed(target.format);
    if (!named)
        return fail("unknown-format", fmt(tr("there is no format “%1”"), target.format), target.path);
    MapFormat format = *named;
    const bool toFolder = format.hasLayers && format.keys && !isImageName(target.path);
    format.hasLayers = toFolder;
    WritePlan plan{.project = project};
    auto written = runWriter(plan.project, level, format, target, false);
    TILESTRIDE_CHECK(written);
    plan.files = written->files;
    plan.losses = written->losses;
    if (!format.keys)
        return plan;

    const auto detected = toFolder || plan.files.empty() ? named : detectFormat(plan.files.front());
    const bool readsAsOther = detected != named;
    if (toFolder || target.withLegend) {
        const QString path = toFolder ? target.path + "/legend.json" : legendBeside(target.path);
        LegendExtras extras{.format = readsAsOther ? format.id : QString()};
        for (const Layer& layer : written->level.layers)
            if (const QString file = written->layerFiles.value(layer.id); toFolder && stemOf(file) != layer.name)
                extras.layerFiles[layer.id] = file;
        plan.files.push_back({path, legendText(written->project, written->level, folderOf(path), extras)});
        return plan;
    }
    const bool builtIn =
        !format.defaultLegend.isEmpty() &&
        readsBackAs(comparableLegendText(written->project, written->level, {}), target.path, *written, format);
    if (const QStringList lost = onlyInALegend(*written, project, project.levels[level]); !lost.isEmpty() && !builtIn)
        warn(plan.losses,
             {"needs-legend", fmt(tr("only a legend file beside the map keeps: %1"), lost.join(", ")), target.path});
    if (readsAsOther)
        warn(plan.losses,
             {"needs-legend",
              fmt(tr("without a legend file beside it, the map does not show that its format is %1"), format.id),
              target.path});
    return plan;
}

Result<WritePlan> planRememberedExports(const Project& project)
{
    WritePlan all{.project = project};
    for (const Level& level : project.levels) {
        for (const ExportTarget& target : level.exports) {
            const auto plan = planExport(all.project, level.id, target);
            TILESTRIDE_CHECK(plan);
            all.files.insert(all.files.end(), plan->files.begin(), plan->files.end());
            append(all.losses, plan->losses);
            all.project = plan->project;
        }
    }
    return all;
}

Result<WritePlan> planSaveInPlace(const Project& project, const Project& saved)
{
    WritePlan plan{.project = project};
    TILESTRIDE_CHECK(findHomes(plan.project));
    const Project housed = plan.project;
    for (const Level& level : housed.levels) {
        if (isUntouched(housed, level, saved))
            continue;
        const MapFormat& format = *formatNamed(level.origin.format);
        auto written = runWriter(plan.project, level.id, format, {format.id, level.origin.path}, true);
        TILESTRIDE_CHECK(written);
        if (written->layerFiles != level.origin.layerFiles)
            plan.project.levels.edit(level.id).origin.layerFiles = written->layerFiles;
        if (format.keys)
            addLegendIfNeeded(*written, format, saved);
        plan.files.insert(plan.files.end(), written->files.begin(), written->files.end());
        append(plan.losses, written->losses);
    }
    return plan;
}

QStringList originFiles(const Level& level)
{
    if (level.origin.path.isEmpty())
        return {};
    QStringList files = QStringList{level.origin.path, legendFileOf(level.origin)} + level.origin.layerFiles.values();
    files.removeDuplicates();
    return files;
}

} // namespace tilestride
