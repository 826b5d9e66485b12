#pragma once

#include "core/base/geometry.h"

namespace tilestride {

/// Between the editor's points and the runtime's.
[[nodiscard]] constexpr Point plain(QPoint point)
{
    return {point.x(), point.y()};
}

[[nodiscard]] constexpr Point plain(QSize size)
{
    return {size.width(), size.height()};
}

[[nodiscard]] constexpr QPoint toQt(Point point)
{
    return {point.x, point.y};
}

} // namespace tilestride
