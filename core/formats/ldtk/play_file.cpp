#include "core/formats/ldtk/play_file.h"

#include "core/base/limits.h"
#include "core/base/text_file.h"
#include "core/formats/json/mechanics_records.h"
#include "core/formats/json/object_records.h"
#include "core/formats/ldtk/names.h"
#include "core/formats/ldtk/records.h"
#include "core/formats/ldtk/validation.h"
#include "core/formats/other_files.h"

namespace tilestride::ldtk {

namespace {

constexpr int playVersion = 1;

/// What levels usually have in common.
LevelSettings feelOf(const LevelSettings& settings)
{
    return {.tileSize = settings.tileSize,
            .viewport = settings.viewport,
            .movement = settings.movement,
            .tuning = settings.tuning,
            .camera = settings.camera,
            .abilities = settings.abilities,
            .parallaxOrigin = settings.parallaxOrigin};
}

QString feelJson(const LevelSettings& settings)
{
    Record record;
    record.add("movement", movementNames.at(static_cast<int>(settings.movement)))
        .addIf(settings.viewport != usualSettings(settings.tileSize).viewport, "viewport", toJson(settings.viewport));
    writePlaySettings(record, feelOf(settings));
    return record.text();
}

void readFeel(Fields fields, LevelSettings& settings)
{
    const LevelSettings said = readSettings(fields, settings.tileSize);
    settings.viewport = fields.has("viewport") ? said.viewport : usualSettings(settings.tileSize).viewport;
    std::tie(settings.movement, settings.tuning, settings.camera, settings.abilities, settings.parallaxOrigin) =
        std::tie(said.movement, said.tuning, said.camera, said.abilities, said.parallaxOrigin);
    fields.warnOfOthers();
}

/// Adds a line of `head` and `body`, unless the body says nothing.
void addEntry(QStringList& entries, Record head, const Record& body)
{
    head.addAll(body);
    if (!body.isEmpty())
        entries << head.text();
}

void addList(Record& record, const QString& key, const QStringList& entries, int depth)
{
    if (!entries.isEmpty())
        record.addJson(key, jsonBlock(entries, depth));
}

QStringList tileEntries(const std::map<int, std::map<int, Tile>>& owners, const QString& ownerKey,
                        const QString& folder)
{
    QStringList entries;
    for (const auto& [uid, tiles] : owners)
        for (const auto& [number, tile] : tiles) {
            Tile said{.name = ownerKey == "tileset" ? tile.name : QString(),
                      .passage = tile.passage,
                      .role = tile.role,
                      .exit = tile.exit,
                      .properties = tile.properties,
                      .mechanics = tile.mechanics};
            std::erase_if(said.properties, [&](const Property& each) {
                return ownerKey == "tileset" && each.name == tileDataProperty && each.type == PropertyType::Text &&
                       !each.isList();
            });
            Record body;
            writeTile(body, said, {.levelIds = true, .folder = folder});
            addEntry(entries, Record().add(ownerKey, uid).add("number", number), body);
        }
    return entries;
}

Record meaningOfObject(const MapObject& object)
{
    Record body;
    body.addIf(!object.name.isEmpty(), "name", object.name)
        .addIf(object.role != Role::None, "role", roleNames.at(static_cast<int>(object.role)));
    writeMechanics(body, object.mechanics);
    return body;
}

void readMeaningOfObject(Fields& fields, MapObject& object)
{
    object.name = fields.text("name");
    object.role = fields.choice<Role>("role", roleNames);
    object.mechanics = readMechanics(fields);
}

Record bodyOfLevel(const PlayFacts::OfLevel& facts, const QString& usualFeel)
{
    const LevelSettings& settings = facts.level.settings;
    Record body;
    if (feelJson(settings) != usualFeel)
        body.addJson("settings", feelJson(settings));
    body.addIf(settings.start.has_value(), "start", toJson(settings.start.value_or(Cell())))
        .addIf(!settings.finish.isEmpty(), "finish", itemsJson(settings.finish))
        .addIf(settings.place.has_value(), "place", toJson(settings.place.value_or(QPoint())))
        .addIf(facts.level.worldPosition.has_value(), "worldPosition",
               toJson(facts.level.worldPosition.value_or(QPoint())));
    QStringList layers;
    for (const auto& [uid, part, layer] : facts.layers)
        addEntry(layers, Record().add("uid", uid).addIf(part != 0, "part", part),
                 Record()
                     .addIf(layer.solid, "solid", true)
                     .addIf(layer.aboveHero, "aboveHero", true)
                     .addIf(layer.byDepth, "byDepth", true));
    QStringList entities;
    for (const auto& [iid, object] : facts.entities)
        addEntry(entities, Record().add("iid", iid), meaningOfObject(object));
    QStringList doors;
    for (const Door& door : facts.level.doors) {
        Record record;
        writeDoor(record.add("id", door.id.text()), door);
        doors << record.text();
    }
    addList(body, "layers", layers, 3);
    addList(body, "entities", entities, 3);
    addList(body, "doors", doors, 3);
    return body;
}

class PlayReader {
public:
    PlayReader(const QString& path, const Definitions& definitions, ReadProject& read)
        : log{path}, m_definitions(definitions), m_project(read.project)
    {
        for (const auto& [id, level] : read.levels.asKeyValueRange())
            m_levels[level["iid"].text()] = id;
        for (const auto& [object, iid] : read.entityIids.asKeyValueRange())
            m_entities[iid] = {object.first, object.second};
    }

    void read(Fields& fields)
    {
        if (const LevelId start = m_levels.value(fields.text("startLevel")))
            m_project.startLevel = start;
        for (const LevelId level : m_project.levels.ids())
            readFeel(fields.object("settings"), m_project.levels.edit(level).settings);
        forEachEntry(fields, "values",
                     [this](Fields& entry) { readTileEntry(entry, legendIdOfValues(uidIn(entry, "layer")), false); });
        forEachEntry(fields, "tiles",
                     [this](Fields& entry) { readTileEntry(entry, legendIdOfTiles(uidIn(entry, "tileset")), true); });
        forEachEntry(fields, "entities", [this](Fields& entry) { readType(entry); });
        forEachEntry(fields, "levels", [this](Fields& entry) { readLevel(entry); });
        fields.warnOfOthers();
    }

    ReadLog log;

private:
    static int uidIn(Fields& entry, const QString& key) { return entry.integer(key, 0, 0, largestUid); }

    void forEachEntry(Fields& owner, const QString& key, const std::function<void(Fields&)>& read)
    {
        for (int number = 0; const QJsonValue item : owner.list(key)) {
            Fields entry(item, fmt(Tr::tr("entry %1 of \"%2\""), ++number, key), log);
            read(entry);
            entry.warnOfOthers();
        }
    }

    void readTileEntry(Fields& entry, LegendId legend, bool isOfTileset)
    {
        const Tile said = readTile(entry, [](const QString&) { return SpriteId(); });
        const TileId id{static_cast<quint64>(uidIn(entry, "number")) + (isOfTileset ? 1 : 0)};
        if (!m_project.legends.find(legend) || !m_project.legends[legend].tiles.find(id))
            return;
        Tile& tile = m_project.legends.edit(legend).tiles.edit(id);
        tile.name = isOfTileset && entry.has("name") ? said.name : tile.name;
        std::tie(tile.passage, tile.role, tile.exit, tile.mechanics) =
            std::tie(said.passage, said.role, said.exit, said.mechanics);
        for (const Property& property : said.properties)
            setProperty(tile.properties, property);
    }

    void readType(Fields& entry)
    {
        const Json::List& all = m_definitions["entities"].items();
        const auto position =
            std::ranges::find(all, uidIn(entry, "uid"), [](const Json& each) { return each["uid"].whole(); }) -
            all.begin();
        ObjectType gone;
        ObjectType& type = position < std::ssize(all) ? m_project.objectTypes[position] : gone;
        std::ignore = entry.text("identifier");
        readMeaningOfObject(entry, type.model);
        readDuty(entry, type);
    }

    void readLevel(Fields& entry)
    {
        const LevelId id = m_levels.value(entry.text("iid"));
        Level gone;
        Level& level = id ? m_project.levels.edit(id) : gone;
        std::ignore = entry.text("identifier");
        if (entry.has("settings"))
            readFeel(entry.object("settings"), level.settings);
        level.settings.start = entry.point("start");
        level.settings.finish = readItems(entry, "finish");
        level.worldPosition = entry.point("worldPosition");
        if (const std::optional<QPoint> place = entry.point("place", limits::worldCoordinate); !level.settings.place)
            level.settings.place = place;
        forEachEntry(entry, "layers", [&](Fields& each) {
            const std::tuple said(each.flag("solid"), each.flag("aboveHero"), each.flag("byDepth"));
            if (Layer* layer =
                    findLayer(level.layers,
                              idOfLayer(uidIn(each, "uid"), each.integer("part", 0, rulesOfIntGrid, limits::layers))))
                std::tie(layer->solid, layer->aboveHero, layer->byDepth) = said;
        });
        forEachEntry(entry, "entities", [&](Fields& each) {
            const ObjectId wanted = m_entities.value(each.text("iid")).object;
            MapObject missing;
            MapObject* object = &missing;
            for (Layer& layer : level.layers)
                if (layer.objects() && layer.objects()->objects.find(wanted))
                    object = &layer.objects()->objects.edit(wanted);
            readMeaningOfObject(each, *object);
        });
        forEachEntry(entry, "doors", [&](Fields& each) {
            level.doors.add({DoorId::fromText(each.text("id")), each.rect("area", each.value("area"), -Fields::largest),
                             readExit(each.object("exit")), readMechanics(each)});
        });
    }

    const Definitions& m_definitions;
    Project& m_project;
    QHash<QString, LevelId> m_levels;
    QHash<QString, Reference> m_entities;
};

} // namespace

QString playFileOf(const QString& project)
{
    return project + ".play.json";
}

QByteArray blankPlayText()
{
    return (Record().add("play", playVersion).block(0) + u'\n').toUtf8();
}

QByteArray playText(const PlayFacts& facts, const QString& folder)
{
    const auto start =
        std::ranges::find(facts.levels, facts.startLevel, [](const PlayFacts::OfLevel& each) { return each.level.id; });
    const PlayFacts::OfLevel& first = start == facts.levels.end() ? facts.levels.front() : *start;
    const QString usualFeel = feelJson(first.level.settings);
    Record body;
    body.addIf(&first != &facts.levels.front(), "startLevel", first.iid);
    if (usualFeel != feelJson(usualSettings(first.level.settings.tileSize)))
        body.addJson("settings", usualFeel);
    addList(body, "values", tileEntries(facts.values, "layer", folder), 1);
    addList(body, "tiles", tileEntries(facts.tiles, "tileset", folder), 1);
    QStringList types;
    for (const auto& [uid, type] : facts.types) {
        Record meaning = meaningOfObject(type.model);
        writeDuty(meaning, type);
        addEntry(types, Record().add("uid", uid).add("identifier", type.model.type), meaning);
    }
    addList(body, "entities", types, 1);
    QStringList levels;
    for (const PlayFacts::OfLevel& level : facts.levels)
        if (const Record said = bodyOfLevel(level, usualFeel); !said.isEmpty()) {
            Record record = Record().add("iid", level.iid).add("identifier", level.level.name);
            record.addAll(said);
            levels << record.block(2);
        }
    addList(body, "levels", levels, 1);
    Record all = Record().add("play", playVersion);
    all.addAll(body);
    return body.isEmpty() ? QByteArray() : (all.block(0) + u'\n').toUtf8();
}

Status applyPlayFile(const FileContent& file, const Definitions& definitions, ReadProject& read)
{
    const auto text = decodeText(file.bytes, file.path);
    TILESTRIDE_CHECK(text);
    TILESTRIDE_CHECK(checkHasNoConflictMarkers(file.path, text->text));
    const auto members = parseJsonObject(text->text, file.path);
    TILESTRIDE_CHECK(members);
    PlayReader reader(file.path, definitions, read);
    Fields fields(*members, {}, reader.log);
    if (const int version = fields.integer("play", playVersion); version > playVersion)
        return fail("newer-version",
                    fmt(Tr::tr("this play file has version %1, which needs a newer Tilestride"), version), file.path);
    reader.read(fields);
    append(read.warnings, reader.log.warnings);
    return reader.log.error ? fail(*reader.log.error) : Status();
}

} // namespace tilestride::ldtk
