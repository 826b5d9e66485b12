#pragma once

#include "core/play/level_compiler.h"
#include "core/runtime/world.h"

namespace tilestride {

/// A snapshot with its world. It never changes, so threads may share it. The world's levels are in the project's order.
struct CompiledProject {
    Project project;
    ItemNumbers items;
    std::vector<Compilation> levels;
    World world;
};
using Compiled = std::shared_ptr<const CompiledProject>;

/// Levels that play alike in `earlier` are shared with it, and of one that was painted only those rows are worked out.
/// `moreItems` get numbers even if no level has them.
[[nodiscard]] Compiled compileProject(const Project& edited, const Compiled& earlier = {},
                                      const QStringList& moreItems = {});

} // namespace tilestride
