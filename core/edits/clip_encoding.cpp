#include "core/base/limits.h"
#include "core/edits/clip.h"
#include "core/formats/json/mechanics_records.h"
#include "core/formats/json/object_records.h"
#include "core/formats/legend/legend_file.h"
#include "core/model/record_copier.h"

#include "core/base/colors.h"
#include <QDataStream>
#include <QDir>
#include <QIODevice>

namespace tilestride {

namespace {

/// Turns go into the top bits of a cell, so that an earlier release reads all other cells.
constexpr int turnShift = 32 - flipBits;

/// A legend file with a tile for each object's sprite, and then JSON. An object takes its type's values along.
void encodeThings(QDataStream& stream, const Clip& clip)
{
    Project project = clip.source;
    project.hero = {};
    Legend pictures;
    QHash<SpriteId, int> positions;
    const auto positionOf = [&](SpriteId sprite) {
        if (!positions.contains(sprite)) {
            positions[sprite] = pictures.tiles.size();
            pictures.tiles.add({.looks = Looks{lookOf(sprite)}});
        }
        return toText(positions[sprite]);
    };
    QStringList objects;
    for (auto [layer, object] : clip.things.objects) {
        object = withTypeFilledIn(object, project.objectTypes);
        Record record;
        writeObject(record.add("id", object.id.text()).add("layer", layer), object,
                    {.sprite = positionOf, .folder = QDir::rootPath()});
        objects << record.text();
    }
    QStringList types;
    for (const ObjectType& type : std::as_const(project.objectTypes)) {
        if (std::ranges::none_of(clip.things.objects,
                                 [&](const LayerObject& each) { return each.object.type == type.model.type; }))
            continue;
        Record record;
        writeObject(record.add("color", colorText(type.color)), type.model,
                    {.sprite = positionOf, .folder = QDir::rootPath()});
        types << record.text();
    }
    QJsonObject enums;
    for (const Enum& each : std::as_const(project.enums))
        enums[each.name] = QJsonArray::fromStringList(each.values);
    QStringList doors;
    for (const Door& door : clip.things.doors) {
        Record record;
        writeDoor(record, door);
        doors << record.text();
    }
    const Level level{.layers = {makeTileLayer("objects", project.legends.add(pictures), {0, 0})}};
    Record things;
    things.add("tileSize", toJson(clip.things.tileSize))
        .add("level", clip.things.level.text())
        .addJson("objects", jsonBlock(objects, 1))
        .addJson("doors", jsonBlock(doors, 1))
        .addJson("types", jsonBlock(types, 1))
        .add("enums", enums);
    stream << legendText(project, level, QDir::rootPath()) << things.text().toUtf8();
}

/// Returns false if they are damaged.
bool decodeThings(QDataStream& stream, Clip& clip)
{
    QByteArray legend;
    QByteArray json;
    stream >> legend >> json;
    ReadLog log{QDir::root().filePath("clip.json")};
    const auto pictures = parseLegend(legend, log.file);
    const auto members = parseJsonObject(QString::fromUtf8(json), log.file);
    if (!pictures || !members)
        return false;
    RecordCopier copier(clip.source, pictures->project);
    const Table<Tile>& tiles = pictures->project.legends.at(0).tiles;
    const auto spriteAt = [&](const QString& text) {
        const int position = text.isEmpty() ? -1 : text.toInt();
        return position >= 0 && position < tiles.size() ? copier.sprite(onlySprite(tiles.at(position))) : SpriteId();
    };
    Fields things(*members, {}, log);
    clip.things.tileSize = things.size("tileSize", limits::tileSide).value_or(LevelSettings().tileSize);
    clip.things.level = LevelId::fromText(things.text("level"));
    for (const auto& item : things.list("types")) {
        Fields fields(item, {}, log);
        clip.source.objectTypes.push_back(
            {readObject(fields, spriteAt), fields.color("color").value_or(ObjectType().color)});
    }
    const QJsonObject enums = things.value("enums").toObject();
    for (const QString& name : enums.keys())
        clip.source.enums.push_back({name, enums[name].toVariant().toStringList()});
    for (const auto& item : things.list("objects")) {
        Fields fields(item, {}, log);
        clip.things.objects.push_back(
            {fields.text("layer"), withoutTypesValues(readObject(fields, spriteAt), clip.source.objectTypes)});
        clip.things.objects.back().object.id = ObjectId::fromText(fields.text("id"));
    }
    for (const auto& item : things.list("doors")) {
        Fields fields(item, {}, log);
        clip.things.doors.push_back({DoorId::make(), fields.rect("area", fields.value("area")),
                                     readExit(fields.object("exit")), readMechanics(fields)});
    }
    return !log.error;
}

} // namespace

// A clip is a legend file with a layer for each plane, and then each cell as its tile's position and its flips.
QByteArray encodeClip(const Clip& clip)
{
    Project project = clip.source;
    project.hero = {};
    Level level{.settings = {.tiling = clip.stamp.tiling}};
    QList<quint32> cells;
    for (const StampPlane& plane : clip.stamp.planes) {
        const auto uses = plane.cells.uses();
        Legend used;
        for (Tile tile : clip.source.legends[plane.legend].tiles) {
            tile.unknown = false;
            if (uses.contains(tile.id))
                used.tiles.add(tile);
        }
        forEachCell(plane.cells.bounds(), [&](Cell cell) {
            const CellContent content = plane.cells.at(cell);
            cells << (static_cast<quint32>(used.tiles.positionOf(content.tile()) + 1) << 3 |
                      (content.flips() & squareFlips) | (content.flips() & hexTurns) << turnShift);
        });
        level.layers.push_back(makeTileLayer(plane.layer, project.legends.add(used), {0, 0}));
    }
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << legendText(project, level, QDir::rootPath()) << clip.stamp.size() << clip.origin << cells;
    if (!clip.things.isEmpty())
        encodeThings(stream, clip);
    return bytes;
}

Clip decodeClip(const QByteArray& bytes)
{
    QByteArray legend;
    QSize size;
    Cell origin;
    QDataStream stream(bytes);
    quint32 count = 0;
    stream >> legend >> size >> origin >> count;
    const auto plan = parseLegend(legend, QDir::root().filePath("clip.json"));
    if (!plan || !limits::checkLevelSize(size.width(), size.height()) ||
        count != areaOf(size) * plan->level.layers.size() || count > bytes.size() / 4)
        return {};
    Clip clip{plan->project, {.tiling = plan->level.settings.tiling}, origin};
    for (const Layer& layer : plan->level.layers) {
        const Table<Tile>& tiles = plan->project.legends[layer.tiles()->legend].tiles;
        Grid cells(size);
        forEachCell(cells.bounds(), [&](Cell cell) {
            quint32 value = 0;
            stream >> value;
            if (const int position = static_cast<int>((value & ~(hexTurns << turnShift)) >> 3) - 1;
                position >= 0 && position < tiles.size())
                cells.set(cell,
                          CellContent(tiles.at(position).id, (value & squareFlips) | (value >> turnShift & hexTurns)));
        });
        clip.stamp.planes.push_back({layer.name, layer.tiles()->legend, cells});
    }
    return stream.atEnd() || decodeThings(stream, clip) ? clip : Clip();
}

} // namespace tilestride
