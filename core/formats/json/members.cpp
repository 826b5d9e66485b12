#include "core/formats/json/members.h"

#include "core/base/colors.h"
#include "core/base/text.h"
#include "core/formats/json/mechanics_records.h"
#include "core/formats/json/object_records.h"
#include "core/formats/json/record_readers.h"

namespace tilestride {

namespace {

template <typename Read>
auto readChanged(QJsonObject members, const QJsonObject& changes, const Read& read)
    -> Result<decltype(read(std::declval<Fields&>()))>
{
    for (auto change = changes.begin(); change != changes.end(); ++change)
        members.insert(change.key(), change.value());
    ReadLog log;
    Fields fields(members, {}, log);
    auto record = read(fields);
    fields.warnOfOthers();
    if (log.error)
        return fail(*log.error);
    if (!log.warnings.empty())
        return fail("unknown-field", log.warnings.front().message.remove(Tr::tr(", and is ignored")));
    return record;
}

/// Sprites may share a name, so those that the record has already come first.
FindSprite spriteFinder(const Project& project, const std::vector<SpriteId>& own)
{
    return [&project, own](const QString& name) {
        for (const SpriteId id : own)
            if (id && project.sprites[id].name == name)
                return id;
        const Sprite* named = name.isEmpty() ? nullptr : project.sprites.findIf([&](const Sprite& sprite) {
            return sprite.name == name && !sprite.band;
        });
        return named ? named->id : SpriteId();
    };
}

Exit boundExit(const Project& project, const Exit& exit)
{
    const Level* target = levelNamed(project, exit.levelName);
    return target ? Exit{target->id, target->name, exit.entry} : Exit{{}, exit.levelName, exit.entry};
}

MapObject readChangedObject(Fields& fields, const Project& project, const MapObject& before)
{
    const FindSprite findSprite = spriteFinder(project, {before.sprite});
    if (fields.has("sprite") && !findSprite(fields.text("sprite")))
        fields.expect("sprite", Tr::tr("the name of a sprite"), fields.value("sprite"));
    MapObject object = readObject(fields, findSprite);
    object.id = before.id;
    object.properties = before.properties;
    object.foreign = before.foreign;
    if (object.sprite != before.sprite && object.shape == before.shape &&
        (object.shape == ObjectShape::Rectangle || object.shape == ObjectShape::Sprite))
        object.shape = object.sprite ? ObjectShape::Sprite : ObjectShape::Rectangle;
    if (object.size != before.size && !object.size.isValid())
        fields.expect("size", Tr::tr("two numbers that are not negative"), fields.value("size"));
    return object;
}

} // namespace

QJsonObject membersOf(const Record& record)
{
    return parseJsonObject(record.text(), {}).value_or(QJsonObject());
}

References referencesByName(const Project& project, const Legend* legend)
{
    const auto nameOf = [](const auto* record) { return record ? record->name : QString(); };
    return {[&project, nameOf](SpriteId id) { return nameOf(project.sprites.find(id)); },
            [legend, nameOf](TileId id) { return nameOf(legend ? legend->tiles.find(id) : nullptr); }};
}

QJsonObject membersOf(const Project& project, Tile tile)
{
    tile.properties.clear();
    Record record;
    writeTile(record, tile, referencesByName(project));
    return membersOf(record);
}

QJsonObject membersOf(const Project& project, MapObject object)
{
    object.properties.clear();
    object.foreign = {};
    Record record;
    writeObject(record, object, referencesByName(project));
    return membersOf(record);
}

QJsonObject membersOf(const Project& project, const ObjectType& type)
{
    Record record;
    writeDuty(record, type);
    QJsonObject members = membersOf(project, type.model);
    const QJsonObject own = membersOf(record.add("color", colorText(type.color)));
    for (const QString& key : own.keys())
        members[key] = own[key];
    return members;
}

QJsonObject membersOf(const Door& door)
{
    Record record;
    writeMechanics(record.add("area", toJson(door.area)).addJson("exit", exitJson(door.exit, {})), door.mechanics);
    return membersOf(record);
}

QJsonObject membersOf(const LevelSettings& settings)
{
    Record record;
    writeSettings(record, settings);
    return membersOf(record);
}

QJsonObject membersOf(const Layer& layer)
{
    Record record;
    writeLayerStyle(record.add("name", layer.name), layer);
    return membersOf(record);
}

Result<Tile> withMembers(const Project& project, const Tile& tile, const QJsonObject& changes)
{
    std::vector<SpriteId> own;
    forEachSpriteOfTile(tile, [&](SpriteId id) { own.push_back(id); });
    return readChanged(membersOf(project, tile), changes, [&](Fields& fields) {
        Tile changed = readTile(fields, spriteFinder(project, own));
        changed.id = tile.id;
        changed.unknown = tile.unknown;
        changed.properties = tile.properties;
        changed.foreign = tile.foreign;
        changed.looks = changes.contains("looks") ? changed.looks : tile.looks;
        changed.poses = changes.contains("poses") ? changed.poses : tile.poses;
        changed.exit = changed.exit ? std::optional(boundExit(project, *changed.exit)) : std::nullopt;
        return changed;
    });
}

Result<MapObject> withMembers(const Project& project, const MapObject& object, const QJsonObject& changes)
{
    return readChanged(membersOf(project, object), changes,
                       [&](Fields& fields) { return readChangedObject(fields, project, object); });
}

Result<ObjectType> withMembers(const Project& project, const ObjectType& type, const QJsonObject& changes)
{
    return readChanged(membersOf(project, type), changes, [&](Fields& fields) {
        ObjectType changed{readChangedObject(fields, project, type.model),
                           fields.color("color").value_or(ObjectType().color)};
        readDuty(fields, changed);
        return changed;
    });
}

Result<Door> withMembers(const Project& project, const Door& door, const QJsonObject& changes)
{
    return readChanged(membersOf(door), changes, [&](Fields& fields) {
        return Door{door.id, fields.rect("area", fields.value("area"), -Fields::largest),
                    boundExit(project, readExit(fields.object("exit"))), readMechanics(fields)};
    });
}

Result<LevelSettings> withMembers(const LevelSettings& settings, const QJsonObject& changes)
{
    return readChanged(membersOf(settings), changes,
                       [&](Fields& fields) { return readSettings(fields, settings.tileSize); });
}

Result<Layer> withMembers(Layer layer, const QJsonObject& changes)
{
    return readChanged(membersOf(layer), changes, [&](Fields& fields) {
        std::ignore = fields.text("name");
        readLayerStyle(fields, layer);
        return layer;
    });
}

} // namespace tilestride
