#pragma once

#include "core/base/area_index.h"
#include "core/model/project.h"
#include "core/resolve/object_finder.h"
#include "core/resolve/object_marks.h"
#include "core/runtime/shape.h"
#include <map>

namespace tilestride {

struct RoleCell {
    Cell cell;
    int layer = 0;
    ObjectId object; ///< Null for a tile.
};

/// One level of a snapshot, with its layers flattened and their legends at hand. It answers what a cell means.
class LevelView {
public:
    LevelView(Project project, LevelId level);

    /// With one of the same snapshot, a question about a cell does not first work out what every object means.
    void useFinder(const ObjectFinder& finder) { m_finder = finder; }

    [[nodiscard]] const Project& project() const { return m_project; }
    [[nodiscard]] const Level& level() const { return *m_level; }

    /// The tile layers, bottom first, with their groups' settings folded in.
    [[nodiscard]] const Layers& layers() const { return m_layers; }
    /// The same with the object and image layers among them.
    [[nodiscard]] const Layers& allLayers() const { return m_allLayers; }
    [[nodiscard]] const MapObject* object(ObjectId id) const;
    /// The objects that take part in play.
    [[nodiscard]] const std::vector<ObjectMark>& objectMarks() const;
    [[nodiscard]] int layerCount() const { return static_cast<int>(m_layers.size()); }
    /// In the level's cells, whatever size the layer's own have.
    [[nodiscard]] const Grid& cells(int layer) const
    {
        const TileLayer& tiles = *m_layers[layer].tiles();
        return tiles.cellSize ? resampledCells(layer) : tiles.cells;
    }
    /// One of those, which costs no more than one.
    [[nodiscard]] CellContent contentAt(int layer, Cell cell) const;
    [[nodiscard]] const Legend& legend(int layer) const { return *m_legends[layer]; }
    [[nodiscard]] const Tile* tileAt(int layer, Cell cell) const;

    /// What the topmost tile with a passage says. Hidden layers count, and a placed door opens a wall.
    [[nodiscard]] Passage passageAt(Cell cell) const;
    [[nodiscard]] bool isSolid(Cell cell) const { return passageAt(cell) == Passage::Blocked; }
    /// Whether all of a cell blocks the hero.
    [[nodiscard]] bool isWall(Cell cell) const
    {
        return isSolid(cell) && (m_level->settings.movement == Movement::Step || shapeAt(cell).empty());
    }
    /// What is solid of a cell. Empty if that is all of it or none. Shapes that lie on each other add up.
    [[nodiscard]] Slabs shapeAt(Cell cell) const;
    /// Whether any tile of its legends or any object has a shape.
    [[nodiscard]] bool mayHaveShapes() const;
    [[nodiscard]] bool isSideOn() const { return m_level->isSideOn(); }
    [[nodiscard]] bool hasRole(Cell cell, Role role) const;

    /// The cells of an area whose tile on a layer is one that `matches`, in the order of Grid::cellsHolding().
    template <typename Predicate>
    [[nodiscard]] std::vector<Cell> cellsWhere(int layer, const QRect& area, Predicate matches) const
    {
        std::vector<TileId> tiles;
        for (const Tile& tile : legend(layer).tiles)
            if (matches(tile))
                tiles.push_back(tile.id);
        return tiles.empty() ? std::vector<Cell>() : cells(layer).cellsHolding(std::move(tiles), area);
    }

    /// Row by row within each chunk. Empty chunks, and layers whose legend lacks the role, cost nothing.
    [[nodiscard]] std::vector<RoleCell> cellsWithRole(Role role) const;
    [[nodiscard]] const Door* doorAt(Cell cell) const;
    /// A placed door's exit, or else the topmost tile's.
    [[nodiscard]] const Exit* exitAt(Cell cell) const;

    /// The level's start cell, or else the first object or tile with the role `start`.
    [[nodiscard]] std::optional<Cell> start() const;
    /// Where play begins: the start, or else the free cell nearest to the middle.
    [[nodiscard]] Cell playStart() const;

private:
    [[nodiscard]] const Grid& resampledCells(int layer) const;
    /// In the order of objectMarks().
    void forEachMarkOn(Cell cell, const std::function<void(const ObjectMark&)>& visit) const;
    [[nodiscard]] Cell findPlayStart() const;

    Project m_project;
    const Level* m_level;
    Layers m_allLayers;
    Layers m_layers;
    mutable std::optional<std::vector<ObjectMark>> m_marks;
    std::vector<const Legend*> m_legends;
    mutable std::map<int, Grid> m_resampled;
    std::optional<ObjectFinder> m_finder;
    mutable int m_questionsToFinder = 0;
    mutable std::optional<AreaIndex> m_markIndex;
    mutable std::optional<AreaIndex> m_doorIndex;
    mutable std::optional<Cell> m_playStart;
};

/// The views of one snapshot, each made when it is first wanted.
class LevelViews {
public:
    explicit LevelViews(Project project) : m_project(std::move(project)) {}

    /// Null if there is no such level.
    [[nodiscard]] const LevelView* find(LevelId level)
    {
        return m_project.levels.find(level) ? &m_views.try_emplace(level, m_project, level).first->second : nullptr;
    }

private:
    Project m_project;
    std::map<LevelId, LevelView> m_views;
};

} // namespace tilestride
