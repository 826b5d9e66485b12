#pragma once

#include <QImage>

#include <optional>

namespace tilestride {

/// Something that play moves, and that is drawn among the layers that are sorted by depth. Its numbers are level
/// pixels.
struct Figure {
    QRectF box;
    QImage picture;
    std::optional<double> depth; ///< Nothing, if it lies flat.
    double opacity = 1;
};

} // namespace tilestride
