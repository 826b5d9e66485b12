#include "core/model/matching_ids.h"

#include "core/base/text.h"

#include <QSet>

namespace tilestride {
namespace {

/// Pairs each new record with an old one that it is like. A later way of comparing gets only those that are left.
/// An empty likeness pairs nothing.
template <typename Record>
auto pairedIds(const std::vector<const Record*>& fresh, const std::vector<const Record*>& old,
               const std::vector<std::function<QString(const Record&)>>& likenesses)
{
    using RecordId = decltype(Record::id);
    QHash<RecordId, RecordId> pairs;
    QSet<RecordId> taken;
    for (const auto& likenessOf : likenesses) {
        QHash<QString, QList<RecordId>> waiting;
        for (const Record* record : old)
            if (!taken.contains(record->id))
                waiting[likenessOf(*record)] << record->id;
        waiting.remove({});
        for (const Record* record : fresh)
            if (QList<RecordId>& alike = waiting[likenessOf(*record)]; !pairs.contains(record->id) && !alike.isEmpty())
                taken.insert(pairs[record->id] = alike.takeFirst());
    }
    return pairs;
}

template <typename Record>
std::vector<const Record*> recordsIn(const Table<Record>& table)
{
    std::vector<const Record*> records;
    for (const Record& record : table)
        records.push_back(&record);
    return records;
}

std::vector<const Layer*> recordsIn(const Layers& tree)
{
    std::vector<const Layer*> layers;
    forEachLayer(tree, [&](const Layer& layer) { layers.push_back(&layer); });
    return layers;
}

QString keysText(const Tile& tile)
{
    QString text;
    for (const std::optional<Key>& key : tile.keys.byKind)
        text += key ? QString::number(*key) + u' ' : "- ";
    return text;
}

/// Gives the new id of each tile.
QHash<TileId, TileId> takeOverTileIds(Legend& fresh, const Legend& old)
{
    const auto name = [](const auto& record) { return u':' + record.name; };
    const auto both = [](const Tile& tile) { return keysText(tile) + tile.name; };
    // Names come before keys, since a map's tiles are renumbered when a tileset is put before them.
    QHash<TileId, TileId> tiles = pairedIds<Tile>(recordsIn(fresh.tiles), recordsIn(old.tiles), {both, name, keysText});
    const auto transitions = pairedIds<Transition>(recordsIn(fresh.transitions), recordsIn(old.transitions), {name});
    for (Tile tile : std::exchange(fresh.tiles, {})) {
        const TileId was = std::exchange(tile.id, tiles.value(tile.id, tile.id));
        tiles[was] = fresh.tiles.add(std::move(tile));
    }
    for (Transition transition : std::exchange(fresh.transitions, {})) {
        transition.id = transitions.value(transition.id, transition.id);
        for (auto* group : {&transition.tiles, &transition.against, &transition.joins})
            for (TileId& tile : *group)
                tile = tiles.value(tile);
        if (transition.recipe)
            transition.recipe->from = tiles.value(transition.recipe->from);
        transition.under = tiles.value(transition.under);
        fresh.transitions.add(std::move(transition));
    }
    const auto sets = pairedIds<TerrainSet>(recordsIn(fresh.terrainSets), recordsIn(old.terrainSets), {name});
    for (TerrainSet set : std::exchange(fresh.terrainSets, {})) {
        set.id = sets.value(set.id, set.id);
        fresh.terrainSets.add(withOtherTiles(set, [&](TileId tile) { return tiles.value(tile); }));
    }
    return tiles;
}

void takeOverLayerIds(Level& fresh, const Level& old)
{
    const auto kind = [](const Layer& layer) { return QString::number(layer.content.index()); };
    const auto kindAndName = [&](const Layer& layer) { return kind(layer) + layer.name; };
    const auto hasIdInFile = [](const Layer& layer) { return layer.foreign["id"].toInt() > 0; };
    const auto idInFile = [&](const Layer& layer) {
        return hasIdInFile(layer) ? kind(layer) + QString::number(layer.foreign["id"].toInt()) : QString();
    };
    const auto kindAlone = [&](const Layer& layer) { return hasIdInFile(layer) ? QString() : kind(layer); };
    const auto ids =
        pairedIds<Layer>(recordsIn(fresh.layers), recordsIn(old.layers), {idInFile, kindAndName, kindAlone});
    const QMap<LayerId, QString> files = std::exchange(fresh.origin.layerFiles, {});
    forEachLayer(fresh.layers, [&](Layer& layer) {
        const LayerId was = std::exchange(layer.id, ids.value(layer.id, layer.id));
        if (files.contains(was))
            fresh.origin.layerFiles[layer.id] = files[was];
    });
}

std::vector<const MapObject*> objectsIn(const Level& level)
{
    std::vector<const MapObject*> objects;
    for (const Layer* layer : recordsIn(level.layers))
        if (layer->objects())
            std::ranges::copy(recordsIn(layer->objects()->objects), std::back_inserter(objects));
    return objects;
}

/// Pairs the saved records that were made here with those read that are new: by what they are and where, and then by
/// either of the two, since the other program may have moved or renamed them.
template <typename Record, typename What, typename Where>
auto numbersGiven(std::vector<const Record*> saved, std::vector<const Record*> read, What what, Where where)
{
    constexpr quint64 highestNumberInFile = 1 << 30;
    const auto idsOf = [](const std::vector<const Record*>& records) {
        QSet<decltype(Record::id)> ids;
        for (const Record* record : records)
            ids.insert(record->id);
        return ids;
    };
    const auto shared = idsOf(saved) & idsOf(read);
    std::erase_if(read, [&](const Record* record) { return shared.contains(record->id); });
    std::erase_if(saved, [&](const Record* record) {
        return shared.contains(record->id) || record->id.value <= highestNumberInFile;
    });
    const auto place = [&](const Record& record) { return fmt("%1,%2", where(record).x(), where(record).y()); };
    const auto both = [&](const Record& record) { return place(record) + what(record); };
    return pairedIds<Record>(saved, read, {both, what, place});
}

template <typename Record, typename Ids>
void renumber(Table<Record>& table, const Ids& ids)
{
    for (Record record : std::exchange(table, {})) {
        record.id = ids.value(record.id, record.id);
        table.add(std::move(record));
    }
}

void renumberObjects(Level& level, const QHash<ObjectId, ObjectId>& ids)
{
    const auto follow = [&](Properties& properties) {
        changeReferences(properties, level.id, [&](Reference target) {
            target.object = target.level == level.id ? ids.value(target.object, target.object) : target.object;
            return target.text(level.id);
        });
    };
    follow(level.properties);
    forEachLayer(level.layers, [&](Layer& layer) {
        follow(layer.properties);
        if (!layer.objects())
            return;
        Table<MapObject>& objects = layer.objects()->objects;
        renumber(objects, ids);
        for (int position = 0; position < objects.size(); ++position)
            follow(objects.edit(objects.at(position).id).properties);
    });
}

/// Those that are like none get ids that the other version does not have.
template <typename Record, typename What, typename Where>
auto idsOfLikeRecords(const std::vector<const Record*>& fresh, const std::vector<const Record*>& other, What what,
                      Where where)
{
    const auto id = [](const Record& record) { return record.id.text(); };
    const auto place = [&](const Record& record) { return fmt("%1,%2", where(record).x(), where(record).y()); };
    const auto both = [&](const Record& record) { return place(record) + what(record); };
    const auto all = [&](const Record& record) { return id(record) + u' ' + both(record); };
    const auto idAndWhat = [&](const Record& record) { return id(record) + what(record); };
    auto ids = pairedIds<Record>(fresh, other, {all, both, idAndWhat, place, what, id});
    QSet<decltype(Record::id)> taken;
    for (const Record* record : other)
        taken.insert(record->id);
    for (const Record* record : fresh)
        if (!ids.contains(record->id) && taken.contains(record->id))
            ids[record->id] = decltype(Record::id)::make();
    return ids;
}

QString kindOfObject(const MapObject& object)
{
    return fmt(":%1:%2:%3", int(object.shape), object.type, object.name);
}

QPoint placeOfObject(const MapObject& object)
{
    return object.centre().toPoint();
}

QString kindOfDoor(const Door& door)
{
    return ":" + door.exit.levelName;
}

QPoint placeOfDoor(const Door& door)
{
    return door.area.topLeft();
}

} // namespace

void takeOverPlacedIds(Level& fresh, const Level& other)
{
    renumberObjects(fresh, idsOfLikeRecords(objectsIn(fresh), objectsIn(other), kindOfObject, placeOfObject));
    renumber(fresh.doors, idsOfLikeRecords(recordsIn(fresh.doors), recordsIn(other.doors), kindOfDoor, placeOfDoor));
}

void takeOverNumbers(const Project& read, Project& saved, Project& edited)
{
    for (const Level& fresh : read.levels) {
        const Level* old = saved.levels.find(fresh.id);
        if (!old)
            continue;
        const auto objects = numbersGiven(objectsIn(*old), objectsIn(fresh), kindOfObject, placeOfObject);
        const auto doors = numbersGiven(recordsIn(old->doors), recordsIn(fresh.doors), kindOfDoor, placeOfDoor);
        for (Project* project : {&saved, &edited}) {
            if (!project->levels.find(fresh.id) || (objects.isEmpty() && doors.isEmpty()))
                continue;
            Level& level = project->levels.edit(fresh.id);
            renumberObjects(level, objects);
            renumber(level.doors, doors);
            for (const CopyId copy : level.copies.ids()) {
                for (ObjectId& id : level.copies.edit(copy).objects)
                    id = objects.value(id, id);
                for (DoorId& id : level.copies.edit(copy).doors)
                    id = doors.value(id, id);
            }
        }
    }
}

IdMatcher::IdMatcher(Project& project, const QSet<LevelId>& replaced) : m_project(project)
{
    for (const Level& other : project.levels)
        for (const LegendId legend : replaced.contains(other.id) ? std::vector<LegendId>() : legendsOf(other))
            m_taken.insert(legend);
    for (const Level& other : project.levels)
        for (const Layer* layer : ruleLayers(other.layers))
            if (!replaced.contains(other.id))
                m_takenRules.insert(layer->rules()->rules);
}

void IdMatcher::takeOverIds(Level& fresh, const Level& old)
{
    fresh.id = old.id;
    takeOverLayerIds(fresh, old);
    for (const Layer* layer : tileLayers(std::as_const(fresh.layers))) {
        const LegendId id = layer->tiles()->legend;
        const Layer* known = findLayer(old.layers, layer->id);
        if (!known || m_matched.contains(id))
            continue;
        const LegendId former = known->tiles()->legend;
        Legend legend = m_project.legends[id];
        const QHash<TileId, TileId> tiles = takeOverTileIds(legend, m_project.legends[former]);
        legend.id = m_taken.contains(former) ? id : former;
        m_taken.insert(legend.id);
        m_project.legends.edit(legend.id) = legend;
        m_matched[id] = {legend.id, tiles};
    }
    takeOverRuleIds(fresh, old);
    followLegends(fresh);
}

void IdMatcher::takeOverRuleIds(Level& fresh, const Level& old)
{
    for (const Layer* layer : ruleLayers(std::as_const(fresh.layers))) {
        const RuleSetId id = layer->rules()->rules;
        const Layer* known = findLayer(old.layers, layer->id);
        if (!known || m_matchedRules.contains(id))
            continue;
        const RuleSet former = m_project.ruleSets[known->rules()->rules];
        RuleSet set = m_project.ruleSets[id];
        const auto groups = pairedIds<RuleGroup>(recordsIn(set.groups), recordsIn(former.groups),
                                                 {[](const RuleGroup& group) { return u':' + group.name; }});
        renumber(set.groups, groups);
        renumber(set.rules, pairedIds<PatternRule>(recordsIn(set.rules), recordsIn(former.rules),
                                                   {[](const PatternRule& rule) { return toText(rule.salt); }}));
        changeRules(set, [&](PatternRule& rule) { rule.group = groups.value(rule.group, rule.group); });
        set.id = m_takenRules.contains(former.id) ? id : former.id;
        m_takenRules.insert(set.id);
        m_project.ruleSets.edit(set.id) = set;
        m_matchedRules[id] = {set.id, groups};
    }
}

void IdMatcher::followLegends(Level& fresh) const
{
    for (Layer* layer : ruleLayers(fresh.layers)) {
        RuleLayer& rules = *layer->rules();
        const auto [set, groups] = m_matchedRules.value(rules.rules, {rules.rules, {}});
        rules.rules = set;
        for (const RuleGroupId group : std::exchange(rules.groupsOn, {}))
            rules.groupsOn.insert(groups.value(group, group));
        for (const LegendId legend : legendsOf(fresh))
            changeRuleTiles(m_project.ruleSets.edit(set),
                            [tiles = m_matched.value(legend).tiles](TileId tile) { return tiles.value(tile, tile); });
    }
    for (Layer* layer : tileLayers(fresh.layers)) {
        const auto match = m_matched.constFind(layer->tiles()->legend);
        if (match == m_matched.cend())
            continue;
        layer->tiles()->legend = match->legend;
        layer->tiles()->cells.transform(
            [&](CellContent cell) { return CellContent(match->tiles.value(cell.tile()), cell.flips()); });
    }
}

} // namespace tilestride
