#pragma once

#include "compiled_level.h"

#include <unordered_map>

namespace tilestride {

/// A cell of a level, which is an index into the world's.
struct Spot {
    int level = none;
    Point cell;

    auto operator<=>(const Spot&) const = default;
};

/// Along one axis, the pixel that stands for a cell: its middle, or past an edge the one that is nearest to the level.
[[nodiscard]] constexpr std::int64_t pixelOfCell(int cell, int cells, int side)
{
    return std::int64_t{cell} * side + (cell < 0 ? side - 1 : cell >= cells ? 0 : side / 2);
}

/// Compiled levels, joined by their doors and their places.
class World {
public:
    using Levels = std::vector<std::shared_ptr<const CompiledLevel>>;

    World(Levels levels, std::vector<std::string> itemNames);

    [[nodiscard]] const Levels& levels() const { return m_levels; }
    [[nodiscard]] int levelCount() const { return static_cast<int>(m_levels.size()); }
    [[nodiscard]] const CompiledLevel& operator[](int level) const { return *m_levels[level]; }
    /// `none` if there is no such level.
    [[nodiscard]] int levelWithId(std::uint64_t id) const;
    [[nodiscard]] const std::vector<std::string>& itemNames() const { return m_itemNames; }

    /// Things are numbered through all levels. This is the number of a trigger's, or `none`.
    [[nodiscard]] int thingOf(int level, const Trigger& trigger) const
    {
        return trigger.thing == none ? none : m_firstThings[level] + trigger.thing;
    }
    [[nodiscard]] int thingCount() const { return m_firstThings.back(); }

    /// Where a door puts the hero. Nothing, if its level is not there.
    [[nodiscard]] std::optional<Spot> arrivalOf(const Doorway& door) const;
    /// A cell as the level that holds it knows it. Past an edge that is the placed level which lies there, if any.
    [[nodiscard]] std::optional<Spot> locate(int level, Point cell) const
    {
        return m_levels[level]->contains(cell) ? Spot{level, cell} : locateOutside(level, cell);
    }
    /// The placed levels that touch one.
    [[nodiscard]] const std::vector<int>& neighboursOf(int level) const { return m_neighbours[level]; }
    /// Levels that touch, but whose cells do not mesh.
    [[nodiscard]] const std::vector<std::pair<int, int>>& misfits() const { return m_misfits; }
    /// Whether a level or one that touches it has cells that are partly solid.
    [[nodiscard]] bool hasShapesNear(int level) const { return m_shapesNear[level]; }
    /// The bounds of a level with all that its edges join to it, in its own pixels.
    [[nodiscard]] Box surroundingsOf(int level) const;

private:
    [[nodiscard]] Box boxOf(int level) const { return {*m_levels[level]->place, m_levels[level]->sizeInPixels()}; }
    [[nodiscard]] std::optional<Spot> locateOutside(int level, Point cell) const;
    void findNeighbours();
    void measureSurroundings();

    Levels m_levels;
    std::vector<std::string> m_itemNames;
    std::unordered_map<std::uint64_t, int> m_byId;
    std::vector<int> m_firstThings{0};
    std::vector<std::vector<int>> m_neighbours;
    std::vector<std::pair<int, int>> m_misfits;
    std::vector<bool> m_shapesNear;
    std::vector<std::optional<Box>> m_surroundings; ///< In the world's pixels, for levels with neighbours.
};

} // namespace tilestride
