#include "core/model/change.h"

namespace tilestride {

std::optional<std::vector<QRect>> changedCells(const Layers& before, const Layers& after)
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
        std::ranges::copy(cells.differences(newCells), std::back_inserter(areas));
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
        const auto areas = changedCells(old.layers, current.layers);
        if (change.level || !areas || repainted != current)
            return ProjectChanged{};
        change = {current.id, *areas};
    }
    return change;
}

} // namespace tilestride
