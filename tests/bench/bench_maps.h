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

} // namespace tilestride
