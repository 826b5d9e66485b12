#include "core/model/change.h"
#include "core/model/layer_cells.h"

namespace tilestride {

std::optional<std::vector<QRect>> changedCells(const Layers& before, const Layers& after, QSize tileSize)
{
    Layers repainted = before;
    const auto old = tileLayers(repainted);
    const auto current = tileLayers(after);
    if (old.size() != current.size())
        return std::nullopt;
    std::vector<QRect> areas;
    for (std::size_t i = 0; i < old.size(); ++i) {
        Grid& cells = old[i]->tiles()->cells;
        const Grid& newCells = current[i]->tiles()->cells;
        if (cells.size() != newCells.size())
            return std::nullopt;
        // A cell bears on the transitions of its neighbours, which may be larger than the level's cells.
        for (const std::optional<QSize> own = current[i]->tiles()->cellSize;
             const QRect& area : cells.differences(newCells))
            areas.push_back(own ? cellsOverlapping(area.adjusted(-1, -1, 1, 1) & cells.bounds(), *own, tileSize)
                                : area);
        cells = newCells;
    }
    return repainted == after ? std::optional(areas) : std::nullopt;
}

Change changeBetween(const Project& before, const Project& after)
{
    Project rest = before;
    rest.levels = after.levels;
    if (rest != after || before.levels.size() != after.levels.size())
        return ProjectChanged{};

    CellsChanged change;
    for (int position = 0; position < after.levels.size(); ++position) {
        const Level& old = before.levels.at(position);
        const Level& current = after.levels.at(position);
        if (&old == &current)
            continue;
        Level repainted = old;
        repainted.layers = current.layers;
        const auto areas = changedCells(old.layers, current.layers, current.settings.tileSize);
        if (change.level || !areas || repainted != current)
            return ProjectChanged{};
        change = {current.id, *areas};
    }
    return change;
}

} // namespace tilestride
