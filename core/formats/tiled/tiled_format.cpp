

#include "core/base/paths.h"
#include "core/formats/keyed/draft.h"
#include "core/formats/tiled/conversion.h"

#include <QJsonArray>

namespace tilestride {
namespace {

Status readTiledMap(FileContent&& file, int /*layer*/, Draft& draft)
{
    auto map = tiled::readMapFile({file.path, std::move(file.bytes)});
    TILESTRIDE_CHECK(map);
    if (const QString kind = map->root.value("type").toString(); kind != "map")
        return fail("no-map",
                    kind == "tileset" || kind == "template"
                        ? fmt(tr("this is a Tiled %1, not a map; open a map that uses it"), kind)
                        : tr("this is not a Tiled map"),
                    file.path);
    auto plan = tiled::levelFrom(std::move(*map), file.path);
    TILESTRIDE_CHECK(plan);
    if (draft.hasLegend || !draft.art.image.isEmpty())
        warn(plan->warnings,
             {"legend-unused", tr("a Tiled map has its own tiles, so no legend or sheet is used with it"), file.path});
    plan->level.id = draft.plan.level.id;
    plan->level.origin.format = draft.plan.level.origin.format;
    plan->level.origin.path = file.path;
    draft = {};
    draft.plan = std::move(*plan);
    return {};
}

template <QByteArray (*Text)(const tiled::MapFile&, Problems&)>
Status writeTiledMap(Writing& writing)
{
    const auto map = tiled::mapFrom(writing);
    TILESTRIDE_CHECK(map);
    writing.files.push_back({writing.target.path, Text(*map, writing.losses)});
    return {};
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
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (layer.objects() &&
            layer.objects()->objects.findIf([](const MapObject& object) { return object.foreign.contains("text"); }))
            parts << tr("the words of text objects");
    });
    for (const QJsonValue item : level.origin.layout["tilesets"].toArray()) {
        const QJsonValue tileset = item["@content"].isObject() ? item["@content"] : item;
        if (tileset["wangsets"].isArray() || tileset["terrains"].isArray())
            parts << tr("terrain sets");
        for (const QJsonValue tile : tileset["tiles"].toArray())
            if (!tile["objectgroup"]["objects"].toArray().isEmpty())
                parts << tr("collision shapes");
    }
    parts.removeDuplicates();
    return parts;
}

std::optional<Cell> cornerOfInfiniteMap(const Level& level)
{
    const Origin& origin = level.origin;
    return origin.layout["infinite"].toBool() ? std::optional(tiled::cornerInMap(origin.layout, origin)) : std::nullopt;
}

Verdict probeTiledXml(const ProbedFile& file)
{
    const bool isTiled = QStringList{"tmx", "tsx", "tx"}.contains(file.suffix) ||
                         (file.suffix == "xml" && file.bytes.contains("tilewidth"));
    return {isTiled ? Sureness::Certain : Sureness::No};
}

Verdict probeTiledJson(const ProbedFile& file)
{
    // No legend file has a member "tilewidth", though it may have that word as a value.
    const auto hasMember = [&](const QByteArray& name) {
        for (qsizetype at = file.bytes.indexOf(name); at >= 0; at = file.bytes.indexOf(name, at + 1))
            if (file.bytes.mid(at + name.size(), 16).trimmed().startsWith(':'))
                return true;
        return false;
    };
    const bool isTiled = QStringList{"tmj", "tsj", "tj"}.contains(file.suffix) ||
                         (file.suffix == "json" && hasMember("\"tilewidth\"") && !hasMember("\"baked\""));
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
                      Mechanics,  Finish,        Place},
            .probe = probe,
            .read = readTiledMap,
            .write = write,
            .linkedFiles = filesLinkedFromMap,
            .foreignParts = partsOnlyTiledHas,
            .cornerInFile = cornerOfInfiniteMap,
            .upgrade = tiled::upgradeLevel};
}

} // namespace

MapFormat tmxFormat()
{
    return formOfTiled("tmx", tr("Tiled map"), {"tmx"}, probeTiledXml, writeTiledMap<tiled::xmlText>);
}

MapFormat tmjFormat()
{
    return formOfTiled("tmj", tr("Tiled JSON map"), {"tmj", "json"}, probeTiledJson,
                       writeTiledMap<tiled::jsonFileText>);
}

} // namespace tilestride
