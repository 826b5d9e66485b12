#include "core/base/colors.h"
#include "core/base/paths.h"
#include "core/edits/object_edits.h"
#include "core/formats/json/members.h"
#include "core/formats/json/rule_records.h"
#include "core/formats/project/export_records.h"
#include "core/formats/project/rule_lines.h"
#include "core/model/layer_cells.h"
#include "core/review/cell_differences.h"
#include "core/review/differ.h"
#include "core/review/flat_layers.h"

namespace tilestride {

namespace {

/// A layer without what it holds.
Layer bareLayer(Layer layer)
{
    if (layer.tiles())
        layer.tiles()->cells = {};
    if (layer.objects())
        layer.objects()->objects = {};
    return layer;
}

struct PlacedObject {
    const MapObject* object = nullptr;
    const Layer* layer = nullptr;
};

class LevelDiffer {
public:
    LevelDiffer(Differ& differ, const Level& old, const Level& now)
        : m_differ(differ), m_old(old), m_now(now), m_oldLayers(flatLayers(old.layers)),
          m_newLayers(flatLayers(now.layers)), m_hasOneFormat(differ.isExact || old.origin.format == now.origin.format)
    {
        for (const Layer& layer : effectiveLayers(now.layers))
            m_offsets[layer.id] = layer.offset;
    }

    void run()
    {
        compareSettings();
        compareLayers();
        compareObjects();
        compareDoors();
        compareCopies();
    }

private:
    [[nodiscard]] Difference at(Part part, const QString& layer = {}) const
    {
        part.level = m_now.id;
        return {.part = part, .level = m_now.name, .layer = layer};
    }

    [[nodiscard]] QJsonObject withRest(QJsonObject members, const Properties& properties, const QJsonObject& foreign,
                                       const Differ::Side& side) const
    {
        if (m_hasOneFormat && !foreign.isEmpty())
            members["foreign"] = foreign;
        return withPropertyMembers(members, properties, side.folder);
    }

    void compareSettings()
    {
        const QJsonObject before = settingsOfLevel(m_old, m_differ.before.folder);
        const QJsonObject after = settingsOfLevel(m_now, m_differ.after.folder);
        for (const QString& key : differingKeys(before, after)) {
            if (key == "exports" && m_old.exports == m_now.exports)
                continue;
            Difference& difference = m_differ.found.emplace_back(at({.kind = Part::LevelSetting, .key = key}));
            difference.words = key == "name" ? fmt(Tr::tr("renamed from “%1”"), m_old.name)
                                             : changeInWords(key, before[key], after[key]);
            if (key != "start")
                continue;
            const auto [from, to] = std::pair(m_old.settings.start, m_now.settings.start);
            difference.subject = Tr::tr("the start");
            difference.formerMarks = from ? rectOf(*from) : QRect();
            difference.marks = to ? rectOf(*to) : QRect();
            difference.words = from && to ? fmt(Tr::tr("the start moved from %1 to %2"), *from, *to)
                               : to       ? fmt(Tr::tr("the start was set at %1"), *to)
                                          : fmt(Tr::tr("the start at %1 was removed"), *from);
        }
    }

    [[nodiscard]] QJsonObject membersOfLayer(const Differ::Side& side, const Layer& layer, bool withSeed) const
    {
        QJsonObject members = membersOf(layer);
        Record more;
        more.add("kind", layerKindNames.at(layer.content.index()));
        if (!withSeed)
            members.remove("seed");
        if (layer.tiles() && layer.tiles()->cellSize)
            more.add("cellSize", toJson(*layer.tiles()->cellSize));
        if (const ObjectLayer* objects = layer.objects())
            more.add("topDown", objects->topDown)
                .addIf(objects->color.has_value(), "color", colorText(objects->color.value_or(0)));
        if (const ImageLayer* image = layer.image())
            more.add("repeatsAcross", image->repeatsAcross)
                .add("repeatsDown", image->repeatsDown)
                .add("image", image->sheet ? fileNameOf(side.project.sheets[image->sheet].image) : QString());
        if (layer.rules())
            writeRuleLayerLine(more, *layer.rules());
        const QJsonObject own = membersOf(more);
        for (const QString& key : own.keys())
            if (key != "ruleset" || m_differ.isExact)
                members[key] = own[key];
        return withRest(members, layer.properties, layer.foreign, side);
    }

    /// For a layer that has got another legend: what the tiles mean that both versions have painted.
    void addPaintedTiles(QJsonObject& members, const Project& project, const TileLayer& own, const TileLayer& old,
                         const TileLayer& now) const
    {
        const auto namesIn = [](const Project& version, const TileLayer& layer) {
            QSet<QString> names;
            for (const TileId id : layer.cells.uses().keys())
                if (const Tile* tile = version.legends[layer.legend].tiles.find(id))
                    names << tile->name;
            return names;
        };
        const QSet<QString> painted = namesIn(m_differ.before.project, old) & namesIn(m_differ.after.project, now);
        for (Tile tile : project.legends[own.legend].tiles) {
            tile.keys = {};
            if (painted.contains(tile.name))
                members[namedKey("tile", tile.name)] =
                    withPropertyMembers(membersOf(project, tile), tile.properties, {});
        }
    }

    void compareLayers()
    {
        bool isRegrouped = false;
        forEachPair(m_oldLayers, m_newLayers, [&](const FlatLayer* old, const FlatLayer* now, const FlatLayer& either) {
            const Layer oldBare = old ? bareLayer(old->layer) : Layer();
            const Layer newBare = now ? bareLayer(now->layer) : Layer();
            const bool hasCells = old && now && oldBare.tiles() && newBare.tiles();
            const bool withSeed = hasCells && oldBare.tiles()->seed != newBare.tiles()->seed;
            Difference* difference = m_differ.compare(
                at({.kind = Part::OfLayer, .layer = either.id}), old ? &oldBare : nullptr, now ? &newBare : nullptr,
                fmt(Tr::tr("the layer “%1”"), either.layer.name), [&](const Differ::Side& side, const Layer& layer) {
                    QJsonObject members = membersOfLayer(side, layer, withSeed);
                    if (hasCells && oldBare.tiles()->legend != newBare.tiles()->legend)
                        addPaintedTiles(members, side.project, *layer.tiles(), *old->layer.tiles(),
                                        *now->layer.tiles());
                    return members;
                });
            if (difference && !(old && now))
                tellOfContent(*difference, either.layer);
            isRegrouped |= old && now && old->group != now->group;
            if (hasCells && old->layer.tiles()->cells.size() == now->layer.tiles()->cells.size() &&
                oldBare.tiles()->cellSize == newBare.tiles()->cellSize)
                compareCells(*old->layer.tiles(), now->layer);
        });
        Difference order = at({.kind = Part::Order, .key = "layers"});
        order.words = Tr::tr("the layers were rearranged");
        if (isRegrouped)
            m_differ.found.push_back(order);
        else
            m_differ.compareOrder(order, m_oldLayers, m_newLayers, order.words);
    }

    static void tellOfContent(Difference& difference, const Layer& layer)
    {
        qint64 count = layer.objects() ? layer.objects()->objects.size() : 0;
        const QHash<TileId, TileUse> uses = layer.tiles() ? layer.tiles()->cells.uses() : QHash<TileId, TileUse>();
        for (auto use = uses.begin(); use != uses.end(); ++use)
            count += use.key() ? use->count : 0;
        if (count > 0)
            difference.words = fmt(Tr::tr("%1, with %2"), difference.words,
                                   layer.tiles() ? counted(count, Tr::tr("%1 cell"), Tr::tr("%1 cells"))
                                                 : counted(count, Tr::tr("%1 object"), Tr::tr("%1 objects")));
    }

    void compareCells(const TileLayer& old, const Layer& layer)
    {
        const LayerPair pair(m_differ.before.project, old, m_differ.after.project, *layer.tiles());
        const Cell corner = m_now.displacement ? m_now.displacement->corner : Cell();
        for (const QRegion& place : pair.places()) {
            Difference& difference = m_differ.found.emplace_back(
                at({.kind = Part::Cells, .layer = layer.id, .cells = place, .corner = corner}, layer.name));
            difference.words = pair.describe(place);
            difference.marks =
                old.cellSize ? cellsOverlapping(place.boundingRect(), *old.cellSize, m_now.settings.tileSize) : place;
        }
    }

    static QHash<ObjectId, PlacedObject> objectsOf(const Table<FlatLayer>& layers)
    {
        QHash<ObjectId, PlacedObject> objects;
        for (const FlatLayer& each : layers)
            if (each.layer.objects())
                for (const MapObject& object : each.layer.objects()->objects)
                    objects[object.id] = {&object, &each.layer};
        return objects;
    }

    void compareObjects()
    {
        const QHash<ObjectId, PlacedObject> before = objectsOf(m_oldLayers);
        const QHash<ObjectId, PlacedObject> after = objectsOf(m_newLayers);
        // Those that came or went with their layer are told of with it.
        for (const FlatLayer& each : m_newLayers) {
            const FlatLayer* old = m_oldLayers.find(each.id);
            for (const MapObject& object : each.layer.objects() ? each.layer.objects()->objects : Table<MapObject>())
                if (old || before.contains(object.id))
                    compareObject(before.value(object.id), after[object.id]);
            if (!old || !old->layer.objects() || !each.layer.objects())
                continue;
            for (const MapObject& object : old->layer.objects()->objects)
                if (!after.contains(object.id))
                    compareObject(before[object.id], {});
            m_differ.compareOrder(at({.layer = each.id, .key = "objects"}, each.layer.name),
                                  old->layer.objects()->objects, each.layer.objects()->objects,
                                  Tr::tr("the objects are in another order"));
        }
    }

    void compareObject(PlacedObject old, PlacedObject now)
    {
        const bool changesLayer = old.object && now.object && old.layer->id != now.layer->id;
        if (old.object && now.object && !changesLayer && (old.object == now.object || *old.object == *now.object))
            return;
        const PlacedObject either = now.object ? now : old;
        const auto cellOf = [&](PlacedObject placed) {
            return placed.object->cell(m_now.lattice(), m_offsets.value(placed.layer->id));
        };
        const QString title = fmt(Tr::tr("the object “%1”"), titleOfObject(*either.object));
        Difference difference = at({.kind = Part::OfObject, .id = either.object->id.value}, either.layer->name);
        difference.subject = title;
        difference.marks = now.object ? rectOf(cellOf(now)) : QRect();
        difference.formerMarks = old.object ? rectOf(cellOf(old)) : QRect();
        if (!old.object || !now.object) {
            difference.way = now.object ? Difference::Added : Difference::Removed;
            difference.words =
                fmt(now.object ? Tr::tr("%1 was added at %2") : Tr::tr("%1 at %2 was removed"), title, cellOf(either));
            return m_differ.found.push_back(difference);
        }
        const auto membersOn = [&](const Differ::Side& side, PlacedObject placed) {
            QJsonObject members = withRest(membersOf(side.project, *placed.object), placed.object->properties,
                                           placed.object->foreign, side);
            if (changesLayer)
                members["layer"] = placed.layer->name;
            if (cellOf(old) != cellOf(now))
                members.remove("position");
            return members;
        };
        addChange(difference, title, cellOf(old), cellOf(now),
                  changesInWords(membersOn(m_differ.before, old), membersOn(m_differ.after, now)));
    }

    void addChange(Difference difference, const QString& title, Cell from, Cell to, const QString& changes)
    {
        if (from == to && changes.isEmpty() && !m_differ.isExact)
            return;
        difference.words = from != to
                               ? fmt(Tr::tr("%1 moved from %2 to %3"), title, from, to)
                               : fmt(changes.isEmpty() ? Tr::tr("%1 at %2 changed") : Tr::tr("%1 at %2"), title, to);
        if (!changes.isEmpty())
            difference.words += (from != to ? "; " : ": ") + changes;
        m_differ.found.push_back(std::move(difference));
    }

    void compareDoors()
    {
        forEachPair(m_old.doors, m_now.doors, [&](const Door* old, const Door* now, const Door& either) {
            if (old && now && *old == *now)
                return;
            const QString title = fmt(Tr::tr("the door to %1"), (old ? old : now)->exit.levelName);
            Difference difference = at({.kind = Part::OfDoor, .id = either.id.value});
            difference.subject = title;
            difference.marks = now ? now->area : QRect();
            difference.formerMarks = old ? old->area : QRect();
            const auto membersOfDoor = [](const Door& door) {
                QJsonObject members = membersOf(door);
                members.remove("area");
                members["size"] = toJson(door.area.size());
                return members;
            };
            if (old && now)
                return addChange(difference, title, old->area.topLeft(), now->area.topLeft(),
                                 changesInWords(membersOfDoor(*old), membersOfDoor(*now)));
            difference.way = now ? Difference::Added : Difference::Removed;
            difference.words =
                fmt(now ? Tr::tr("%1 was added at %2") : Tr::tr("%1 at %2 was removed"), title, either.area.topLeft());
            m_differ.found.push_back(difference);
        });
        if (m_differ.isExact)
            m_differ.compareOrder(at({.key = "doors"}), m_old.doors, m_now.doors,
                                  Tr::tr("the doors are in another order"));
    }

    void compareCopies()
    {
        forEachPair(
            m_old.copies, m_now.copies, [&](const PrefabCopy* old, const PrefabCopy* now, const PrefabCopy& either) {
                const Prefab* prefab = (now ? m_differ.after : m_differ.before).project.prefabs.find(either.prefab);
                const auto membersOfCopy = [](const Differ::Side&, const PrefabCopy& copy) {
                    return QJsonObject{{"place", toJson(copy.cell)}, {"flips", static_cast<int>(copy.flips)}};
                };
                if (Difference* difference =
                        m_differ.compare(at({.kind = Part::OfCopy, .id = either.id.value}), old, now,
                                         fmt(Tr::tr("the link of the copy at %1 to the prefab “%2”"), either.cell,
                                             prefab ? prefab->name : QString()),
                                         membersOfCopy))
                    (now ? difference->marks : difference->formerMarks) = rectOf(either.cell);
            });
    }

    Differ& m_differ;
    const Level& m_old;
    const Level& m_now;
    Table<FlatLayer> m_oldLayers;
    Table<FlatLayer> m_newLayers;
    QHash<LayerId, QPoint> m_offsets;
    bool m_hasOneFormat;
};

} // namespace

QJsonObject settingsOfLevel(const Level& level, const QString& folder)
{
    QJsonObject members = withPropertyMembers(membersOf(level.settings), level.properties, folder);
    QJsonObject tuning;
    for (const TuningField& field : tuningFields)
        tuning[field.name] = level.settings.tuning.*field.value;
    members["tuning"] = tuning;
    members["name"] = level.name;
    members["template"] = level.isTemplate;
    if (!level.folder.isEmpty())
        members["folder"] = level.folder;
    if (const QString kind = level.origin.layout["class"].toString(); !kind.isEmpty())
        members["class"] = kind;
    if (level.worldPosition)
        members["worldPosition"] = toJson(*level.worldPosition);
    QJsonArray exports;
    for (const ExportTarget& target : level.exports)
        exports.append(membersOf(exportRecord(target, folder)));
    if (!exports.isEmpty())
        members["exports"] = exports;
    return members;
}

void addLevelDifferences(Differ& differ, const Level& old, const Level& now)
{
    LevelDiffer(differ, old, now).run();
}

} // namespace tilestride
