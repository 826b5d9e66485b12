#include "core/edits/uses.h"

#include "core/base/progress.h"
#include "core/edits/object_edits.h"
#include "core/model/item_uses.h"
#include "core/model/layer_cells.h"

#include <ranges>

namespace tilestride {

namespace {

class UseFinder {
public:
    UseFinder(const Project& project, UseKind kind, QString name)
        : m_project(project), m_kind(kind), m_name(std::move(name))
    {
        for (const Legend& legend : project.legends)
            for (const Tile& tile : legend.tiles)
                if (matches(tile))
                    m_tiles[legend.id].insert(tile.id);
    }

    std::vector<Use> find()
    {
        for (int position = 0; position < m_project.levels.size(); ++position) {
            reportProgress(position, m_project.levels.size());
            findInLevel(m_project.levels.at(position));
        }
        findInLegends();
        findInRules();
        findInPrefabsAndStamps();
        for (const ObjectType& type : m_project.objectTypes)
            if (m_kind != UseKind::Type && matches(type.model))
                note(fmt(Tr::tr("The type %1"), type.model.type));
        if (std::ranges::any_of(m_project.hero, [this](SpriteId pose) { return matches(pose); }))
            note(Tr::tr("The hero"));
        return m_uses;
    }

private:
    void note(const QString& what) { m_uses.push_back({what}); }

    [[nodiscard]] bool matches(SpriteId sprite) const
    {
        return m_kind == UseKind::Sprite && sprite && m_project.sprites[sprite].name == m_name;
    }
    [[nodiscard]] bool matches(const Mechanics& mechanics) const
    {
        return m_kind == UseKind::Item && mechanics.items().contains(m_name);
    }

    [[nodiscard]] bool matches(const Tile& tile) const
    {
        bool found = (m_kind == UseKind::Tile && tile.name == m_name) || matches(tile.mechanics);
        forEachSpriteOfTile(tile, [&](SpriteId sprite) { found = found || matches(sprite); });
        return found;
    }

    [[nodiscard]] bool matches(const MapObject& object) const
    {
        return (m_kind == UseKind::Type && object.type == m_name) || matches(object.sprite) ||
               (m_kind == UseKind::Item && matches(mechanicsOf(object, m_project.objectTypes)));
    }

    void findInLevel(const Level& level)
    {
        for (const Layer& layer : effectiveLayers(level.layers)) {
            if (layer.tiles())
                findInCells(level, layer);
            for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
                if (matches(object))
                    m_uses.push_back({fmt(Tr::tr("%1, on %2"), titleOfObject(object), layer.name),
                                      level.id,
                                      object.cell(level.lattice(), layer.offset),
                                      layer.id,
                                      {},
                                      object.id});
        }
        for (const Door& door : level.doors)
            if (matches(door.mechanics))
                m_uses.push_back({fmt(Tr::tr("The door to %1"), door.exit.levelName), level.id, door.area.topLeft()});
        if (m_kind == UseKind::Item && level.settings.finish.contains(m_name))
            m_uses.push_back({Tr::tr("What finishes the level"), level.id});
        if (m_kind == UseKind::Item && level.settings.abilities.contains(m_name))
            m_uses.push_back({Tr::tr("An ability"), level.id});
    }

    void findInCells(const Level& level, const Layer& layer)
    {
        const TileLayer& tiles = *layer.tiles();
        if (!m_tiles.contains(tiles.legend))
            return;
        const auto uses = tiles.cells.uses();
        const QSize tileSize = level.settings.tileSize;
        for (const Tile& tile : m_project.legends[tiles.legend].tiles)
            if (uses.contains(tile.id) && m_tiles[tiles.legend].contains(tile.id))
                m_uses.push_back(
                    {fmt(Tr::tr("%1 of %2, on %3"), counted(uses[tile.id].count, Tr::tr("%1 cell"), Tr::tr("%1 cells")),
                         tile.name, layer.name),
                     level.id,
                     cellsOverlapping(rectOf(uses[tile.id].first), tiles.cellSize.value_or(tileSize), tileSize)
                         .topLeft(),
                     layer.id, tile.id});
    }

    void findInLegends()
    {
        for (const Legend& legend : m_project.legends) {
            const QSet<TileId> tiles = m_tiles.value(legend.id);
            for (const Tile& tile : legend.tiles)
                if (m_kind != UseKind::Tile && tiles.contains(tile.id))
                    note(fmt(Tr::tr("The tile %1"), tile.name));
            const auto names = [&](const std::vector<TileId>& group) {
                return m_kind == UseKind::Tile &&
                       std::ranges::any_of(group, [&](TileId id) { return tiles.contains(id); });
            };
            for (const Transition& each : legend.transitions)
                if (names(each.tiles) || names(each.against) || names(each.joins) || names({each.under}) ||
                    std::ranges::any_of(each.art, [this](SpriteId sprite) { return matches(sprite); }))
                    note(fmt(Tr::tr("The transition %1"), each.name));
            for (const TerrainSet& set : legend.terrainSets)
                if (names({set.tiles.keyBegin(), set.tiles.keyEnd()}))
                    note(fmt(Tr::tr("The terrain set %1"), set.name));
        }
    }

    void findInRules()
    {
        QSet<TileId> tiles;
        for (const QSet<TileId>& each : m_kind == UseKind::Tile ? m_tiles.values() : QList<QSet<TileId>>())
            tiles += each;
        for (const RuleSet& set : m_project.ruleSets) {
            for (const PatternRule& rule : set.rules) {
                bool found = std::ranges::any_of(rule.pattern, [&](const PatternTest& test) {
                    return tiles.intersects({test.tiles.begin(), test.tiles.end()});
                });
                forEachSpriteOfRule(rule, [&](SpriteId sprite) { found = found || matches(sprite); });
                if (found)
                    note(fmt(Tr::tr("%1, in the rules %2"), titleOfRule(set, rule), set.groups[rule.group].name));
            }
        }
    }

    void findInPrefabsAndStamps()
    {
        const auto paints = [this](const PrefabLayer& layer) {
            return std::ranges::any_of(layer.cells, [tiles = m_tiles.value(layer.legend)](CellContent cell) {
                return tiles.contains(cell.tile());
            });
        };
        for (const Prefab& prefab : m_project.prefabs)
            if (std::ranges::any_of(prefab.layers, paints) ||
                std::ranges::any_of(prefab.objects, [this](const LayerObject& part) { return matches(part.object); }) ||
                std::ranges::any_of(prefab.doors, [this](const Door& door) { return matches(door.mechanics); }))
                note(fmt(Tr::tr("The prefab %1"), prefab.name));
        for (const auto& [digit, stamp] : m_project.stamps.asKeyValueRange())
            if (std::ranges::any_of(stamp.planes, [this](const StampPlane& plane) {
                    const auto uses = plane.cells.uses();
                    return m_tiles.value(plane.legend).intersects({uses.keyBegin(), uses.keyEnd()});
                }))
                note(fmt(Tr::tr("Stamp %1"), digit));
    }

    const Project& m_project;
    UseKind m_kind;
    QString m_name;
    QHash<LegendId, QSet<TileId>> m_tiles; ///< Those that match.
    std::vector<Use> m_uses;
};

QString searchedTextOf(const MapObject& object, const ObjectTypes& types)
{
    QStringList parts{titleOfObject(object), object.type, object.text ? object.text->words : QString()};
    const Mechanics mechanics = mechanicsOf(object, types);
    parts << mechanics.items() << mechanics.says;
    for (const Property& property : propertiesOf(object, types)) {
        parts << property.name;
        for (const QJsonValue item : property.type == PropertyType::Object ? QJsonArray() : itemsOf(property.value))
            parts << item.toVariant().toString();
    }
    return parts.join(u'\n');
}

} // namespace

QStringList namesOfKind(const Project& project, UseKind kind)
{
    QStringList names;
    switch (kind) {
    case UseKind::Tile:
        for (const Legend& legend : project.legends)
            for (const Tile& tile : legend.tiles)
                names << tile.name;
        break;
    case UseKind::Type:
        for (const ObjectType& type : project.objectTypes)
            names << type.model.type;
        for (const ListedObject& each : findObjects(project, {}, {}))
            names << findLayer(project.levels[each.object.level].layers, each.layer)
                         ->objects()
                         ->objects[each.object.object]
                         .type;
        break;
    case UseKind::Item:
        return itemsOfProject(project);
    case UseKind::Sprite:
        for (const Sprite& sprite : project.sprites)
            names << (sprite.band ? QString() : sprite.name);
    }
    names.removeDuplicates();
    names.removeAll(QString());
    names.sort(Qt::CaseInsensitive);
    return names;
}

std::vector<Use> findUses(const Project& project, UseKind kind, const QString& name)
{
    return name.isEmpty() ? std::vector<Use>() : UseFinder(project, kind, name).find();
}

std::vector<ListedObject> findObjects(const Project& project, LevelId level, const QString& words)
{
    const QStringList sought = words.simplified().split(u' ', Qt::SkipEmptyParts);
    std::vector<ListedObject> found;
    for (const Level& each : project.levels) {
        const Layers layers = !level || each.id == level ? effectiveLayers(each.layers) : Layers();
        for (const Layer& layer : std::views::reverse(layers)) {
            for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>()) {
                const QString text = sought.isEmpty() ? QString()
                                                      : QStringList{searchedTextOf(object, project.objectTypes),
                                                                    layer.name, level ? QString() : each.name}
                                                            .join(u'\n');
                if (std::ranges::all_of(sought,
                                        [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
                    found.push_back({{each.id, object.id}, layer.id});
            }
        }
    }
    return found;
}

} // namespace tilestride
