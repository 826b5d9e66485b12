#include "core/review/taking.h"

#include "core/edits/level_edits.h"
#include "core/edits/tile_edits.h"
#include "core/formats/json/members.h"
#include "core/model/layer_cells.h"
#include "core/model/project_records.h"
#include "core/review/flat_layers.h"
#include "core/review/frames.h"
#include "core/review/needed_records.h"
#include "core/review/project_taking.h"
#include "core/review/table_taking.h"

namespace tilestride {

namespace {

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
        if (const std::optional<Part::Kind> former = std::exchange(m_kind, first.kind); former != first.kind) {
            lineUpSource();
            if (former) // The edits that follow expect a level that has come back to have its legends.
                bringNeededRecords(project, m_source);
        }
        if (first.kind == Part::WholeLevel)
            return takeLevel(first.level);
        if (first.level && (!project.levels.find(first.level) || !m_source.levels.find(first.level)))
            return fail("gone", Tr::tr("its level is no longer there"));
        if (first.legend && (!project.legends.find(first.legend) || !m_source.legends.find(first.legend)))
            return fail("gone", Tr::tr("its layer is no longer there"));
        if (first.level && first.kind != Part::Frame &&
            !hasSameFrame(project.levels[first.level], m_source.levels[first.level]))
            return fail("gone", Tr::tr("its level has been resized too much since"));
        return first.level ? takeInLevel(parts, project.levels.edit(first.level), m_source.levels[first.level])
                           : takeInProject(project, m_source, parts);
    }

    void finish() { completeAfterTaking(project, m_source); }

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
            return fail("last-level", Tr::tr("a project keeps at least one level"));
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
            return fail("last-layer", Tr::tr("a level keeps at least one tile layer"));
        for (const Layer* layer : tileLayers(level.layers))
            if (const std::optional<QSize> cell = layer->tiles()->cellSize;
                cell && layer->tiles()->cells.size() != cellsToCover(level, *cell))
                return fail("does-not-fit",
                            fmt(Tr::tr("the layer “%1” needs the tile size that its level had"), layer->name));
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
            return fail("gone", Tr::tr("its layer is no longer there"));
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
