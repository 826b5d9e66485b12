#include "core/base/paths.h"
#include "core/formats/tiled/conversion.h"
#include "core/formats/tiled/old_json.h"
#include "core/formats/tiled/patching.h"
#include "core/formats/tiled/world_file.h"

namespace tilestride::tiled {
namespace {

/// What our writer makes of the map as it was read.
Result<MapFile> unedited(const MapFile& kept, const Origin& origin)
{
    MapFile map{kept.root, kept.cells};
    const QJsonObject known = Paths(folderOf(origin.path)).absolute(origin.layout);
    for (const char* linked : {"tilesets", "@templates", "@classes"})
        setIf(map.root, known.contains(linked), linked, known[linked]);
    auto plan = levelFrom(std::move(map), origin.path, Reading::Again);
    TILESTRIDE_CHECK(plan);
    plan->level.origin.path = origin.path;
    const LevelId level = plan->project.levels.add(plan->level);
    Writing writing{plan->project, plan->project.levels[level], {origin.format, origin.path}};
    return mapWithoutCellsFrom(writing, kept);
}

void gatherGids(const QJsonObject& parent, QSet<quint32>& gids)
{
    for (const QJsonValue layer : parent["layers"].toArray()) {
        gatherGids(layer.toObject(), gids);
        for (const QJsonValue object : layer["objects"].toArray())
            gids.insert(static_cast<quint32>(object["gid"].toInteger()) & gidMask);
    }
}

/// A tileset that only templates used has to be named by the map once that uses it too, so it is new then.
void dropTilesetsNowNeeded(MapFile& before, const MapFile& after)
{
    QJsonArray tilesets = before.root.value("tilesets").toArray();
    const auto implied = std::find_if(tilesets.cbegin(), tilesets.cend(),
                                      [](const QJsonValue& each) { return each["@implied"].toBool(); });
    if (implied == tilesets.cend())
        return;
    QSet<quint32> gids;
    gatherGids(after.root, gids);
    quint32 highest = gids.isEmpty() ? 0 : *std::max_element(gids.cbegin(), gids.cend());
    for (const std::vector<Chunk>& layer : after.cells)
        for (const Chunk& chunk : layer)
            highest = std::max(highest, chunk.highestGid());
    for (qsizetype position = tilesets.size() - 1; position >= 0; --position)
        if (tilesets.at(position)["@implied"].toBool() && tilesets.at(position)["firstgid"].toInteger() <= highest)
            tilesets.removeAt(position);
    before.root["tilesets"] = tilesets;
}

Result<QByteArray> mapText(Writing& writing, bool asJson)
{
    const Origin origin = writing.level.origin;
    const auto kept = origin.layout.contains(keptTextKey)
                          ? readMapText(KeptText::fromJson(origin.layout[keptTextKey]), origin.path, Cells::LeaveOut)
                          : fail("no-map", {});
    // In place, a file keeps its form whatever its name says.
    const bool patches = kept && (kept->isJson == asJson || writing.inPlace);
    auto after = mapFrom(writing, patches ? &*kept : nullptr);
    TILESTRIDE_CHECK(after);
    if (!patches) {
        after->root.remove(oldJsonKey);
        return (asJson ? jsonFileText : xmlText)(*after, writing.losses, {});
    }
    auto before = unedited(*kept, origin);
    TILESTRIDE_CHECK(before);
    dropTilesetsNowNeeded(*before, *after);
    return patchedFile(*kept, std::move(*before), std::move(*after), writing.target.path, origin.cornerMoved,
                       writing.losses);
}

} // namespace

Status writeMap(Writing& writing, bool asJson)
{
    const auto text = mapText(writing, asJson);
    TILESTRIDE_CHECK(text);
    writing.files.push_back({writing.target.path, *text});
    return writing.inPlace ? saveWorldEntry(writing) : Status();
}

} // namespace tilestride::tiled
