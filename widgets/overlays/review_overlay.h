#pragma once

#include "widgets/editor/review.h"
#include "widgets/overlays/overlays.h"

namespace tilestride {

/// The places of one level that Compare or a merge has marked.
void paintReview(Overlays& overlays, const Review& review, LevelId level);

} // namespace tilestride
