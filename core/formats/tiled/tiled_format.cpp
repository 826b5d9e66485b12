#include "core/formats/tiled/tiled_format.h"

#include "core/base/paths.h"
#include "core/formats/keyed/draft.h"
#include "core/formats/tiled/conversion.h"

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

} // namespace

MapFormat tmxFormat()
{
    return {"tmx", tr("Tiled map"), {"tmx"}, std::nullopt, false, {}, readTiledMap, writeTiledMap<tiled::xmlText>};
}

MapFormat tmjFormat()
{
    return {"tmj",           tr("Tiled JSON map"),
            {"tmj", "json"}, std::nullopt,
            false,           {},
            readTiledMap,    writeTiledMap<tiled::jsonFileText>};
}

QString tiledFormatOf(const FileContent& file)
{
    const QString suffix = suffixOf(file.path);
    if (QStringList{"tmx", "tsx", "tx"}.contains(suffix) || (suffix == "xml" && file.bytes.contains("tilewidth")))
        return "tmx";
    // No legend file has a member "tilewidth", though it may have that word as a value.
    const auto hasMember = [&](const QByteArray& name) {
        for (qsizetype at = file.bytes.indexOf(name); at >= 0; at = file.bytes.indexOf(name, at + 1))
            if (file.bytes.mid(at + name.size(), 16).trimmed().startsWith(':'))
                return true;
        return false;
    };
    const bool isJson = QStringList{"tmj", "tsj", "tj"}.contains(suffix) ||
                        (suffix == "json" && hasMember("\"tilewidth\"") && !hasMember("\"baked\""));
    return isJson ? "tmj" : "";
}

} // namespace tilestride
