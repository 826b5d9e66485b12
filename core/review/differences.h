#pragma once

#include "core/review/cell_differences.h"
#include "core/review/difference.h"

namespace tilestride {

/// How two versions differ in what they mean.
struct Diff {
    Comparison sides;
    Project linedUp;         ///< The earlier version, with each level resized and shifted as the later one's has been.
    Differences differences; ///< Level by level, and then those of the project.

    /// The layer of a difference in cells.
    [[nodiscard]] LayerPair layerOf(const Part& cells) const;
};

/// Its cost follows what the two do not share.
[[nodiscard]] Diff diffOf(Comparison sides);

} // namespace tilestride
