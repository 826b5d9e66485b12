#include "core/formats/ldtk/project_writer.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/ldtk/auto_tiles.h"
#include "core/formats/ldtk/blanks.h"
#include "core/formats/ldtk/derived.h"
#include "core/formats/ldtk/description.h"
#include "core/formats/ldtk/entity_limits.h"
#include "core/formats/ldtk/field_book.h"
#include "core/formats/ldtk/json_merge.h"
#include "core/formats/ldtk/validation.h"
#include "core/model/layer_cells.h"
#include "core/model/reframing.h"
#include "core/model/shared_files.h"
#include <QFileInfo>

namespace tilestride::ldtk {

namespace {

constexpr int mostLimitsNamed = 10;

/// The level that has the texts of the file which most levels came from. Null if there is none.
const Level* keeperOf(const Project& project, const QString& format)
{
    QHash<QString, int> readings;
    for (const Level& level : project.levels)
        ++readings[level.origin.layout[readingKey].toString()];
    const Level* keeper = nullptr;
    const auto shareOf = [&](const Level& level) { return readings.value(level.origin.layout[readingKey].toString()); };
    for (const Level& level : project.levels)
        if (level.origin.format == format && level.origin.layout.contains(sharedTextKey) &&
            (!keeper || shareOf(level) > shareOf(*keeper)))
            keeper = &level;
    return keeper;
}

Json blankRootFor(const Project& project)
{
    const Level& start = project.levels[project.startLevel];
    const bool isPlaced =
        project.levels.findIf([](const Level& level) { return level.settings.place.has_value(); }) != nullptr;
    Json root = blankProject();
    root.set({{"iid", iidFor(start.id.value, 1)},
              {"dummyWorldIid", iidFor(start.id.value, 2)},
              {"worldLayout", isPlaced ? "Free" : "LinearHorizontal"},
              {"defaultLevelWidth", start.sizeInPixels().width()},
              {"defaultLevelHeight", start.sizeInPixels().height()},
              {"defaultGridSize", start.settings.tileSize.width()}});
    return root;
}

/// LDtk has only squares.
Project withSquareCells(Project project, Writing& writing)
{
    const auto isSquare = [](QSize size) { return size.width() == size.height(); };
    for (const Level& before : Table<Level>(project.levels)) {
        const QSize tile = before.settings.tileSize;
        const bool hasOddLayers = std::ranges::any_of(tileLayers(before.layers), [&](const Layer* layer) {
            return layer->tiles()->cellSize && !(isSquare(*layer->tiles()->cellSize) && isSquare(tile));
        });
        if (isSquare(tile) && before.settings.tiling.isSquare() && !hasOddLayers)
            continue;
        Level& level = project.levels.edit(before.id) = withOneCellSize(before);
        level.settings.tileSize = {tile.width(), tile.width()};
        level.settings.tiling = {};
        moveMarks(level, before.lattice(), [](Cell cell) { return cell; });
        for (const auto& [feature, isLost] :
             {std::pair(Feature::LayerCells, hasOddLayers), {Feature::TileSize, !isSquare(tile)}})
            if (isLost)
                writing.lacking.insert(feature);
        const auto hasTransitions = [&](LegendId id) { return !project.legends[id].transitions.empty(); };
        if (before.settings.tiling.shiftsLines() &&
            (!ruleLayers(before.layers).empty() || std::ranges::any_of(legendsOf(before), hasTransitions)))
            warn(writing.losses, {"not-held", fmt(Tr::tr("on squares, the cells of “%1” have other neighbours, so its "
                                                         "rules and transitions draw in other places or not at all"),
                                                  before.name)});
    }
    return project;
}

int highestUidIn(const Json& value)
{
    int highest = value["uid"].whole(-1);
    for (const Json& item : value.items())
        highest = std::max(highest, item.isRecord() ? highestUidIn(item) : -1);
    for (const auto& [key, member] : value.members())
        highest = std::max(highest, key == "layerInstances" ? -1 : highestUidIn(member));
    return highest;
}

void renewAutoTiles(Json& root, const Json& formerRoot, const PlayFacts& facts, const QString& folder)
{
    const Definitions definitions(root, folder);
    const Definitions formerDefinitions(formerRoot, folder);
    AutoTiler tiler(definitions);
    const AutoTiler former(formerDefinitions);
    QHash<int, Json> formerLevels;
    for (const Json& level : formerRoot["levels"].items())
        formerLevels[level["uid"].whole()] = level;
    QHash<std::pair<QString, int>, RuleArithmetic> arithmetics;
    for (const PlayFacts::OfLevel& level : facts.levels)
        for (const PlayFacts::OfLayer& each : level.layers)
            if (each.layer.rules())
                arithmetics[{level.iid, each.uid}] = each.layer.rules()->arithmetic;
    for (Json& level : root.edit("levels").editItems()) {
        const Json unchanged = level;
        for (Json& instance : level.edit("layerInstances").editItems())
            if (definitions.hasRules(definitions.layer(instance["layerDefUid"])))
                if (Json tiles =
                        tiler.tilesFor(unchanged, instance,
                                       arithmetics.value({unchanged["iid"].text(), instance["layerDefUid"].whole()}),
                                       former, formerLevels.value(unchanged["uid"].whole()));
                    tiles != instance["autoLayerTiles"])
                    instance.edit("autoLayerTiles") = std::move(tiles);
    }
}

/// A new level keeps the file that its first save gave it.
void recallLevelFiles(Json& root, const Project& project)
{
    QHash<QString, QString> given;
    for (const Level& level : project.levels)
        given[iidFor(level.id.value, 0)] = level.origin.layout[levelFileKey].toString();
    for (Json& level : root.edit("levels").editItems())
        if (const QString known = given.value(level["iid"].text());
            level["externalRelPath"].isNull() && !known.isEmpty())
            level.edit("externalRelPath") = known;
}

void nameStaleExports(Writing& writing, const Json& root)
{
    QStringList kinds;
    if (root["simplifiedExport"].flag())
        kinds << Tr::tr("the simplified export");
    if (root["exportTiled"].flag())
        kinds << Tr::tr("Tiled maps");
    if ((root["imageExportMode"].isText() && root["imageExportMode"] != "None") || root["exportPng"].flag())
        kinds << Tr::tr("images");
    if (!kinds.isEmpty())
        warn(writing.losses,
             {"exports-stale",
              fmt(Tr::tr("what LDtk writes beside this project is stale until it is saved in LDtk again: %1"),
                  kinds.join(", "))});
    if (std::ranges::any_of(root["customCommands"].items(),
                            [](const Json& command) { return command["when"].text().endsWith("Save"); }))
        warn(writing.losses,
             {"exports-stale", Tr::tr("the commands that LDtk runs when it saves this project are kept, "
                                      "and not run, so what they make is stale")});
}

void addPlayFile(Writing& writing, const PlayFacts& facts)
{
    const QString path = playFileOf(writing.target.path);
    const QByteArray text = playText(facts, folderOf(path));
    if (writing.inPlace || writing.target.withLegend) {
        if (!text.isEmpty() || QFileInfo::exists(path))
            writing.files.push_back({path, text.isEmpty() ? blankPlayText() : text});
        return;
    }
    Features present;
    QStringList parts;
    for (const PlayFacts::OfLevel& level : facts.levels) {
        present.merge(featuresOfLevel(writing.project, level.level));
        present.merge(featuresOfTiles(writing.project, level.level));
        if (!level.level.doors.empty())
            parts << Tr::tr("doors");
        if (level.level.doors.findIf([](const Door& door) { return !door.mechanics.isEmpty(); }))
            present.insert(Feature::Mechanics);
        for (const auto& [iid, object] : level.entities)
            if (const MapObject all = withTypeFilledIn(object, writing.project.objectTypes);
                !all.name.isEmpty() || all.role != Role::None || !all.mechanics.isEmpty())
                parts << Tr::tr("the names, roles and mechanics of objects");
    }
    for (const Feature feature : featuresOfPlayFiles())
        if (present.contains(feature))
            parts << nameOf(feature);
    parts.removeDuplicates();
    if (!text.isEmpty())
        warn(writing.losses,
             {"needs-legend", fmt(Tr::tr("only a play file beside it keeps how the levels are played: %1"),
                                  parts.isEmpty() ? Tr::tr("their settings") : parts.join(", "))});
}

/// The texts stay those that were first read, so that an edit which is taken back gives the first bytes again.
void settleOrigins(Writing& writing, const Level& keeper, const Json& root, const PlayFacts& facts, const Uids& uids)
{
    QHash<QString, QString> files;
    for (const Json& level : root["levels"].items())
        files[level["iid"].text()] = level["externalRelPath"].text();
    const LevelId keeping = writing.project.levels.find(keeper.id) ? keeper.id : writing.project.levels.at(0).id;
    for (const PlayFacts::OfLevel& each : facts.levels) {
        QJsonObject layout = writing.project.levels[each.level.id].origin.layout;
        layout["title"] = each.iid;
        if (!files.value(each.iid).isEmpty())
            layout[levelFileKey] = files.value(each.iid);
        if (each.level.id == keeping)
            layout[sharedTextKey] = keeper.origin.layout[sharedTextKey];
        if (each.level.id == keeping && !uids.given().isEmpty())
            layout[givenUidsKey] = uids.given();
        if (layout != writing.project.levels[each.level.id].origin.layout)
            writing.project.levels.edit(each.level.id).origin.layout = layout;
    }
    for (const Level& level : writing.inPlace->saved.levels)
        if (const QString file = level.origin.layout[levelFileKey].toString();
            !file.isEmpty() && !writing.project.levels.find(level.id) && !files.values().contains(file))
            warn(writing.losses,
                 {"file-left", fmt(Tr::tr("“%1” was deleted here, but its file is left as it is"), level.name),
                  fileNamedBy(file, folderOf(level.origin.path))});
}

QJsonObject givenUidsOf(const Project& project)
{
    const Level* holder =
        project.levels.findIf([](const Level& level) { return level.origin.layout.contains(givenUidsKey); });
    return holder ? holder->origin.layout[givenUidsKey].toObject() : QJsonObject();
}

void takeLosses(Writing& writing, Job& job)
{
    writing.lacking.merge(job.lacking);
    writing.instead = job.instead;
    for (const Feature drawnIn : {Feature::Transitions, Feature::RandomLooks})
        writing.instead[drawnIn] = Tr::tr("what they draw is written as plain tiles");
    writing.instead[Feature::CellShape] = Tr::tr("they become squares");
    append(writing.losses, job.notes);
    if (!job.lostParts.isEmpty())
        warn(writing.losses, {"not-held", fmt(Tr::tr("LDtk cannot keep: %1"), job.lostParts.join("; "))});
}

} // namespace

Features featuresOfPlayFiles()
{
    using enum Feature;
    return {TileNames, Passage,  Roles,  Mechanics, TileProperties, TileExits,
            Start,     Movement, Finish, Viewport,  LayerSettings,  Duties};
}

Status writeProject(Writing& writing)
{
    const QString path = writing.target.path;
    const QString folder = folderOf(path);
    const bool isInPlace = writing.inPlace != nullptr;
    const Project edited = writing.project;
    const Level* keeper = keeperOf(edited, writing.target.format);
    keeper = keeper || !isInPlace ? keeper : keeperOf(writing.inPlace->saved, writing.target.format);
    const auto tree = keeper ? treeOfKeptTexts(keeper->origin.layout[sharedTextKey], keeper->origin.path)
                             : ProjectTree{blankRootFor(edited)};
    TILESTRIDE_CHECK(tree);
    const Json kept = keeper ? movedTo(tree->root, keeper->origin.path, path) : tree->root;
    const auto read = keeper ? projectOfTree(kept, path, StoredTiles::Ignore) : ReadProject();
    TILESTRIDE_CHECK(read);
    const Definitions definitions(kept, folder);
    const Project& saved = isInPlace ? writing.inPlace->saved : read->project;
    const Project project = withReferencesReturned(edited, saved, definitions);
    const int firstFree = std::max(kept["nextUid"].whole(), highestUidIn(kept) + 1);
    // The level that had the uids may have been deleted since.
    const QJsonObject given = givenUidsOf(edited).isEmpty() && isInPlace ? givenUidsOf(saved) : givenUidsOf(edited);

    Job unedited{kept, definitions, *read, read->project, read->project, path, isInPlace, {firstFree, {}}};
    Job job{kept,      definitions,        *read,  withSquareCells(project, writing), saved, path,
            isInPlace, {firstFree, given}, project};
    const Description after = describe(job);
    if (job.error)
        return fail(*job.error);
    Json root = withChanges(kept, describe(unedited).root, after.root);
    if (!job.uids.given().isEmpty())
        root.edit("nextUid") = job.uids.next();
    if (root["externalLevels"].flag()) {
        recallLevelFiles(root, isInPlace ? edited : Project());
        giveLevelFiles(root, path);
    }
    // What was derived in another way, or not at all, stays so where nothing has changed.
    root = withChanges(tree->root, withDerivedMembers(tree->root, keeper ? folderOf(keeper->origin.path) : folder),
                       withDerivedMembers(root, folder));
    renewAutoTiles(root, kept, after.play, folder);

    const std::vector<FileContent> files = filesOf(*tree, root, path);
    qint64 bytes = 0;
    for (const FileContent& file : files)
        bytes += file.bytes.size();
    if (bytes > limits::ldtkBytes || job.uids.next() > largestUid)
        return fail("limit",
                    fmt(Tr::tr("an LDtk project has at most %1 MiB, with its level files, and uids up to %2"),
                        limits::ldtkBytes >> 20, largestUid),
                    path);
    writing.files = job.images;
    for (const FileContent& file : files)
        if (!isInPlace || writing.inPlace->anyway.contains(file.path) || readFile(file.path) != file.bytes)
            writing.files.push_back(file);
    if (writing.files.size() > job.images.size())
        nameStaleExports(writing, root);
    takeLosses(writing, job);
    for (const QString& sentence : newlyBrokenLimits(kept, root).mid(0, mostLimitsNamed))
        warn(writing.losses, {"ldtk-limit", fmt(Tr::tr("by the project's own limits, %1"), sentence)});
    addPlayFile(writing, after.play);
    writing.project = job.settled;
    if (isInPlace && keeper)
        settleOrigins(writing, *keeper, root, after.play, job.uids);
    return {};
}

} // namespace tilestride::ldtk
