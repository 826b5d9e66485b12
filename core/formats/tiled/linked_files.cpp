#include "core/formats/tiled/linked_files.h"

#include "core/base/paths.h"
#include "core/formats/tiled/tilesets.h"
#include "core/images/images.h"

namespace tilestride::tiled {
namespace {

QJsonObject measured(QJsonObject record, ReadLog& log)
{
    if (const QString image = imagePathOf(record); !image.isEmpty()) {
        const QSize size = imageSizeOf(image);
        setIf(record, size.isValid(), "@size", toJson(size));
        const int declared = record.value("imagewidth").toInt();
        if (size.isValid() && record.contains("tilewidth") && declared > 0 && declared != size.width())
            warn(log.warnings, {"sheet-resized",
                                fmt(Tr::tr("this image is %1 pixels wide, and its tileset was made when it had %2; the "
                                           "tiles keep the places that they had then"),
                                    size.width(), declared),
                                image});
    }
    if (record.value("tiles").isArray()) {
        QJsonArray tiles;
        for (const auto& tile : record.value("tiles").toArray())
            tiles.append(measured(tile.toObject(), log));
        record["tiles"] = tiles;
    }
    return record;
}

/// The root of a tileset's or a template's file, or nothing.
QJsonObject linkedRoot(const QString& path, const QString& kind, const QString& consequence, ReadLog& log)
{
    const auto read = readFile(locate(path)).and_then([&](const QByteArray& bytes) {
        return readMapFile({locate(path), bytes});
    });
    if (read && read->root["type"] == kind)
        return read->root;
    const Problem problem = read ? Problem{{}, fmt(Tr::tr("this is not a Tiled %1"), kind), path} : read.error();
    warn(log.warnings, {kind + "-missing", fmt("%1; %2", problem.message, consequence), problem.file, problem.line});
    return {};
}

QJsonObject withContent(QJsonObject tileset, ReadLog& log)
{
    const QString source = tileset.value("source").toString();
    if (source.isEmpty())
        return measured(tileset, log);
    const QJsonObject content = linkedRoot(source, "tileset", Tr::tr("its tiles are kept, and drawn as swatches"), log);
    setIf(tileset, !content.isEmpty(), "@content", measured(content, log));
    return tileset;
}

void gatherUses(const QJsonObject& parent, QStringList& templates, quint32& highestGid)
{
    for (const auto& layer : parent["layers"].toArray()) {
        gatherUses(layer.toObject(), templates, highestGid);
        for (const auto& item : layer.toObject().value("objects").toArray()) {
            const QJsonObject object = item.toObject();
            highestGid = std::max(highestGid, static_cast<quint32>(object["gid"].toInteger()) & gidMask);
            if (object["template"].isString())
                templates << object["template"].toString();
        }
    }
}

/// The first gid that the map gives a template's tileset, which is added if the map lacks it.
qint64 firstGidOf(const QString& source, const MapFile& map, QJsonArray& tilesets, quint32 highestGid, ReadLog& log)
{
    for (const auto& item : std::as_const(tilesets))
        if (const QJsonObject tileset = item.toObject(); realPath(tileset["source"].toString()) == realPath(source))
            return tileset["firstgid"].toInteger(1);
    for (const std::vector<Chunk>& layer : map.cells)
        for (const Chunk& chunk : layer)
            highestGid = std::max(highestGid, chunk.highestGid());
    const qint64 first = std::max(highestGid + 1, Tilesets({{"tilesets", tilesets}}, Lattice(), log).endGid());
    tilesets.append(withContent({{"firstgid", first}, {"source", source}, {"@implied", true}}, log));
    return first;
}

} // namespace

void readLinkedFiles(MapFile& map, ReadLog& log)
{
    QJsonArray tilesets;
    for (const auto& tileset : map.root.value("tilesets").toArray())
        tilesets.append(withContent(tileset.toObject(), log));
    QStringList paths;
    quint32 highestGid = 0;
    gatherUses(map.root, paths, highestGid);
    paths.removeDuplicates();
    QJsonArray templates;
    for (const QString& path : paths) {
        const QJsonObject root =
            linkedRoot(path, "template", Tr::tr("its objects have only what the map says of them"), log);
        QJsonObject object = without(root["object"].toObject(), {"id", "x", "y", "template", "@line"});
        if (const QString source = root["tileset"]["source"].toString(); !source.isEmpty() && object.contains("gid"))
            object["gid"] = object.value("gid").toDouble() - root["tileset"]["firstgid"].toDouble(1) +
                            double(firstGidOf(source, map, tilesets, highestGid, log));
        templates.append(QJsonObject{{"template", path}, {"object", object}});
    }
    map.root["tilesets"] = tilesets;
    setIf(map.root, !templates.isEmpty(), "@templates", templates);
    readClasses(map.root, log);
}

} // namespace tilestride::tiled
