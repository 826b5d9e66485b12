#include "core/load_save/writing_level.h"

#include "core/base/paths.h"
#include "core/formats/keyed/spelling.h"
#include "core/load_save/reading.h"
#include "core/model/blank_tile.h"

namespace tilestride {
namespace {

/// Moves to the losses what no legend file would keep either.
void nameWhatIsLost(Writing& writing, const MapFormat& format, const Level& level)
{
    Features lost = std::exchange(writing.lacking, {});
    for (const Feature feature : format.keys ? featuresOfLegendFiles() : Features())
        if (lost.erase(feature) > 0)
            writing.lacking.insert(feature);
    QStringList parts = namesOf(lost, writing.instead);
    if (const MapFormat* source = formatNamed(level.origin.format);
        source && source->foreignParts && source->read != format.read)
        parts << source->foreignParts(level);
    if (!parts.isEmpty())
        writing.losses.push_back(onlyAProjectKeeps(parts, {}));
}

} // namespace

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
    const Level whole = kept.levels[level];
    writing.lacking = featuresOfLevel(kept, whole);
    writing.lacking.merge(featuresOfTiles(writing.project, writing.level));
    std::erase_if(writing.lacking, [&](Feature feature) {
        return format.holds.contains(feature) || (!inPlace && onlyServesEditing(feature));
    });
    TILESTRIDE_CHECK(format.write(writing));
    writing.blankKey = nullptr;
    if (spelling) {
        kept = spelling->kept();
        writing.project = spelling->project();
        writing.losses.insert(writing.losses.begin(), spelling->losses().begin(), spelling->losses().end());
    }
    nameWhatIsLost(writing, format, whole);
    for (Problem& loss : writing.losses)
        loss.file = target.path;
    return writing;
}

QStringList namesOf(const Features& features, const QMap<Feature, QString>& instead)
{
    QStringList names;
    for (const Feature feature : features)
        names << (instead.contains(feature) ? fmt("%1 (%2)", nameOf(feature), instead[feature]) : nameOf(feature));
    return names;
}

Problem onlyAProjectKeeps(const QStringList& parts, const QString& file)
{
    return {.code = "needs-project",
            .message = fmt(tr("only a project keeps: %1"), parts.join(", ")),
            .file = file,
            .severity = Severity::Warning};
}

LegendExtras legendExtrasOf(const Level& level, const QMap<LayerId, QString>& layerFiles)
{
    const Origin& origin = level.origin;
    const QString natural = origin.legendFile.isEmpty() ? stemOf(origin.path) : fileNameOf(folderOf(origin.legendFile));
    // A legend that is named after its map needs no word of where that is.
    const bool oneFile = origin.legendFile.isEmpty() && layerFiles.values() == QStringList{origin.path} &&
                         layerFiles.contains(level.layers.front().id);
    return {level.name == natural ? QString() : level.name, {}, oneFile ? QMap<LayerId, QString>() : layerFiles};
}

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
    return legendText(project, level, folderOf(level.origin.path), legendExtrasOf(level, layerFiles));
}

bool readsBackAs(const QByteArray& legend, const QString& path, const Writing& written, const MapFormat& format)
{
    const auto again = readInputs({path}, {.followDoors = false, .unwritten = written.files});
    if (!again)
        return false;
    const Level& reread = again->project.levels.at(0);
    return reread.origin.format == format.id &&
           legend == comparableLegendText(again->project, reread, reread.origin.layerFiles);
}

} // namespace tilestride
