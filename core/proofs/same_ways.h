#pragma once

#include "core/proofs/search_cache.h"

namespace tilestride {

enum class Likeness {
    None,
    SameWays, ///< Walls have come or gone, but every search ends as before. A route may have to go round them.
    Same,
};

/// How far painting has left a level as the searches see it. The worlds differ in no other level.
[[nodiscard]] Likeness likenessOf(const World& before, const World& after, int level, SearchCache& cache);

} // namespace tilestride
