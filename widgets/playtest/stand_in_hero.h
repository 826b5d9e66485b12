#pragma once

#include "core/model/sprite.h"
#include <QImage>

namespace tilestride {

/// One frame of the hero of a project that has no sprites for him.
[[nodiscard]] QImage standInHero(Pose facing, bool moving, qint64 timeMs);

} // namespace tilestride
