#pragma once

#include "core/base/problem.h"
#include "core/model/level.h"

#include <QImage>

namespace tilestride {

struct Atlas {
    QImage image;             ///< A square whose side is a power of two.
    std::vector<QRect> rects; ///< Where each picture went. Equal pictures share a place.
};

/// No picture may be null.
[[nodiscard]] Result<Atlas> packAtlas(const std::vector<QImage>& pictures, const AtlasOptions& options);

} // namespace tilestride
