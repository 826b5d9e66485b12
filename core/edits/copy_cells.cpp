#include "core/edits/copy_cells.h"

#include "core/edits/clip.h"
#include "core/edits/layer_edits.h"
#include "core/edits/level_edits.h"

#include <ranges>

namespace tilestride {

LiftedCopies::LiftedCopies(EditState& state, const std::function<bool(const PrefabCopy&)>& isWanted) : m_state(state)
{
    const Level level = state.project.levels[state.level];
    std::vector<const PrefabCopy*> lifted;
    QRect disturbed;
    for (const PrefabCopy& copy : level.copies) {
        if (const QRect frame = frameOfCopy(level, copy); isWanted(copy) || frame.intersects(disturbed)) {
            disturbed |= frame;
            lifted.push_back(&copy);
        }
    }
    for (const PrefabCopy* copy : std::views::reverse(lifted))
        m_lifted[copy->id] = lift(*copy);
}

TileLayer* LiftedCopies::editTiles(LayerId layer) const
{
    Layer* found = findLayer(editLevel(m_state).layers, layer);
    return found && found->tiles() && !found->tiles()->cellSize ? found->tiles() : nullptr;
}

LiftedCopies::Changes LiftedCopies::lift(const PrefabCopy& copy)
{
    const Level& level = editLevel(m_state);
    const Lattice lattice = level.lattice();
    const CopyPose pose(level, copy, level.settings.tileSize);
    Changes changes;
    for (const auto& [name, layer] : copy.layers.asKeyValueRange()) {
        TileLayer* tiles = editTiles(layer.layer);
        if (!tiles)
            continue;
        const Table<Tile>& known = m_state.project.legends[tiles->legend].tiles;
        for (const auto& [way, placed] : layer.placed.asKeyValueRange()) {
            const Cell cell = lattice.moved(copy.cell, toQt(way));
            if (const CellContent now = tiles->cells.at(cell); now != placed && lattice.bounds().contains(cell))
                changes[name][pose.wayTo(cell)] = pose.flipped(now);
            const CellContent under = layer.under.value(way);
            tiles->cells.set(cell, known.find(under.tile()) ? under : CellContent());
        }
    }
    return changes;
}

void LiftedCopies::putDown()
{
    for (const CopyId id : m_state.project.levels[m_state.level].copies.ids()) {
        PrefabCopy copy = m_state.project.levels[m_state.level].copies[id];
        if (!m_lifted.contains(id) || !m_state.project.prefabs.find(copy.prefab))
            continue;
        putDown(copy, m_lifted[id]);
        editLevel(m_state).copies.edit(id) = copy;
    }
}

void LiftedCopies::putDown(PrefabCopy& copy, const Changes& changes)
{
    const Prefab prefab = m_state.project.prefabs[copy.prefab];
    const Lattice lattice = m_state.project.levels[m_state.level].lattice();
    const CopyPose pose(m_state.project.levels[m_state.level], copy, prefab.tileSize);
    const QMap<QString, CopiedLayer> former = std::exchange(copy.layers, {});
    // What was changed where the prefab no longer has a cell stays, as a plain cell.
    for (const auto& [name, cells] : changes.asKeyValueRange()) {
        const auto part = std::ranges::find(prefab.layers, name, &PrefabLayer::name);
        for (const auto& [way, content] : cells.asKeyValueRange())
            if (content && (part == prefab.layers.end() || !part->cells.contains(way)))
                editTiles(former[name].layer)->cells.set(pose.cellOf(way), pose.flipped(content));
    }
    LayerId below;
    for (const PrefabLayer& part : prefab.layers) {
        CopiedLayer layer{layerFor(part, former.value(part.name).layer, below)};
        if (!layer.layer)
            continue;
        below = layer.layer;
        const QHash<TileId, TileId>& tiles = tilesFor(prefab, part, editTiles(layer.layer)->legend);
        const LooseCells changed = changes.value(part.name);
        Grid& cells = editTiles(layer.layer)->cells;
        for (const auto& [way, content] : part.cells.asKeyValueRange()) {
            const Cell cell = pose.cellOf(way);
            const CellContent placed = pose.flipped(CellContent(tiles.value(content.tile()), content.flips()));
            if (!placed || !cells.bounds().contains(cell))
                continue;
            const Point here = plain(lattice.wayBetween(copy.cell, cell));
            layer.placed[here] = placed;
            if (cells.at(cell))
                layer.under[here] = cells.at(cell);
            cells.set(cell, changed.contains(way) ? pose.flipped(changed[way]) : placed);
        }
        copy.layers[part.name] = layer;
    }
}

/// The one that the copy has used, or else the one of that name, which is made if need be. Null if there can be none.
LayerId LiftedCopies::layerFor(const PrefabLayer& layer, LayerId known, LayerId below)
{
    if (editTiles(known))
        return known;
    const Level& level = m_state.project.levels[m_state.level];
    if (const Layer* named = layerNamed(level.layers, layer.name)) {
        const LayerId id = named->id;
        return editTiles(id) ? id : LayerId();
    }
    const LayerId topmost = tileLayers(level.layers).back()->id;
    Layer added = makeTileLayer(layer.name, layer.legend, level.size);
    // It is as the like layer of another level is.
    for (const Level& other : m_state.project.levels)
        if (const Layer* like = layerNamed(other.layers, layer.name); like && like->tiles())
            std::tie(added.solid, added.aboveHero, added.byDepth) =
                std::tie(like->solid, like->aboveHero, like->byDepth);
    EditState grown{.project = m_state.project, .level = m_state.level, .layer = below ? below : topmost};
    if (!insertLayer(grown, added))
        return {};
    m_state.project = grown.project;
    return added.id;
}

const QHash<TileId, TileId>& LiftedCopies::tilesFor(const Prefab& prefab, const PrefabLayer& layer, LegendId legend)
{
    const auto [entry, isNew] = m_tiles.try_emplace({prefab.id, layer.name, legend});
    if (isNew) {
        QSet<TileId> used;
        for (const CellContent content : layer.cells)
            used.insert(content.tile());
        entry->second = tilesForLegend(m_state.project, legend, Project(m_state.project), layer.legend, used);
    }
    return entry->second;
}

} // namespace tilestride
