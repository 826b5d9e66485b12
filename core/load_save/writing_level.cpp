#include "core/load_save/writing_level.h"

#include "core/base/paths.h"
#include "core/formats/keyed/spelling.h"
#include "core/load_save/reading.h"
#include "core/model/blank_tile.h"
#include "core/model/shared_files.h"
#include "core/resolve/plain_layers.h"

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
        source && source->foreignParts && source->foreignParts != format.foreignParts)
        parts << source->foreignParts(level);
    if (!parts.isEmpty())
        writing.losses.push_back(onlyAProjectKeeps(parts, {}));
    for (Problem& loss : writing.losses)
        loss.file = loss.file.isEmpty() ? writing.target.path : loss.file;
}

bool hasSameRules(const Level& level, const Level& other)
{
    return std::ranges::equal(looseRuleLayers(level.layers), looseRuleLayers(other.layers),
                              [](LooseRuleLayer one, const LooseRuleLayer& another) {
                                  one.layer.id = another.layer.id;
                                  return one == another;
                              });
}

/// Spells each level with the tiles that those before it have made, so that one legend serves them all. Gives
/// the rule layers of that legend.
std::vector<LooseRuleLayer> spellAllLevels(Project& kept, Writing& writing, const MapFormat& format)
{
    std::vector<LooseRuleLayer> rules;
    const Project before = kept;
    const Level& lead = *levelsWrittenWith(before, writing.level).front();
    for (const Level* level : levelsOfSameFile(before, lead)) {
        const Spelling spelling(writing.project, level->id, format);
        writing.project = spelling.project();
        writing.levels.push_back(spelling.level());
        if (level == &lead) {
            writing.level = spelling.level();
            rules = spelling.ruleLayers();
        } else if (!hasSameRules(*level, lead)) {
            warn(writing.losses,
                 {"not-held", fmt(Tr::tr("the levels of one file share their rule layers, so “%1” gets those of “%2”"),
                                  level->name, lead.name)});
        }
        if (spelling.level().derivedKeys != level->derivedKeys)
            kept.levels.edit(level->id).derivedKeys = spelling.level().derivedKeys;
        for (const Problem& loss : spelling.losses())
            if (std::ranges::count(writing.losses, loss) == 0)
                writing.losses.push_back(loss);
        writing.lacking.merge(featuresOfLevel(before, *level));
    }
    for (const Legend& legend : before.legends)
        for (const Tile& tile : legend.tiles)
            if (const Keys& keys = writing.project.legends[legend.id].tiles[tile.id].keys; keys != tile.keys)
                kept.legends.edit(legend.id).tiles.edit(tile.id).keys = keys;
    return rules;
}

Status bakeDerivedLayers(Writing& writing, const MapFormat& format)
{
    const bool hadRules = !ruleLayers(writing.level.layers).empty();
    const QStringList reordered = makeLayersPlain(writing.project, writing.level.id);
    writing.level = writing.project.levels[writing.level.id];
    if (!reordered.isEmpty())
        warn(writing.losses, {"not-held", fmt(Tr::tr("so many sprites overlap that some change their order, on: %1"),
                                              reordered.join(", "))});
    if (!format.holds.contains(Feature::LayerCells))
        for (const Layer* layer : tileLayers(writing.level.layers))
            if (layer->tiles()->cellSize)
                writing.lacking.insert(Feature::LayerCells);
    // What is written has to open again.
    return hadRules && format.read ? checkPlainLayers(writing.level) : Status();
}

Result<Writing> runWriterOfProject(Project& kept, Writing writing, const MapFormat& format)
{
    std::set<std::vector<LegendId>> seen;
    for (const Level& level : kept.levels) {
        writing.levels.push_back(level);
        writing.lacking.merge(featuresOfLevel(kept, level));
        if (seen.insert(legendsOf(level)).second)
            writing.lacking.merge(featuresOfTiles(kept, level));
    }
    std::erase_if(writing.lacking, [&](Feature feature) { return format.holds.contains(feature); });
    TILESTRIDE_CHECK(format.write(writing));
    std::erase_if(writing.lacking, [&](Feature feature) { return !writing.inPlace && onlyServesEditing(feature); });
    nameWhatIsLost(writing, format, writing.level);
    if (writing.inPlace)
        kept = writing.project;
    return writing;
}

} // namespace

Result<Writing> runWriter(Project& kept, LevelId level, const MapFormat& format, const ExportTarget& target,
                          const InPlaceSave* inPlace, const QHash<LevelId, QString>& otherFiles)
{
    Writing writing{
        .project = kept, .level = kept.levels[level], .target = target, .inPlace = inPlace, .otherFiles = otherFiles};
    if (format.holdsProject || format.isGameFolder)
        return runWriterOfProject(kept, std::move(writing), format);
    if (writing.level.origin.format == format.id)
        writing.layout = writing.level.origin.layout;
    else if (format.writesOnlyItsOwn)
        return fail(
            "does-not-fit",
            fmt(Tr::tr("the format %1 writes a level back into the file that it came from, and “%2” came from no "
                       "such file"),
                format.id, writing.level.name),
            target.path);
    std::optional<Spelling> spelling;
    std::vector<LooseRuleLayer> rules; // Only the legend file has a use for them.
    if (format.hasManyLevels) {
        rules = spellAllLevels(kept, writing, format);
    } else if (format.keys) {
        spelling.emplace(kept, level, format);
        writing.project = spelling->project();
        writing.level = spelling->level();
        rules = spelling->ruleLayers();
        writing.blankKey = [&] { return spelling->blankKey(); };
    }
    const Level whole = kept.levels[level];
    writing.lacking.merge(featuresOfLevel(kept, whole));
    writing.lacking.merge(featuresOfTiles(writing.project, writing.level));
    std::erase_if(writing.lacking, [&](Feature feature) {
        return format.holds.contains(feature) || (!inPlace && onlyServesEditing(feature));
    });
    if (!format.keys && !format.isCut)
        TILESTRIDE_CHECK(bakeDerivedLayers(writing, format));
    TILESTRIDE_CHECK(format.write(writing));
    if (format.keys)
        insertRuleLayers(writing.level.layers, rules);
    writing.blankKey = nullptr;
    if (spelling) {
        kept = spelling->kept();
        writing.project = spelling->project();
        writing.losses.insert(writing.losses.begin(), spelling->losses().begin(), spelling->losses().end());
    }
    for (const auto& [id, layout] : writing.layouts.asKeyValueRange()) {
        writing.project.levels.edit(id).origin.layout = layout;
        if (id == writing.level.id)
            writing.level.origin.layout = layout;
        if (inPlace)
            kept.levels.edit(id).origin.layout = layout;
    }
    nameWhatIsLost(writing, format, whole);

    return writing;
}

std::vector<const Level*> levelsWrittenWith(const Project& project, const Level& level)
{
    const MapFormat* format = formatNamed(level.origin.format);
    if (!format || !format->hasManyLevels)
        return {&level};
    std::vector<const Level*> levels = levelsOfSameFile(project, level);
    const auto lead =
        std::ranges::max_element(levels, {}, [](const Level* each) { return tileLayers(each->layers).size(); });
    if (lead != levels.end())
        std::rotate(levels.begin(), lead, lead + 1);
    return levels;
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
            .message = fmt(Tr::tr("only a project keeps: %1"), parts.join(", ")),
            .file = file,
            .severity = Severity::Warning};
}

LegendExtras legendExtrasOf(const Project& project, const Level& level, const QMap<LayerId, QString>& layerFiles)
{
    const Origin& origin = level.origin;
    const QString natural = origin.legendFile.isEmpty() ? stemOf(origin.path) : fileNameOf(folderOf(origin.legendFile));
    // A legend that is named after its map needs no word of where that is.
    const bool oneFile = origin.legendFile.isEmpty() && layerFiles.values() == QStringList{origin.path} &&
                         layerFiles.contains(tileLayers(level.layers).front()->id);
    LegendExtras extras{.name = level.name == natural || origin.layout.contains("title") ? QString() : level.name,
                        .layerFiles = oneFile ? QMap<LayerId, QString>() : layerFiles,
                        .choice = gridChoiceFrom(origin.layout["@choice"])};
    for (const Level* each : levelsWrittenWith(project, level))
        if (const QString title = each->origin.layout["title"].toString();
            !title.isEmpty() && (each->name != title || each->settings != level.settings))
            extras.levels.push_back({title, each->name, each->settings});
    std::ranges::sort(extras.levels, {}, &LevelEntry::title);
    return extras;
}

QByteArray comparableLegendText(Project project, Level level, const QMap<LayerId, QString>& layerFiles)
{
    const std::vector<LooseRuleLayer> rules = looseRuleLayers(level.layers);
    insertRuleLayers(level.layers = effectiveTileLayers(level.layers), rules);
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
    return legendText(project, level, folderOf(level.origin.path), legendExtrasOf(project, level, layerFiles));
}

bool readsBackAs(const QByteArray& legend, const QString& path, const Writing& written, const MapFormat& format)
{
    const auto again = readInputs({path}, {.followDoors = false, .unwritten = written.files});
    if (!again)
        return false;
    const Level& reread = *levelsWrittenWith(again->project, again->project.levels.at(0)).front();
    return reread.origin.format == format.id &&
           legend == comparableLegendText(again->project, reread, reread.origin.layerFiles);
}

} // namespace tilestride
