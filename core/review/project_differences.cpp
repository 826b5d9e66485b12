#include "core/base/paths.h"
#include "core/base/unique_names.h"
#include "core/files/files.h"
#include "core/formats/json/members.h"
#include "core/formats/json/rule_records.h"
#include "core/formats/json/terrain_records.h"
#include "core/formats/project/export_records.h"
#include "core/formats/project/prefab_records.h"
#include "core/model/blank_tile.h"
#include "core/review/differ.h"

namespace tilestride {

namespace {

using Side = Differ::Side;

References referencesById(const Side& side)
{
    return {[](SpriteId id) { return id.text(); }, [](TileId id) { return id.text(); }, false, side.folder};
}

/// A level and a layer of it that use a legend, or a rule set.
struct UserOfRecord {
    const Level* level = nullptr;
    QString layer;
    bool isOneOfMany = false;

    [[nodiscard]] Difference at(const Part& part) const
    {
        return {.part = part, .level = level && !isOneOfMany ? level->name : QString(), .layer = layer};
    }
};

QHash<quint64, UserOfRecord> usersOfRecords(const Project& project)
{
    QHash<quint64, UserOfRecord> users;
    for (const Level& level : project.levels)
        forEachLayer(level.layers, [&](const Layer& layer) {
            if (!layer.tiles() && !layer.rules())
                return;
            UserOfRecord& user = users[layer.tiles() ? layer.tiles()->legend.value : layer.rules()->rules.value];
            user = user.level ? UserOfRecord{user.level, user.layer, user.isOneOfMany || user.level != &level}
                              : UserOfRecord{&level, layer.name};
        });
    return users;
}

void compareTiles(Differ& differ, const Legend& old, const Legend& now, const UserOfRecord& user)
{
    const Level* earlier = user.level ? differ.before.project.levels.find(user.level->id) : nullptr;
    const bool hasOneFormat = differ.isExact || !earlier || earlier->origin.format == user.level->origin.format;
    forEachPair(old.tiles, now.tiles, [&](const Tile* before, const Tile* after, const Tile& either) {
        // A map has such a tile only for as long as a cell has its key.
        if (!differ.isExact && !(before && after) && (either.unknown || isBareKey(either)))
            return;
        const auto membersOn = [&](const Side& side, Tile tile) {
            for (const KeyKind kind : keyKinds) // A format hands out the keys that it needs.
                if (!hasOneFormat && (!before->keys[kind] || !after->keys[kind]))
                    tile.keys[kind].reset();
            QJsonObject members = withPropertyMembers(membersOf(side.project, tile), tile.properties, side.folder);
            if (hasOneFormat && !tile.foreign.isEmpty())
                members["foreign"] = tile.foreign;
            return members;
        };
        differ.compare(user.at({.kind = Part::OfTile, .legend = now.id, .id = either.id.value}), before, after,
                       fmt(Tr::tr("the tile %1"), either.name), membersOn);
    });
    if (differ.isExact)
        differ.compareOrder(user.at({.legend = now.id, .key = "tiles"}), old.tiles, now.tiles,
                            fmt(Tr::tr("the tiles of “%1” are in another order"), user.layer));
}

void compareLegend(Differ& differ, const Legend& old, const Legend& now, const UserOfRecord& user)
{
    compareTiles(differ, old, now, user);
    const auto references = [&](const Side& side) {
        return referencesByName(side.project, &side == &differ.before ? &old : &now);
    };
    forEachPair(old.transitions, now.transitions,
                [&](const Transition* before, const Transition* after, const Transition& either) {
                    const auto membersOn = [&](const Side& side, const Transition& transition) {
                        Record record;
                        writeTransition(record, transition, references(side));
                        for (const auto& [slot, sprite] : transition.art.asKeyValueRange())
                            if (!side.project.sprites[sprite].band)
                                record.add(namedKey("slot", slot), side.project.sprites[sprite].name);
                        return membersOf(record);
                    };
                    // What is generated follows from the tiles, which are told of by themselves.
                    if (!before || !after || !before->recipe ||
                        membersOn(differ.before, *before) != membersOn(differ.after, *after))
                        differ.compare(user.at({.kind = Part::OfTransition, .legend = now.id, .id = either.id.value}),
                                       before, after, fmt(Tr::tr("the transition “%1”"), either.name), membersOn);
                });
    differ.compareOrder(user.at({.legend = now.id, .key = "transitions"}), old.transitions, now.transitions,
                        fmt(Tr::tr("the transitions of “%1” are in another order"), user.layer));
    forEachPair(old.terrainSets, now.terrainSets,
                [&](const TerrainSet* before, const TerrainSet* after, const TerrainSet& either) {
                    differ.compare(user.at({.kind = Part::OfTerrains, .legend = now.id, .id = either.id.value}), before,
                                   after, fmt(Tr::tr("the terrain set “%1”"), either.name),
                                   [&](const Side& side, const TerrainSet& set) {
                                       Record record;
                                       writeTerrainSet(record, set, references(side));
                                       return membersOf(record);
                                   });
                });
    differ.compare(user.at({.kind = Part::OfLegend, .legend = now.id}), &old.otherwise, &now.otherwise,
                   Tr::tr("what an unknown key is"),
                   [](const Side& side, const Tile& tile) { return membersOf(side.project, tile); });
}

QJsonObject membersOfRules(const Side& side, const RuleSet& set)
{
    Record all;
    writeRuleSet(all, set);
    QJsonObject members = membersOf(all);
    UniqueNames titles;
    for (const RuleGroup& group : set.groups) {
        Record record;
        writeRuleGroup(record, group);
        members[titles.claim(namedKey("group", group.name))] = record.text();
    }
    QStringList order;
    for (const PatternRule* rule : rulesInOrder(set)) {
        Record record;
        writeRule(record, *rule, referencesById(side), [](const QString&, TileId tile) { return tile.text(); });
        order << titles.claim(namedKey("rule", fmt("%1, %2", set.groups[rule->group].name, titleOfRule(set, *rule))));
        members[order.last()] = record.text();
    }
    members[namedKey("list", Tr::tr("order"))] = order.join(u'\n');
    return members;
}

void compareArt(Differ& differ)
{
    const Project& before = differ.before.project;
    const Project& after = differ.after.project;
    forEachPair(before.sheets, after.sheets, [&](const Sheet* old, const Sheet* now, const Sheet& either) {
        const bool isElsewhere = old && now && old->image != now->image;
        const bool hasOtherPixels = isElsewhere && checksumOfFile(old->image) != checksumOfFile(now->image);
        differ.compare(
            {{.kind = Part::OfSheet, .id = either.id.value}}, old, now,
            fmt(Tr::tr("the sheet “%1”"), fileNameOf(either.image)), [&](const Side& side, const Sheet& sheet) {
                Record record;
                writeSheet(record, sheet, side.folder);
                QJsonObject members =
                    membersOf(record.addIf(hasOtherPixels, namedKey("file", fileNameOf(either.image)), sheet.image));
                if (!differ.isExact && !hasOtherPixels)
                    members.remove("image");
                return members;
            });
    });
    forEachPair(before.sprites, after.sprites, [&](const Sprite* old, const Sprite* now, const Sprite& either) {
        if (either.band)
            return;
        differ.compare({{.kind = Part::OfSprite, .id = either.id.value}}, old, now,
                       fmt(Tr::tr("the sprite “%1”"), either.name), [](const Side& side, const Sprite& sprite) {
                           QJsonArray frames;
                           for (const Frame& frame : sprite.frames)
                               frames.append(fmt("%1 %2 %3",
                                                 frame.picture.isEmpty()
                                                     ? fileNameOf(side.project.sheets[frame.sheet].image)
                                                     : frame.picture,
                                                 frame.rect.topLeft(), frame.rect.size()) +
                                             (sprite.frames.size() > 1 ? fmt(" %1 ms", frame.durationMs) : QString()));
                           Record record;
                           writeSpriteStyle(record.add("name", sprite.name)
                                                .add("frames", frames)
                                                .addIf(!sprite.part.isEmpty(), "tag", sprite.part),
                                            sprite);
                           return membersOf(record);
                       });
    });
}

/// For lists whose records are known by their names.
template <typename Record, typename Name, typename Visit>
void forEachNamedPair(const std::vector<Record>& old, const std::vector<Record>& now, const Name& nameOf,
                      const Visit& visit)
{
    QMap<QString, std::pair<const Record*, const Record*>> pairs;
    for (const Record& record : old)
        pairs[nameOf(record)].first = &record;
    for (const Record& record : now)
        pairs[nameOf(record)].second = &record;
    for (auto pair = pairs.cbegin(); pair != pairs.cend(); ++pair)
        visit(pair->first, pair->second, pair.key());
}

void compareDefinitions(Differ& differ)
{
    const Project& before = differ.before.project;
    const Project& after = differ.after.project;
    forEachNamedPair(
        before.objectTypes, after.objectTypes, [](const ObjectType& type) { return type.model.type; },
        [&](const ObjectType* old, const ObjectType* now, const QString& name) {
            differ.compare({{.kind = Part::OfType, .key = name}}, old, now, fmt(Tr::tr("the type “%1”"), name),
                           [](const Side& side, const ObjectType& type) {
                               return withPropertyMembers(membersOf(side.project, type), type.model.properties,
                                                          side.folder);
                           });
        });
    forEachNamedPair(
        before.enums, after.enums, [](const Enum& each) { return each.name; },
        [&](const Enum* old, const Enum* now, const QString& name) {
            differ.compare({{.kind = Part::OfEnum, .key = name}}, old, now, fmt(Tr::tr("the enum “%1”"), name),
                           [](const Side&, const Enum& each) {
                               return QJsonObject{{"values", QJsonArray::fromStringList(each.values)}};
                           });
        });
    forEachPair(before.prefabs, after.prefabs, [&](const Prefab* old, const Prefab* now, const Prefab& either) {
        differ.compare({{.kind = Part::OfPrefab, .id = either.id.value}}, old, now,
                       fmt(Tr::tr("the prefab “%1”"), either.name), [](const Side& side, const Prefab& prefab) {
                           const QJsonObject whole = membersOf(prefabRecord(prefab, referencesById(side)));
                           QJsonObject members{{"name", prefab.name},
                                               {namedKey("list", Tr::tr("objects")), whole["objects"]},
                                               {namedKey("list", Tr::tr("doors")), whole["doors"]}};
                           for (const PrefabLayer& layer : prefab.layers)
                               members[namedKey("layer", layer.name)] = whole["layers"][layer.name]["cells"];
                           return members;
                       });
    });
    for (int digit = 1; digit <= 9; ++digit) {
        const auto stampOf = [digit](const Project& project) {
            return project.stamps.contains(digit) ? &*project.stamps.constFind(digit) : nullptr;
        };
        differ.compare(
            {{.kind = Part::OfStamp, .id = static_cast<quint64>(digit)}}, stampOf(before), stampOf(after),
            fmt(Tr::tr("the stored stamp %1"), digit), [](const Side& side, const Stamp& stamp) {
                QJsonArray cells;
                for (const StampPlane& plane : stamp.planes)
                    forEachCell(plane.cells.bounds(), [&](Cell cell) {
                        const Tile* tile = side.project.legends[plane.legend].tiles.find(plane.cells.at(cell).tile());
                        cells.append(fmt("%1 %2", plane.cells.at(cell).flips(), tile ? tile->name : QString()));
                    });
                return QJsonObject{{"size", toJson(stamp.size())}, {namedKey("list", Tr::tr("cells")), cells}};
            });
    }
}

QJsonObject settingsOfProject(const Side& side)
{
    const Project& project = side.project;
    QStringList exports;
    for (const ExportTarget& target : project.exports)
        exports << exportRecord(target, side.folder).text();
    Record record;
    record.add("startLevel", project.levels[project.startLevel].name)
        .add("exportOnSave", project.exportOnSave)
        .addIf(!project.gameCommand.isEmpty(), "gameCommand", project.gameCommand)
        .addJson("exports", fmt("[%1]", exports.join(u',')));
    writePoses(record, "hero", project.hero, referencesByName(project));
    return membersOf(record);
}

void compareProjectSettings(Differ& differ)
{
    const Project& before = differ.before.project;
    const Project& after = differ.after.project;
    const QJsonObject old = settingsOfProject(differ.before);
    const QJsonObject now = settingsOfProject(differ.after);
    QStringList keys = differingKeys(old, now);
    for (const auto& [key, isSame] : {std::pair("startLevel", before.startLevel == after.startLevel),
                                      {"hero", before.hero == after.hero},
                                      {"exports", before.exports == after.exports}})
        if (isSame)
            keys.removeAll(key);
    for (const QString& key : std::as_const(keys))
        differ.found.push_back(
            {.part = {.kind = Part::ProjectSetting, .key = key}, .words = changeInWords(key, old[key], now[key])});
}

} // namespace

void addProjectDifferences(Differ& differ)
{
    const Project& before = differ.before.project;
    const Project& after = differ.after.project;
    compareProjectSettings(differ);
    differ.compareOrder({{.key = "levels"}}, before.levels, after.levels, Tr::tr("the levels are in another order"));
    // Legends and rule sets come and go with the layers that use them.
    const QHash<quint64, UserOfRecord> users = usersOfRecords(after);
    forEachPair(before.legends, after.legends, [&](const Legend* old, const Legend* now, const Legend& either) {
        if (old && now)
            compareLegend(differ, *old, *now, users.value(either.id.value));
    });
    forEachPair(before.ruleSets, after.ruleSets, [&](const RuleSet* old, const RuleSet* now, const RuleSet& either) {
        const UserOfRecord user = users.value(either.id.value);
        if (old && now)
            differ.compare(user.at({.kind = Part::OfRules, .id = either.id.value}), old, now,
                           fmt(Tr::tr("the rules of “%1”"), user.layer), membersOfRules);
    });
    compareDefinitions(differ);
    compareArt(differ);
}

} // namespace tilestride
