#pragma once

#include "core/runtime/arithmetic.h"

#include <vector>

namespace tilestride {

/// Some cells of a level.
class CellSet {
public:
    CellSet() = default;
    explicit CellSet(Point size) : m_size(size), m_cells(static_cast<std::size_t>(size.x) * size.y) {}

    [[nodiscard]] bool contains(Point cell) const { return Box{{}, m_size}.contains(cell) && m_cells[indexOf(cell)]; }
    /// Returns whether it is new. Cells outside are left out.
    bool insert(Point cell)
    {
        const bool isNew = Box{{}, m_size}.contains(cell) && !m_cells[indexOf(cell)];
        if (isNew)
            m_cells[indexOf(cell)] = true;
        return isNew;
    }

private:
    [[nodiscard]] std::size_t indexOf(Point cell) const { return static_cast<std::size_t>(cell.y) * m_size.x + cell.x; }

    Point m_size;
    std::vector<bool> m_cells;
};

} // namespace tilestride
