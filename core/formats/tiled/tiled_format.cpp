

#include "core/base/paths.h"
#include "core/formats/keyed/draft.h"
#include "core/formats/tiled/conversion.h"

#include "core/formats/other_files.h"
#include "core/formats/tiled/engine_map.h"
#include "core/formats/tiled/patching.h"
#include "core/formats/tiled/tileset_files.h"
#include "core/formats/tiled/world_file.h"
#include <QJsonArray>

namespace tilestride {
namespace {

constexpr auto tilesetId = "tileset";

Status readTiledMap(FileContent&& file, int /*layer*/, Draft& draft)
{
    auto map = tiled::readMapFile({file.path, std::move(file.bytes)});
    if (!map)
        TILESTRIDE_CHECK(
            checkHasNoConflictMarkers(file.path, QString::fromUtf8(readFile(file.path).value_or(QByteArray()))));
    TILESTRIDE_CHECK(map);
    const QString kind = map->root.value("type").toString();
    const bool isJson = map->isJson;
    if (kind != "map" && kind != "tileset")
        return fail("no-map",
                    kind == "template" ? Tr::tr("this is a Tiled template, not a map; open a map that uses it")
                                       : Tr::tr("this is not a Tiled map"),
                    file.path);
    auto plan = kind == "map" ? tiled::levelFrom(std::move(*map), file.path, tiled::Reading::First)
                              : tiled::levelOfTileset(map->root, file.path);
    TILESTRIDE_CHECK(plan);
    if (draft.hasLegend || !draft.art.image.isEmpty())
        warn(plan->warnings,
             {"legend-unused", Tr::tr("a Tiled map has its own tiles, so no legend or sheet is used with it"),
              file.path});
    plan->level.id = draft.plan.level.id;
    const QString named = draft.plan.level.origin.format;
    plan->level.origin.format = kind == "tileset" ? tilesetId : named != tilesetId ? named : isJson ? "tmj" : "tmx";
    plan->level.origin.path = file.path;
    draft = {};
    draft.plan = std::move(*plan);
    return {};
}

QStringList filesSavedWithMap(const Level& level)
{
    QStringList files = tiled::tilesetFilesOf(level) << tiled::worldFileOf(level);
    files.removeAll(QString());
    return files;
}

QStringList filesLinkedFromMap(const Level& level)
{
    QStringList files;
    for (const QString& path : tiled::Paths(folderOf(level.origin.path)).allIn(level.origin.layout))
        files << tiled::locate(path);
    return files;
}

QStringList partsOnlyTiledHas(const Level& level)
{
    QStringList parts;
    for (const QJsonValue item : level.origin.layout["tilesets"].toArray()) {
        const QJsonValue tileset = item["@content"].isObject() ? item["@content"] : item;
        for (const QJsonValue tile : tileset["tiles"].toArray())
            if (!tile["objectgroup"]["objects"].toArray().isEmpty())
                parts << Tr::tr("collision shapes");
    }
    parts.removeDuplicates();
    return parts;
}

std::optional<Cell> cornerOfInfiniteMap(const Level& level)
{
    return level.settings.grows ? std::optional(tiled::cornerInMap(level)) : std::nullopt;
}

Verdict probeTiledXml(const ProbedFile& file)
{
    const bool isTiled = QStringList{"tmx", "tsx", "tx"}.contains(file.suffix) ||
                         (file.suffix == "xml" && file.bytes.contains("tilewidth"));
    return {isTiled ? Sureness::Certain : Sureness::No};
}

Verdict probeTiledJson(const ProbedFile& file)
{
    // A game's own JSON may have a "tilewidth" too.
    static constexpr std::array membersOfTiled{"\"orientation\"", "\"tilesets\"", "\"tilecount\"", "\"imagewidth\"",
                                               "\"tiledversion\""};
    // No legend file has a member "tilewidth", though it may have that word as a value.
    const auto hasMember = [&](const QByteArray& name) {
        for (qsizetype at = file.bytes.indexOf(name); at >= 0; at = file.bytes.indexOf(name, at + 1))
            if (file.bytes.mid(at + name.size(), 16).trimmed().startsWith(':'))
                return true;
        return false;
    };
    const bool isTiled = QStringList{"tmj", "tsj", "tj"}.contains(file.suffix) ||
                         (file.suffix == "json" && hasMember("\"tilewidth\"") && !hasMember("\"baked\"") &&
                          (file.bytes.contains("\"tilelayer\"") || file.bytes.contains(": \"tileset\"") ||
                           file.bytes.contains(":\"tileset\"") || std::ranges::any_of(membersOfTiled, hasMember)));
    return {isTiled ? Sureness::Certain : Sureness::No};
}

MapFormat formOfTiled(const QString& id, const QString& title, const QStringList& suffixes,
                      Verdict (*probe)(const ProbedFile&), Status (*write)(Writing&))
{
    using enum Feature;
    return {.id = id,
            .title = title,
            .suffixes = suffixes,
            .holds = {TileNames,  Art,           Passage,  Roles,      TileProperties,  MixedSheets,
                      Start,      Movement,      TileSize, Viewport,   Background,      DrawOrder,
                      LayerNames, LayerSettings, Groups,   LayerLocks, EmptyTileLayers, EmptyObjectLayers,
                      Mechanics,  Finish,        Place,    CellShape,  Growing,         TerrainSets},
            .probe = probe,
            .read = readTiledMap,
            .write = write,
            .linkedFiles = filesLinkedFromMap,
            .savedWith = filesSavedWithMap,
            .foreignParts = partsOnlyTiledHas,
            .cornerInFile = cornerOfInfiniteMap,
            .homeBeside = tiled::homeInWorld,
            .upgrade = tiled::upgradeLevel,
            .shareChanges = tiled::shareTileChanges};
}

} // namespace

MapFormat tmxFormat()
{
    MapFormat format = formOfTiled("tmx", Tr::tr("Tiled map"), {"tmx"}, probeTiledXml,
                                   [](Writing& writing) { return tiled::writeMap(writing, false); });
    format.writeForEngines = [](Writing& writing) { return tiled::writeEngineMap(writing, false); };
    return format;
}

MapFormat tmjFormat()
{
    MapFormat format = formOfTiled("tmj", Tr::tr("Tiled JSON map"), {"tmj", "json"}, probeTiledJson,
                                   [](Writing& writing) { return tiled::writeMap(writing, true); });
    format.writeForEngines = [](Writing& writing) { return tiled::writeEngineMap(writing, true); };
    return format;
}

MapFormat tilesetFormat()
{
    // It is told from a map when it is read.
    MapFormat format =
        formOfTiled(tilesetId, Tr::tr("Tiled tileset"), {"tsx", "tsj", "json"}, nullptr, tiled::writeTileset);
    format.isExported = false;
    return format;
}

MapFormat worldFormat()
{
    return {.id = "world",
            .title = Tr::tr("Tiled world"),
            .suffixes = {"world"},
            .isExported = false,
            .probe =
                [](const ProbedFile& file) {
                    return Verdict{file.suffix == "world" && file.bytes.left(64).replace('\0', "").contains('{')
                                       ? Sureness::Certain
                                       : Sureness::No};
                },
            .read = tiled::readWorld};
}

} // namespace tilestride
