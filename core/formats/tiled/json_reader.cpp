#include "core/base/text_file.h"
#include "core/formats/tiled/cell_codec.h"

#include <QJsonDocument>

namespace tilestride::tiled {
namespace {

/// Files from before Tiled 1.2 have objects of names and values, with the types in a second one.
QJsonArray listedProperties(const QJsonObject& values, const QJsonObject& types)
{
    QJsonArray list;
    for (auto value = values.begin(); value != values.end(); ++value)
        list.append(
            QJsonObject{{"name", value.key()}, {"type", types[value.key()].toString("string")}, {"value", *value}});
    return list;
}

/// They also hold a tileset's tiles by their ids, with the properties apart.
void listTiles(QJsonObject& tileset)
{
    QJsonObject byId = tileset.take("tiles").toObject();
    const QJsonObject values = tileset.take("tileproperties").toObject();
    const QJsonObject types = tileset.take("tilepropertytypes").toObject();
    std::map<int, QJsonObject> sorted;
    for (auto tile = byId.begin(); tile != byId.end(); ++tile)
        sorted[tile.key().toInt()] = tile->toObject();
    for (auto tile = values.begin(); tile != values.end(); ++tile)
        sorted[tile.key().toInt()]["properties"] = listedProperties(tile->toObject(), types[tile.key()].toObject());
    QJsonArray tiles;
    for (auto& [id, tile] : sorted) {
        tile["id"] = id;
        tiles.append(tile);
    }
    tileset["tiles"] = tiles;
}

class JsonReader {
public:
    explicit JsonReader(QString path) : m_log{std::move(path)} {}

    Result<MapFile> read(const QJsonObject& root)
    {
        m_size = {{"width", root["width"]}, {"height", root["height"]}};
        m_file.root = record(root, 0);
        if (m_log.error)
            return fail(*m_log.error);
        if (!root.contains("type"))
            m_file.root["type"] = root.contains("layers") ? "map" : root.contains("tilewidth") ? "tileset" : "";
        return std::move(m_file);
    }

private:
    QJsonObject record(QJsonObject all, int depth)
    {
        if (depth > 2 * limits::layerNesting)
            m_log.reject(fmt(tr("groups are nested more than %1 deep, which is the limit"), limits::layerNesting));
        if (m_log.error)
            return {};
        for (const QString& key : all.keys())
            if (key.startsWith(u'@'))
                all.remove(key);
        if (all.value("properties").isObject())
            all["properties"] =
                listedProperties(all.value("properties").toObject(), all.take("propertytypes").toObject());
        if (all.value("tiles").isObject() || all.contains("tileproperties"))
            listTiles(all);
        if (all.value("type") == "tilelayer" && (all.contains("data") || all.contains("chunks")))
            cells(all);
        for (const char* key : {"layers", "tilesets", "tiles", "objects"}) {
            if (!all.contains(key))
                continue;
            QJsonArray records;
            for (const auto& item : Fields(all, all.value("name").toString(), m_log).list(key)) {
                if (!item.isObject())
                    m_log.reject(
                        fmt(tr("\"%1\" holds %2 where a record in braces belongs"), key, excerpt(jsonText(item))));
                records.append(record(item.toObject(), depth + 1));
            }
            all[key] = records;
        }
        for (const char* key : {"objectgroup", "object"})
            if (all.value(key).isObject())
                all[key] = record(all.value(key).toObject(), depth + 1);
        return all;
    }

    void cells(QJsonObject& layer)
    {
        QJsonObject whole = layer;
        for (const char* side : {"width", "height"})
            whole[side] = (layer.contains(side) ? layer : m_size).value(side);
        std::vector<Chunk> chunks;
        for (const auto& item : layer.contains("chunks") ? layer.value("chunks").toArray() : QJsonArray{whole}) {
            const QJsonObject place = item.toObject();
            auto chunk = m_decoder.begin(place);
            const Status read = chunk.and_then([&](Chunk& each) { return gids(each, layer, place["data"]); });
            if (!read) {
                m_log.error = {read.error().code,
                               fmt(tr("layer “%1”: %2"), layer.value("name").toString(), read.error().message),
                               m_log.file};
                return;
            }
            chunks.push_back(std::move(*chunk));
        }
        layer = without(layer, {"data", "chunks"});
        layer["@cells"] = static_cast<int>(m_file.cells.size());
        m_file.cells.push_back(std::move(chunks));
    }

    static Status gids(Chunk& chunk, const QJsonObject& layer, const QJsonValue& data)
    {
        if (data.isString())
            return CellDecoder::decode(chunk, layer, data.toString().toUtf8());
        const QJsonArray numbers = data.toArray();
        chunk.gids.reserve(numbers.size());
        for (const auto& number : numbers) {
            const qint64 gid = number.toInteger(-1);
            if (gid >> 32 != 0)
                return fail(badGid(jsonText(number), chunk));
            chunk.gids.push_back(static_cast<quint32>(gid));
        }
        return CellDecoder::checkCount(chunk);
    }

    ReadLog m_log;
    QJsonObject m_size;
    MapFile m_file;
    CellDecoder m_decoder;
};

} // namespace

Result<MapFile> readJson(const FileContent& file)
{
    // Plain UTF-8 is parsed as it lies, which spares a large map two copies.
    if (const QJsonDocument plain = QJsonDocument::fromJson(file.bytes); plain.isObject())
        return JsonReader(file.path).read(plain.object());
    return decodeText(file.bytes, file.path)
        .and_then([&](const DecodedText& decoded) { return parseJsonObject(decoded.text, file.path); })
        .and_then([&](const QJsonObject& root) { return JsonReader(file.path).read(root); });
}

} // namespace tilestride::tiled
