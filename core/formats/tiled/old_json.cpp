#include "core/formats/tiled/old_json.h"

#include "core/formats/tiled/custom_properties.h"

namespace tilestride::tiled {
namespace {

QJsonArray listedProperties(const QJsonObject& values, const QJsonObject& types)
{
    QJsonArray list;
    for (auto value = values.begin(); value != values.end(); ++value)
        list.append(
            QJsonObject{{"name", value.key()}, {"type", types[value.key()].toString("string")}, {"value", *value}});
    return list;
}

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

void nameProperties(QJsonObject& record)
{
    QJsonObject values;
    QJsonObject types;
    bool needsTypes = false;
    for (const QJsonValue property : record.take("properties").toArray()) {
        values[property["name"].toString()] = plainValue(property.toObject());
        types[property["name"].toString()] = property["type"].toString("string");
        needsTypes = needsTypes || property["type"].toString("string") != "string";
    }
    record["properties"] = values;
    setIf(record, needsTypes, "propertytypes", types);
}

void nameTiles(QJsonObject& tileset)
{
    QJsonObject byId;
    QJsonObject values;
    QJsonObject types;
    for (const QJsonValue item : tileset.take("tiles").toArray()) {
        QJsonObject tile = inOldJson(item.toObject());
        const QString id = QString::number(tile.take("id").toInt());
        const QJsonObject own = tile.take("properties").toObject();
        setIf(values, !own.isEmpty(), id, own);
        setIf(types, tile.contains("propertytypes"), id, tile.value("propertytypes"));
        tile.remove("propertytypes");
        setIf(byId, !tile.isEmpty(), id, tile);
    }
    setIf(tileset, !byId.isEmpty(), "tiles", byId);
    setIf(tileset, !values.isEmpty(), "tileproperties", values);
    setIf(tileset, !types.isEmpty(), "tilepropertytypes", types);
}

} // namespace

bool takeFromOldJson(QJsonObject& record)
{
    const bool hasProperties = record.value("properties").isObject();
    const bool hasTiles = record.value("tiles").isObject() || record.contains("tileproperties");
    if (hasProperties)
        record["properties"] =
            listedProperties(record.value("properties").toObject(), record.take("propertytypes").toObject());
    if (hasTiles)
        listTiles(record);
    return hasProperties || hasTiles;
}

QJsonObject inOldJson(QJsonObject record)
{
    if (record.contains("source"))
        return record;
    nameProperties(record);
    nameTiles(record);
    for (const char* key : {"layers", "tilesets", "objects"}) {
        QJsonArray records;
        for (const QJsonValue item : record.value(key).toArray())
            records.append(inOldJson(item.toObject()));
        setIf(record, record.contains(key), key, records);
    }
    if (record.contains("objectgroup"))
        record["objectgroup"] = inOldJson(record.value("objectgroup").toObject());
    return record;
}

} // namespace tilestride::tiled
