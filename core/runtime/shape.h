#pragma once

#include "speeds.h"

#include <optional>

namespace tilestride {

/// A solid part of a cell, in units from its top left: a box, or one whose top slants.
struct Slab {
    int left = 0;
    int right = unitsPerCell;
    int topLeft = 0;
    int topRight = 0;
    int bottom = unitsPerCell;

    [[nodiscard]] bool slants() const { return topLeft != topRight; }
    [[nodiscard]] int topAt(int x) const { return topLeft + (topRight - topLeft) * (x - left) / (right - left); }

    /// From where to where it is solid, along x within some rows, or along y within some columns.
    [[nodiscard]] std::optional<std::pair<int, int>> spanAlong(bool vertical, int crossFirst, int crossEnd) const;
    auto operator<=>(const Slab&) const = default;
};

/// What is solid of a cell that is not wholly so.
using Slabs = std::vector<Slab>;

} // namespace tilestride
