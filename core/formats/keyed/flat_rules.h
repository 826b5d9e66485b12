#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Keeps rules firing on the same cells when an export makes up tiles.

/// Every pattern that asks for `original` also takes `added`.
void joinPatterns(Project& project, const std::vector<LooseRuleLayer>& ruleLayers, TileId original, TileId added);
/// For `layers` of `before` that have become the first of them. `stacks` gives the tile for each stack of theirs.
void flattenRules(Project& project, std::vector<LooseRuleLayer>& ruleLayers, const Project& before,
                  const Layers& layers, std::map<std::vector<TileId>, TileId> stacks);

} // namespace tilestride
