#pragma once

#include "tests/bench/bench.h"

namespace tilestride {

struct MapPlan {
    int side = 64;
    int layers = 3;      ///< Terrain in blobs with random variants; patches of soft discs; scattered objects.
    bool lively = false; ///< With animated water that has a generated shore, random looks, doors and a layer of mobs.
    bool isometric = false; ///< Of 32×16 diamonds, which have as many pixels as the squares.
};

/// A level of 16 px tiles, whose sheet is written to the bench's folder.
[[nodiscard]] Project benchProject(const Bench& bench, const MapPlan& plan);
/// With a layer of 100 rules over its eight terrains. Of each ten, seven are 3×3, and one each is 5×5, 7×7 and 9×9.
/// Half are mirrored, a fifth scatter with noise and jitter, and a tenth draw a 2×2 stamp.
[[nodiscard]] Project withManyRules(Project project);

} // namespace tilestride
