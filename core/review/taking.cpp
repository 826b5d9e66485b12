#include "core/review/taking.h"

#include "core/edits/level_edits.h"
#include "core/edits/prefab_edits.h"
#include "core/edits/tile_edits.h"
#include "core/edits/type_edits.h"
#include "core/formats/json/members.h"
#include "core/model/exits.h"
#include "core/model/generated_sprites.h"
#include "core/model/layer_cells.h"
#include "core/model/project_records.h"
#include "core/model/record_copier.h"
#include "core/review/flat_layers.h"
#include "core/review/frames.h"
#include "core/review/needed_records.h"
#include "core/review/table_taking.h"
#include <span>

namespace tilestride {

namespace {

using Parts = std::span<const Part>;

template <typename Key>
QSet<Key> idsOfParts(Parts parts)
{
    QSet<Key> ids;
    for (const Part& part : parts)
        ids.insert({part.id});
    return ids;
}

class PartTaker {
public:
    PartTaker(Project project, Project source)
        : project(std::move(project)), m_whole(std::move(source)), m_source(m_whole)
    {
    }

    /// The parts are of one kind, in one level or legend.
    Status take(Parts parts)
    {
        const Part& first = parts.front();
        if (std::exchange(m_kind, first.kind) != first.kind)
            lineUpSource();
        if (first.kind == Part::WholeLevel)
            return takeLevel(first.level);
        if (first.level && (!project.levels.find(first.level) || !m_source.levels.find(first.level)))
            return fail("gone", tr("its level is no longer there"));
        if (first.legend && (!project.legends.find(first.legend) || !m_source.legends.find(first.legend)))
            return fail("gone", tr("its layer is no longer there"));
        if (first.level && first.kind != Part::Frame &&
            !hasSameFrame(project.levels[first.level], m_source.levels[first.level]))
            return fail("gone", tr("its level has been resized too much since"));
        return first.level ? takeInLevel(parts, project.levels.edit(first.level), m_source.levels[first.level])
                           : takeInProject(parts);
    }

    void finish()
    {
        bringNeededRecords(project, m_source);
        // Those that only came with what has been taken back go with it.
        Project used = project;
        dropUnusedLegends(used);
        project.legends.removeIf(
            [&](const Legend& legend) { return !used.legends.find(legend.id) && !m_source.legends.find(legend.id); });
        project.ruleSets.removeIf(
            [&](const RuleSet& set) { return !used.ruleSets.find(set.id) && !m_source.ruleSets.find(set.id); });
        relinkExits(project);
        refreshGeneratedSprites(project);
    }

    Project project;

private:
    void lineUpSource()
    {
        m_source = m_whole;
        for (const Level& level : project.levels)
            if (m_source.levels.find(level.id))
                std::ignore = moveIntoFrame(m_source, level);
    }

    Status takeLevel(LevelId id)
    {
        if (const Level* wanted = m_whole.levels.find(id)) {
            TILESTRIDE_CHECK(checkLevelName(project, wanted->name, id));
            if (project.levels.find(id)) { // The doors into it follow.
                std::ignore = moveIntoFrame(project, *wanted);
                project.levels.edit(id) = *wanted;
                lineUpSource();
            }
            takeRecords(project.levels, m_source.levels, {id});
            return {};
        }
        EditState state{project, id};
        if (project.levels.find(id) && !canRemoveLevel(state))
            return fail("last-level", tr("a project keeps at least one level"));
        if (project.levels.find(id))
            removeLevel(state);
        project = state.project;
        return {};
    }

    Status takeInLevel(Parts parts, Level& level, const Level& other)
    {
        switch (parts.front().kind) {
        case Part::Frame:
            return takeFrame(m_whole.levels[other.id]);
        case Part::LevelSetting:
            return takeSettings(parts, other);
        case Part::OfLayer:
            return takeLayers(parts, level, other);
        case Part::Cells:
            for (const Part& part : parts)
                TILESTRIDE_CHECK(takeCells(part, level, other));
            return {};
        case Part::OfObject:
            return takeObjects(idsOfParts<ObjectId>(parts), level, other);
        case Part::OfDoor:
            takeRecords(level.doors, other.doors, idsOfParts<DoorId>(parts));
            return {};
        case Part::OfCopy:
            takeRecords(level.copies, other.copies, idsOfParts<CopyId>(parts));
            return {};
        default:
            for (const Part& part : parts)
                takeOrderInLevel(part, level, other);
            return {};
        }
    }

    /// What the resize had cut off comes back with it.
    Status takeFrame(const Level& whole)
    {
        Project cut = m_whole;
        TILESTRIDE_CHECK(moveIntoFrame(cut, project.levels[whole.id]));
        TILESTRIDE_CHECK(moveIntoFrame(cut, whole));
        TILESTRIDE_CHECK(moveIntoFrame(project, whole));
        const Level& left = cut.levels[whole.id];
        Level& level = project.levels.edit(whole.id);
        for (const Layer* layer : tileLayers(whole.layers)) {
            Layer* own = findLayer(level.layers, layer->id);
            const Grid& all = layer->tiles()->cells;
            const Grid& kept = findLayer(left.layers, layer->id)->tiles()->cells;
            if (!own || !own->tiles() || own->tiles()->cells.size() != all.size() || kept.size() != all.size())
                continue;
            for (const QRect& area : all.differences(kept))
                forEachCell(area, [&](Cell cell) {
                    if (all.at(cell) != kept.at(cell))
                        own->tiles()->cells.set(cell, contentFor(*own->tiles(), *layer->tiles(), cell));
                });
        }
        const auto restore = [&](auto member) {
            QSet<typename std::remove_cvref_t<decltype(level.*member)>::Key> ids;
            for (const auto& record : whole.*member)
                if (const auto [own, kept] = std::pair((level.*member).find(record.id), (left.*member).find(record.id));
                    own && kept ? *own == *kept : own == kept)
                    ids.insert(record.id);
            takeRecords(level.*member, whole.*member, ids);
        };
        restore(&Level::doors);
        restore(&Level::copies);
        return {};
    }

    Status takeSettings(Parts parts, const Level& other)
    {
        EditState state{project, other.id};
        Level& level = editLevel(state);
        const QJsonObject wanted = membersOf(other.settings);
        QJsonObject changes;
        for (const Part& part : parts) {
            if (part.key == "name") {
                TILESTRIDE_CHECK(checkLevelName(project, other.name, other.id));
                level.name = other.name;
            } else if (part.key == "folder") {
                level.folder = other.folder;
            } else if (part.key == "template") {
                level.isTemplate = other.isTemplate;
            } else if (part.key == "class") {
                level.origin.layout.insert("class", other.origin.layout["class"]);
            } else if (part.key == "worldPosition") {
                level.worldPosition = other.worldPosition;
            } else if (part.key == "exports") {
                level.exports = other.exports;
            } else if (part.key.contains(u':')) {
                takeNamed(level.properties, other.properties, part.key.section(u':', 1), &Property::name);
            } else {
                changes[part.key] = wanted.contains(part.key) ? wanted[part.key] : QJsonValue();
            }
        }
        TILESTRIDE_CHECK(withMembers(level.settings, changes).and_then([&](const LevelSettings& settings) {
            return changeSettings(state, settings);
        }));
        project.levels = state.project.levels;
        return {};
    }

    Status takeLayers(Parts parts, Level& level, const Level& other)
    {
        Table<FlatLayer> layers = flatLayers(level.layers);
        Table<FlatLayer> wanted = flatLayers(other.layers);
        QSet<LayerId> ids;
        QSet<ObjectId> returning;
        for (const Part& part : parts) {
            ids << part.layer;
            const FlatLayer* own = layers.find(part.layer);
            if (!wanted.find(part.layer)) {
                level.origin.layerFiles.remove(part.layer);
                continue;
            }
            FlatLayer& taken = wanted.edit(part.layer);
            if (!own && other.origin.layerFiles.contains(part.layer))
                level.origin.layerFiles[part.layer] = other.origin.layerFiles[part.layer];
            if (!own && taken.layer.objects())
                for (const MapObject& object : taken.layer.objects()->objects)
                    returning << object.id;
            if (own)
                keepContent(taken, *own);
        }
        for (const LayerId id : layers.ids())
            if (ObjectLayer* objects = layers.edit(id).layer.objects())
                objects->objects.removeIf([&](const MapObject& object) { return returning.contains(object.id); });
        takeRecords(layers, wanted, ids);
        level.layers = layerTree(layers);
        if (tileLayers(level.layers).empty())
            return fail("last-layer", tr("a level keeps at least one tile layer"));
        for (const Layer* layer : tileLayers(level.layers))
            if (const std::optional<QSize> cell = layer->tiles()->cellSize;
                cell && layer->tiles()->cells.size() != cellsToCover(level, *cell))
                return fail("does-not-fit",
                            fmt(tr("the layer “%1” needs the tile size that its level had"), layer->name));
        return {};
    }

    /// A layer's cells and objects are parts of their own, unless its cells have got another size.
    void keepContent(FlatLayer& taken, const FlatLayer& own) const
    {
        taken.group = own.group;
        if (taken.layer.objects() && own.layer.objects())
            taken.layer.objects()->objects = own.layer.objects()->objects;
        if (TileLayer* tiles = taken.layer.tiles(); tiles && own.layer.tiles() &&
                                                    tiles->cellSize == own.layer.tiles()->cellSize &&
                                                    tiles->cells.size() == own.layer.tiles()->cells.size()) {
            const std::optional<Grid> cells = cellsInLegend(*own.layer.tiles(), tiles->legend);
            tiles->cells = cells.value_or(own.layer.tiles()->cells);
            tiles->legend = cells ? tiles->legend : own.layer.tiles()->legend;
        }
    }

    /// With the tiles of the same names in a legend of the source. Nothing, if that lacks one.
    [[nodiscard]] std::optional<Grid> cellsInLegend(const TileLayer& own, LegendId legend) const
    {
        const Legend* ownLegend = project.legends.find(own.legend);
        if (own.legend == legend || !ownLegend)
            return std::nullopt;
        const Table<Tile>& wanted = m_source.legends[legend].tiles;
        QHash<QString, TileId> named;
        for (const Tile& tile : wanted)
            named.insert(tile.name, named.value(tile.name, tile.id));
        QHash<TileId, TileId> namesakes;
        for (const TileId id : own.cells.uses().keys())
            if (const Tile* tile = ownLegend->tiles.find(id);
                tile && !(namesakes[id] = wanted.find(id) ? id : named.value(tile->name)))
                return std::nullopt;
        Grid cells = own.cells;
        cells.transform([&](CellContent cell) { return CellContent(namesakes.value(cell.tile()), cell.flips()); });
        return cells;
    }

    /// The source's cell, with a tile that the layer's legend has or will get.
    CellContent contentFor(const TileLayer& own, const TileLayer& other, Cell cell)
    {
        const CellContent content = other.cells.at(cell);
        if (!content || own.legend == other.legend)
            return content;
        TileId& known = m_namesakes[{own.legend, content.tile()}];
        if (!known) {
            const Tile& tile = m_source.legends[other.legend].tiles[content.tile()];
            const Tile* same =
                project.legends[own.legend].tiles.findIf([&](const Tile& each) { return each.name == tile.name; });
            known = same ? same->id : addTile(project, own.legend, tile).value_or(TileId());
        }
        return CellContent(known, content.flips());
    }

    Status takeCells(const Part& part, Level& level, const Level& other)
    {
        Layer* own = findLayer(level.layers, part.layer);
        const Layer* wanted = findLayer(other.layers, part.layer);
        if (!own || !wanted || !own->tiles() || !wanted->tiles() ||
            own->tiles()->cells.size() != wanted->tiles()->cells.size())
            return fail("gone", tr("its layer is no longer there"));
        TileLayer& tiles = *own->tiles();
        const QPoint moved = part.corner - (level.displacement ? level.displacement->corner : Cell());
        const QPoint way = tiles.cellSize
                               ? cellsOverlapping(rectOf(moved), level.settings.tileSize, *tiles.cellSize).topLeft()
                               : moved;
        for (const QRect& area : part.cells.translated(way))
            forEachCell(area & tiles.cells.bounds(),
                        [&](Cell cell) { tiles.cells.set(cell, contentFor(tiles, *wanted->tiles(), cell)); });
        return {};
    }

    Status takeObjects(const QSet<ObjectId>& ids, Level& level, const Level& other)
    {
        std::vector<Part> lacking;
        forEachLayer(other.layers, [&](const Layer& layer) {
            if (layer.objects() && !findLayer(level.layers, layer.id) &&
                layer.objects()->objects.findIf([&](const MapObject& object) { return ids.contains(object.id); }))
                lacking.push_back({.layer = layer.id});
        });
        if (!lacking.empty())
            TILESTRIDE_CHECK(takeLayers(lacking, level, other));
        forEachLayer(level.layers, [&](Layer& layer) {
            const Layer* same = findLayer(other.layers, layer.id);
            if (layer.objects())
                takeRecords(layer.objects()->objects,
                            same && same->objects() ? same->objects()->objects : Table<MapObject>(), ids);
        });
        return {};
    }

    static void takeOrderInLevel(const Part& part, Level& level, const Level& other)
    {
        if (part.key == "doors")
            return takeOrder(level.doors, other.doors);
        Table<FlatLayer> layers = flatLayers(level.layers);
        const Table<FlatLayer> wanted = flatLayers(other.layers);
        if (part.key == "layers") {
            takeOrder(layers, wanted);
            for (const FlatLayer& each : wanted)
                if (layers.find(each.id))
                    layers.edit(each.id).group = each.group;
        } else if (layers.find(part.layer) && wanted.find(part.layer) && layers[part.layer].layer.objects() &&
                   wanted[part.layer].layer.objects()) {
            takeOrder(layers.edit(part.layer).layer.objects()->objects, wanted[part.layer].layer.objects()->objects);
        }
        level.layers = layerTree(layers);
    }

    Status takeInProject(Parts parts)
    {
        const LegendId legend = parts.front().legend;
        switch (parts.front().kind) {
        case Part::OfTransition:
            takeRecords(project.legends.edit(legend).transitions, m_source.legends[legend].transitions,
                        idsOfParts<TransitionId>(parts));
            return {};
        case Part::OfTerrains:
            takeRecords(project.legends.edit(legend).terrainSets, m_source.legends[legend].terrainSets,
                        idsOfParts<TerrainSetId>(parts));
            return {};
        case Part::OfLegend:
            project.legends.edit(legend).otherwise = m_source.legends[legend].otherwise;
            return {};
        case Part::OfTile:
            return takeTiles(legend, idsOfParts<TileId>(parts));
        case Part::OfSprite:
            return takeArt(&Project::sprites, idsOfParts<SpriteId>(parts), spritesInUse, tr("a sprite"));
        case Part::OfSheet:
            return takeArt(&Project::sheets, idsOfParts<SheetId>(parts), sheetsInUse, tr("a sheet"));
        default:
            for (const Part& part : parts) {
                if (part.kind == Part::ProjectSetting && part.key == "startLevel" &&
                    !project.levels.find(m_source.startLevel))
                    return fail("gone", tr("that level is no longer there"));
                takeDefinition(part);
            }
            return {};
        }
    }

    Status takeTiles(LegendId legend, const QSet<TileId>& ids)
    {
        finish();
        for (const TileId id : ids) {
            const Tile* own = project.legends.find(legend) ? project.legends[legend].tiles.find(id) : nullptr;
            if (!own || m_source.legends[legend].tiles.find(id))
                continue;
            if (const std::vector<LevelUse> uses = usesOfTile(project, legend, id); !uses.empty())
                return fail("in-use", fmt(tr("the tile %1 is still painted, first at %2 in “%3”"), own->name,
                                          uses.front().use.first, project.levels[uses.front().level].name));
            EditState state{project, project.startLevel};
            removeTile(state, legend, id, {});
            const auto usersIn = [legend](const Project& version) {
                return std::tie(version.stamps, version.prefabs, version.ruleSets, version.legends[legend].transitions,
                                version.legends[legend].terrainSets);
            };
            if (usersIn(state.project) != usersIn(project))
                return fail(
                    "in-use",
                    fmt(tr("the tile %1 is still used by a prefab, a stamp, a rule, a transition or a terrain set"),
                        own->name));
            project = state.project;
        }
        takeRecords(project.legends.edit(legend).tiles, m_source.legends[legend].tiles, ids);
        return {};
    }

    template <typename Record, typename Key>
    Status takeArt(Table<Record> Project::*table, const QSet<Key>& ids, QSet<Key> (*inUse)(const Project&),
                   const QString& what)
    {
        finish();
        const QSet<Key> used = inUse(project);
        if (std::ranges::any_of(ids, [&](Key id) { return used.contains(id) && !(m_source.*table).find(id); }))
            return fail("in-use", fmt(tr("this would take away %1 that is still in use"), what));
        takeRecords(project.*table, m_source.*table, ids);
        return {};
    }

    void takeDefinition(const Part& part)
    {
        const int digit = static_cast<int>(part.id);
        if (part.kind == Part::OfRules && m_source.ruleSets.find({part.id}))
            takeRecords(project.ruleSets, m_source.ruleSets, {{part.id}});
        else if (part.kind == Part::OfType)
            takeNamed(project.objectTypes, m_source.objectTypes, part.key,
                      [](const ObjectType& type) { return type.model.type; });
        else if (part.kind == Part::OfEnum && !enumNamed(m_source.enums, part.key) &&
                 enumNamed(project.enums, part.key))
            removeEnum(project, part.key);
        else if (part.kind == Part::OfEnum)
            takeNamed(project.enums, m_source.enums, part.key, &Enum::name);
        else if (part.kind == Part::OfPrefab && !m_source.prefabs.find({part.id}) && project.prefabs.find({part.id}))
            removePrefab(project, {part.id});
        else if (part.kind == Part::OfPrefab)
            takeRecords(project.prefabs, m_source.prefabs, {{part.id}});
        else if (part.kind == Part::OfStamp && m_source.stamps.contains(digit))
            project.stamps[digit] = m_source.stamps[digit];
        else if (part.kind == Part::OfStamp)
            project.stamps.remove(digit);
        else
            takeSettingOrOrder(part);
    }

    void takeSettingOrOrder(const Part& part)
    {
        if (part.key == "startLevel")
            project.startLevel = m_source.startLevel;
        else if (part.key == "exportOnSave")
            project.exportOnSave = m_source.exportOnSave;
        else if (part.key == "gameCommand")
            project.gameCommand = m_source.gameCommand;
        else if (part.key == "exports")
            project.exports = m_source.exports;
        else if (part.key == "hero")
            project.hero = m_source.hero;
        else if (part.key == "levels")
            takeOrder(project.levels, m_source.levels);
        else if (part.key == "tiles")
            takeOrder(project.legends.edit(part.legend).tiles, m_source.legends[part.legend].tiles);
        else if (part.key == "transitions")
            takeOrder(project.legends.edit(part.legend).transitions, m_source.legends[part.legend].transitions);
    }

    Project m_whole;
    Project m_source; ///< In the frames that the project has now.
    std::optional<Part::Kind> m_kind;
    QHash<std::pair<LegendId, TileId>, TileId> m_namesakes;
};

void forgetObjectsThatWent(const Project& before, Project& after)
{
    QHash<LevelId, QSet<ObjectId>> gone;
    for (const Level& level : before.levels) {
        const Level* now = after.levels.find(level.id);
        if (!now || now == &level)
            continue;
        QSet<ObjectId> ids;
        const auto visit = [](const Level& each, const auto& withId) {
            forEachLayer(each.layers, [&](const Layer& layer) {
                for (const MapObject& object : layer.objects() ? layer.objects()->objects : Table<MapObject>())
                    withId(object.id);
            });
        };
        visit(level, [&](ObjectId id) { ids.insert(id); });
        visit(*now, [&](ObjectId id) { ids.remove(id); });
        if (!ids.isEmpty())
            gone[level.id] = ids;
    }
    if (!gone.isEmpty())
        forgetReferences(after, [&](Reference target) { return gone.value(target.level).contains(target.object); });
}

} // namespace

Status takeParts(EditState& state, const Project& source, std::vector<Part> parts)
{
    // A level that goes frees its name for one that comes back, unless it is the last.
    const bool keepsALevel =
        state.project.levels.findIf([&](const Level& level) { return source.levels.find(level.id) != nullptr; });
    const auto groupOf = [&](const Part& part) {
        const bool comesLater =
            part.kind == Part::WholeLevel && (source.levels.find(part.level) != nullptr) == keepsALevel;
        return std::tuple(part.kind, comesLater, part.level, part.legend);
    };
    if (!std::ranges::is_sorted(parts, {}, groupOf))
        std::ranges::stable_sort(parts, {}, groupOf);
    PartTaker taker(state.project, source);
    for (auto first = parts.begin(); first != parts.end();) {
        const auto past =
            std::find_if(first, parts.end(), [&](const Part& part) { return groupOf(part) != groupOf(*first); });
        TILESTRIDE_CHECK(taker.take({first, past}));
        first = past;
    }
    taker.finish();
    forgetObjectsThatWent(state.project, taker.project);
    state.project = taker.project;
    state.editsPrefab = false;
    return {};
}

} // namespace tilestride
