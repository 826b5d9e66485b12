#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Only cells of one level differ.
struct CellsChanged {
    LevelId level;
    std::vector<QRect> areas;
};

/// Anything may differ.
struct ProjectChanged {};

using Change = std::variant<CellsChanged, ProjectChanged>;

/// The areas whose cells differ between two states of a tree of layers, or nothing if more than cells differ.
/// They are counted in the cells of the level, which have `tileSize`.
[[nodiscard]] std::optional<std::vector<QRect>> changedCells(const Layers& before, const Layers& after, QSize tileSize);

/// Compares two snapshots. Its cost follows what differs, since shared parts are not looked into.
[[nodiscard]] Change changeBetween(const Project& before, const Project& after);

} // namespace tilestride
