#include "core/formats/tiled/tileset_files.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/formats/tiled/conversion.h"
#include "core/formats/tiled/patching.h"
#include "core/formats/tiled/wang_sets.h"
#include "core/images/images.h"

#include <QFileInfo>

namespace tilestride::tiled {
namespace {

/// Only what can be edited here is taken from `wanted`.
QJsonObject withTilesOf(QJsonObject root, const QJsonObject& wanted)
{
    QMap<int, QJsonObject> given;
    for (const QJsonValue tile : wanted["tiles"].toArray())
        given[tile["id"].toInt()] = tile.toObject();
    QMap<int, QJsonObject> tiles;
    for (const QJsonValue item : root.value("tiles").toArray())
        tiles[item["id"].toInt()] = item.toObject();
    QJsonArray list;
    for (const int id : given.keys())
        tiles[id]["id"] = id;
    for (auto [id, tile] : tiles.asKeyValueRange()) {
        bool lostAny = false;
        for (const char* key : {"properties", "animation"}) {
            lostAny |= !tile.value(key).toArray().isEmpty();
            setIf(tile, given.value(id).contains(key), key, given.value(id).value(key));
        }
        if (!lostAny || !without(tile, {"id", "@line"}).isEmpty())
            list.append(tile);
    }
    setIf(root, !list.isEmpty(), "tiles", list);
    return root;
}

Result<std::optional<QByteArray>> changedTilesetFile(const Tileset& tileset, const QString& path, Writing& writing)
{
    Paths paths(folderOf(path));
    const QJsonObject wanted = tileset.changedContent();
    const auto bytes = writing.inPlace->read(path);
    if (!bytes && !QFileInfo::exists(path))
        return (suffixOf(path).contains(u'j') ? jsonFileText : xmlText)({paths.relative(wanted)}, writing.losses, {});
    TILESTRIDE_CHECK(bytes);
    const auto kept = readMapFile({path, *bytes});
    TILESTRIDE_CHECK(kept);
    MapFile before{paths.relative(withTilesOf(kept->root, kept->root))};
    MapFile after{paths.relative(withTerrainSets(withTilesOf(kept->root, wanted), {}, terrainSetsIn(wanted, {})))};
    if (before.root == after.root)
        return std::nullopt;
    const auto text = patchedFile(*kept, std::move(before), std::move(after), path, {}, writing.losses);
    TILESTRIDE_CHECK(text);
    return *text == *bytes ? std::nullopt : std::optional(*text);
}

/// A tile of a tileset file: that file, and the tile's id.
using TileInFile = std::pair<QString, quint32>;

QHash<TileInFile, std::pair<LegendId, TileId>> tilesInFiles(const Project& project, const Level& level)
{
    std::map<quint32, QString> files; // By their first gids.
    Paths home(folderOf(level.origin.path));
    for (const QJsonValue item : level.origin.layout["tilesets"].toArray()) {
        const QString source = home.absolute({{"source", item["source"]}}).value("source").toString();
        files[item["firstgid"].toInt(1)] = source.isEmpty() ? source : realPath(locate(source));
    }
    QHash<TileInFile, std::pair<LegendId, TileId>> tiles;
    for (const LegendId legend : legendsOf(level)) {
        for (const Tile& tile : project.legends[legend].tiles) {
            const auto gid = static_cast<quint32>(tile.foreign["gid"].toInteger());
            if (auto file = files.upper_bound(gid); file != files.begin() && !(--file)->second.isEmpty())
                tiles.insert({file->second, gid - file->first}, {legend, tile.id});
        }
    }
    return tiles;
}

/// Returns whether `other` had a change of its own that is now lost.
bool takeChanges(Tile& other, const Tile& before, const Tile& after)
{
    bool overruled = false;
    const auto take = [&](auto field) {
        if (before.*field == after.*field)
            return;
        overruled |= other.*field != before.*field && other.*field != after.*field;
        other.*field = after.*field;
    };
    take(&Tile::name);
    take(&Tile::looks);
    take(&Tile::passage);
    take(&Tile::role);
    take(&Tile::mechanics);
    take(&Tile::properties);
    return overruled;
}

/// Those of a level's sets that have tiles of a file. A tile's id is then that in the file, plus 1.
std::vector<TerrainSet> terrainSetsOfFile(const Project& project, const Level& level, const QString& file)
{
    QHash<TileId, TileId> ids;
    const auto tiles = tilesInFiles(project, level);
    for (const auto& [inFile, place] : tiles.asKeyValueRange())
        if (inFile.first == file)
            ids[place.second] = {inFile.second + quint64{1}};
    std::vector<TerrainSet> sets;
    for (const LegendId legend : legendsOf(level))
        for (const TerrainSet& set : project.legends[legend].terrainSets)
            if (TerrainSet part = withOtherTiles(set, [&](TileId tile) { return ids.value(tile); });
                !part.tiles.isEmpty())
                sets.push_back(std::move(part));
    return sets;
}

void shareTerrainSets(Project& project, const Level& level, const Project& saved, const QString& file, Problems& losses)
{
    const Project before = project;
    const auto wasChangedIn = [&](const Level& each) {
        const Level* old = saved.levels.find(each.id);
        return old && terrainSetsOfFile(saved, *old, file) != terrainSetsOfFile(before, each, file);
    };
    if (std::ranges::none_of(legendsOf(level),
                             [&](LegendId id) {
                                 const Legend* old = saved.legends.find(id);
                                 return old && old->terrainSets != before.legends[id].terrainSets;
                             }) ||
        !wasChangedIn(level))
        return;
    for (const Level& other : before.levels) {
        const auto tiles = tilesInFiles(before, other);
        const auto first =
            std::find_if(tiles.keyBegin(), tiles.keyEnd(), [&](const TileInFile& tile) { return tile.first == file; });
        if (first == tiles.keyEnd() || std::ranges::count(legendsOf(level), tiles[*first].first) > 0)
            continue;
        if (wasChangedIn(other))
            warn(losses,
                 {"not-held",
                  fmt(Tr::tr("“%1” and “%2” both change the terrain sets; they are saved as the first has them"),
                      level.name, other.name),
                  file});
        Table<TerrainSet>& sets = project.legends.edit(tiles[*first].first).terrainSets;
        for (const TerrainSet& former : terrainSetsOfFile(before, other, file))
            sets.remove(former.id);
        for (const TerrainSet& set : terrainSetsOfFile(before, level, file))
            sets.add(withOtherTiles(set, [&](TileId id) { return tiles.value({file, id.value - 1}).second; }));
    }
}

} // namespace

QStringList tilesetFilesOf(const Level& level)
{
    QStringList files;
    Paths home(folderOf(level.origin.path));
    for (const QJsonValue tileset : level.origin.layout["tilesets"].toArray())
        if (tileset["source"].isString())
            files << locate(home.absolute({{"source", tileset["source"]}}).value("source").toString());
    return files;
}

Status saveTilesetFiles(const Tilesets& tilesets, Writing& writing)
{
    for (const Tileset& tileset : tilesets.all) {
        if (tileset.source().isEmpty() || tileset.isMissing())
            continue;
        const QString path = locate(tileset.source());
        const auto text = changedTilesetFile(tileset, path, writing);
        TILESTRIDE_CHECK(text);
        if (const std::optional<QByteArray>& changed = *text)
            writing.files.push_back({path, *changed});
    }
    return {};
}

Problems shareTileChanges(Project& project, LevelId level, const Project& saved)
{
    const Project before = project;
    auto changed = tilesInFiles(before, before.levels[level]);
    const auto savedTile = [&](std::pair<LegendId, TileId> place) {
        const Legend* legend = saved.legends.find(place.first);
        return legend ? legend->tiles.find(place.second) : nullptr;
    };
    changed.removeIf([&](const auto& entry) {
        const Tile* old = savedTile(entry.value());
        return !old || *old == before.legends[entry.value().first].tiles[entry.value().second];
    });
    Problems losses;
    for (const QString& file : tilesetFilesOf(before.levels[level]))
        shareTerrainSets(project, before.levels[level], saved, realPath(file), losses);
    for (const Level& other : changed.isEmpty() ? Table<Level>() : before.levels) {
        const auto tiles = tilesInFiles(before, other);
        for (const auto& [inFile, place] : changed.asKeyValueRange()) {
            const auto twin = tiles.constFind(inFile);
            if (twin == tiles.cend() || *twin == place)
                continue;
            Tile& tile = project.legends.edit(twin->first).tiles.edit(twin->second);
            if (takeChanges(tile, *savedTile(place), before.legends[place.first].tiles[place.second]))
                warn(losses,
                     {"not-held",
                      fmt(Tr::tr("“%1” and “%2” share the tile “%3” and change it differently; it is saved as the "
                                 "first has it"),
                          before.levels[level].name, other.name, tile.name),
                      inFile.first});
        }
    }
    return losses;
}

Result<Blueprint> levelOfTileset(const QJsonObject& root, const QString& path)
{
    QJsonObject measured = root;
    measured["@size"] = toJson(imageSizeOf(imagePathOf(root)));
    const QSize tile = QSize(root["tilewidth"].toInt(), root["tileheight"].toInt())
                           .expandedTo({1, 1})
                           .boundedTo({limits::tileSide, limits::tileSide});
    ReadLog unheard;
    const Tileset tileset(measured, {{}, tile, {}}, unheard);
    Chunk shown;
    for (const int id : tileset.ids(limits::legendTiles))
        shown.gids.push_back(tileset.artOf(id).isWithinLimits() ? id + 1 : 0);
    const int count = std::max(1, static_cast<int>(shown.gids.size()));
    const int columns = std::clamp(tileset.columns() > 0 ? tileset.columns() : qCeil(std::sqrt(count)), 1, count);
    shown.area = {0, 0, columns, ceilDiv(count, columns)};
    shown.gids.resize(areaOf(shown.area.size()));
    const QJsonObject map{
        {"type", "map"},
        {"version", "1.8"},
        {"orientation", "orthogonal"},
        {"width", columns},
        {"height", shown.area.height()},
        {"tilewidth", tile.width()},
        {"tileheight", tile.height()},
        {"tilesets", QJsonArray{QJsonObject{{"firstgid", 1}, {"source", path}}}},
        {"layers", QJsonArray{QJsonObject{{"type", "tilelayer"}, {"id", 1}, {"name", "Tiles"}, {"@cells", 0}}}}};
    return levelFrom({map, {{shown}}}, path, Reading::MadeUp);
}

Status writeTileset(Writing& writing)
{
    const auto map = mapFrom(writing, nullptr);
    TILESTRIDE_CHECK(map);
    std::erase_if(writing.files,
                  [&](const FileContent& file) { return realPath(file.path) != realPath(writing.target.path); });
    QStringList lost;
    if (map->root["tilesets"].toArray().size() > 1)
        lost << Tr::tr("new tiles and other pictures");
    const Level* before = writing.inPlace->saved.levels.find(writing.level.id);
    if (before && *before != writing.level)
        lost << Tr::tr("changes to the level that shows them");
    if (!lost.isEmpty())
        warn(writing.losses,
             {"needs-project",
              fmt(Tr::tr("a tileset holds only what its tiles are; only a project keeps: %1"), lost.join(", "))});
    return {};
}

} // namespace tilestride::tiled
