#include "core/formats/tiled/markers.h"

#include "core/base/limits.h"
#include "core/formats/tiled/custom_properties.h"

namespace tilestride::tiled {
namespace {

/// A door, or with no level's name the start.
struct Marker {
    QRect area;
    QString level;
    std::optional<Cell> entry;
    Mechanics mechanics;

    bool operator==(const Marker&) const = default;
};

qsizetype markerLayerIn(const QJsonArray& layers)
{
    for (qsizetype position = layers.size() - 1; position >= 0; --position)
        if (layers[position]["name"] == "Markers" && layers[position]["type"] == "objectgroup")
            return position;
    return -1;
}

/// An object with what it takes from its template filled in. Its own properties come after the template's.
QJsonObject withTemplate(const QJsonObject& object, const QJsonObject& root)
{
    QJsonObject whole;
    for (const QJsonValue each : root["@templates"].toArray())
        if (each["template"] == object["template"])
            whole = each["object"].toObject();
    QJsonArray properties = whole.value("properties").toArray();
    for (const QJsonValue property : object["properties"].toArray())
        properties.append(property);
    if (!object["class"].toString(object["type"].toString()).isEmpty())
        whole = without(whole, {"class", "type"});
    for (const QString& key : object.keys())
        if (object[key] != "" || !whole.contains(key))
            whole[key] = object[key];
    setIf(whole, !properties.isEmpty(), "properties", properties);
    return whole;
}

/// What a layer's offset adds to the x and y of its objects.
QPointF offsetOfLayer(const QJsonObject& layer, const MapFrame& frame)
{
    return frame.toMap({layer["offsetx"].toDouble(), layer["offsety"].toDouble()}) - frame.toMap({});
}

/// `object` has its template filled in.
std::optional<Marker> markerFrom(const QJsonObject& object, const MapFrame& frame, QPointF offset)
{
    const QString type = classOf(object);
    QJsonObject values;
    for (const QJsonValue property : object["properties"].toArray())
        values[property["name"].toString()] = property["value"];
    const QString level = values.value("level").toString();
    const QRectF box(QPointF(object["x"].toDouble(), object["y"].toDouble()) + offset,
                     QSizeF(object["width"].toDouble(), object["height"].toDouble()));
    const std::optional<QRect> area = frame.cellsOf(box);
    if (object.contains("gid") || !area)
        return std::nullopt;
    if (type == "start")
        return Marker{rectOf(frame.cellAt(box.center()))};
    if (type != "door" || level.isEmpty())
        return std::nullopt;
    const auto entry = [&](const char* key) {
        return std::clamp(values.value(key).toInt(), -Fields::largest, Fields::largest);
    };
    const bool arrives = values.contains("entryX") && values.contains("entryY");
    return Marker{*area, level, arrives ? std::optional(Cell(entry("entryX"), entry("entryY"))) : std::nullopt,
                  mechanicsIn(sortProperties(object["properties"].toArray(), Owner::Object).traits)};
}

/// `object` may be what the marker was before it changed, whose other members are then kept.
QJsonObject markerRecord(QJsonObject object, const Marker& marker, const MapFrame& frame, QPointF offset)
{
    const QRectF box = frame.boxOf(marker.area).translated(-offset);
    if (object.isEmpty())
        object = {{"name", marker.level.isEmpty() ? "Start" : marker.level},
                  {"type", marker.level.isEmpty() ? "start" : "door"}};
    // The corner of a box that is shifted lies in another cell.
    const bool isPoint = object.value("point").toBool();
    const QPointF place = isPoint && !frame.lattice().isSquare() ? box.center() : box.topLeft();
    object["x"] = place.x();
    object["y"] = place.y();
    if (!isPoint) {
        object["width"] = box.width();
        object["height"] = box.height();
    }
    if (marker.level.isEmpty())
        return object;
    QJsonArray properties;
    for (const QJsonValue property : object.value("properties").toArray())
        if (!QStringList{"entryX", "entryY", "level"}.contains(property["name"].toString()) &&
            !isMechanicsTrait(property["name"].toString()))
            properties.append(property);
    if (marker.entry) {
        properties.append(QJsonObject{{"name", "entryX"}, {"type", "int"}, {"value", marker.entry->x()}});
        properties.append(QJsonObject{{"name", "entryY"}, {"type", "int"}, {"value", marker.entry->y()}});
    }
    properties.append(QJsonObject{{"name", "level"}, {"type", "string"}, {"value", marker.level}});
    spellTraits(properties, Owner::Object, traitsOf(Passage::Unset, Role::None, marker.mechanics), {});
    object["properties"] = properties;
    return object;
}

/// Its object's id, so that the map gives the same door each time it is read.
DoorId idOfDoor(const QJsonObject& object)
{
    return {static_cast<quint64>(std::max(0, object["id"].toInt()))};
}

void warnOfIgnoredMarker(const QJsonObject& object, bool isSecondStart, ReadLog& log)
{
    const QString type = classOf(object);
    if (type != "start" && type != "door")
        return;
    const QString why = isSecondStart            ? Tr::tr("an earlier one is the start")
                        : object.contains("gid") ? Tr::tr("it is a tile; use a rectangle or a point")
                        : type == "door"         ? Tr::tr("it needs a place in the level, and the property “level”")
                                                 : Tr::tr("it lies too far from the level");
    warn(log.warnings,
         {"marker-ignored", fmt(Tr::tr("object %1 does not count as a %2: %3"), object["id"].toInt(), type, why),
          log.file, object["@line"].toInt()});
}

/// A door for each run of cells in a row whose tiles lead to one place.
void addTileExits(std::vector<Marker>& markers, const LevelView& view, Problems& losses)
{
    bool any = false;
    for (int layer = 0; layer < view.layerCount(); ++layer)
        any = any || view.legend(layer).tiles.findIf([](const Tile& tile) { return tile.exit.has_value(); });
    std::optional<Cell> blocked;
    forEachCell(any ? view.level().bounds() : QRect(), [&](Cell cell) {
        const Exit* exit = view.exitAt(cell);
        if (!exit || view.doorAt(cell))
            return;
        Marker* last = markers.empty() ? nullptr : &markers.back();
        if (view.isSolid(cell))
            blocked = blocked.value_or(cell);
        else if (last && last->level == exit->levelName && last->entry == exit->entry && last->area.height() == 1 &&
                 last->area.topRight() + Cell(1, 0) == cell)
            last->area.setRight(cell.x());
        else
            markers.push_back({rectOf(cell), exit->levelName, exit->entry});
    });
    if (blocked)
        warn(losses, {"door-lost",
                      Tr::tr("the exits of solid tiles are left out, since a door would open them"),
                      {},
                      0,
                      blocked});
}

} // namespace

void takeMarkers(QJsonObject& root, Level& level, const MapFrame& frame, ReadLog& log)
{
    QJsonArray layers = root.value("layers").toArray();
    const qsizetype position = markerLayerIn(layers);
    if (position < 0)
        return;
    QJsonObject layer = layers.at(position).toObject();
    QJsonArray taken;
    QJsonArray others;
    for (const auto& item : layer.take("objects").toArray()) {
        QJsonObject object = item.toObject();
        const QJsonObject whole = withTemplate(object, root);
        const auto marker = markerFrom(whole, frame, offsetOfLayer(layer, frame));
        if (!marker || (marker->level.isEmpty() && level.settings.start)) {
            warnOfIgnoredMarker(whole, marker.has_value(), log);
            others.append(object);
            continue;
        }
        if (marker->level.isEmpty())
            level.settings.start = marker->area.topLeft();
        else
            object["@door"] =
                level.doors.add({idOfDoor(object), marker->area, {{}, marker->level, marker->entry}, marker->mechanics})
                    .text();
        object["@position"] = taken.size() + others.size();
        taken.append(object);
    }
    if (taken.isEmpty())
        return;
    root["@markers"] = QJsonObject{{"objects", taken},
                                   {"layer", others.isEmpty() ? layer : QJsonValue()},
                                   {"above", layers.size() - 1 - position}};
    layer["objects"] = others;
    if (others.isEmpty())
        layers.removeAt(position);
    else
        layers[position] = layer;
    root["layers"] = layers;
}

void addMarkers(QJsonObject& root, const LevelView& view, const MapFrame& frame, const GiveId& giveId, Problems& losses)
{
    const Level& level = view.level();

    const QJsonObject before = root.take("@markers").toObject();
    QHash<QString, QJsonObject> former; // By the door's id, and the start under none.
    for (const QJsonValue object : before["objects"].toArray())
        former[object["@door"].toString()] = object.toObject();

    QJsonArray layers = root.value("layers").toArray();
    qsizetype position = markerLayerIn(layers);
    const QPointF offset = offsetOfLayer((position < 0 ? before["layer"] : layers.at(position)).toObject(), frame);
    std::vector<QJsonObject> records;
    const auto add = [&](const Marker& marker, const QJsonObject& old, const QString& owner) {
        const auto says = [&](const QJsonObject& record) {
            return !record.isEmpty() && markerFrom(withTemplate(record, root), frame, offset) == marker;
        };
        QJsonObject& record = records.emplace_back(says(old) ? old : markerRecord(old, marker, frame, offset));
        // An instance cannot take an arrival or a lock away from its template.
        if (record.contains("template") && !says(record))
            record = markerRecord(without(withTemplate(old, root), {"template"}), marker, frame, offset);
        giveId(record, "object", old.isEmpty(), owner);
    };
    // A start that a Tiled map has as a tile's or an object's role stays just that.
    if (const auto start = root.contains("@corner") ? level.settings.start : view.start())
        add({rectOf(*start)}, former.value({}), "start");
    for (const Door& door : level.doors)
        add({door.area, door.exit.levelName, door.exit.entry, door.mechanics}, former.value(door.id.text()),
            "door " + door.id.text());
    std::vector<Marker> ofTiles;
    addTileExits(ofTiles, view, losses);
    for (const Marker& marker : ofTiles)
        add(marker, {}, {});
    if (records.empty())
        return;

    if (position < 0) {
        const QJsonObject fresh{{"type", "objectgroup"}, {"name", "Markers"},     {"x", 0}, {"y", 0}, {"opacity", 1},
                                {"visible", true},       {"draworder", "topdown"}};
        QJsonObject layer = before["layer"].toObject(fresh);
        giveId(layer, "layer", !before["layer"].isObject(), {});
        position = std::clamp<qsizetype>(layers.size() - before["above"].toInt(), 0, layers.size());
        layers.insert(position, layer);
    }
    QJsonObject layer = layers.at(position).toObject();
    QJsonArray objects = layer.value("objects").toArray();
    const auto placeOf = [](const QJsonObject& record) {
        return record["@position"].toInt(std::numeric_limits<int>::max());
    };
    std::ranges::stable_sort(records, {}, placeOf);
    for (const QJsonObject& record : records)
        objects.insert(std::clamp<qsizetype>(placeOf(record), 0, objects.size()), record);
    layer["objects"] = objects;
    layers[position] = layer;
    root["layers"] = layers;
}

} // namespace tilestride::tiled
