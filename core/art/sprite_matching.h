#pragma once

#include "core/model/sprite.h"

#include <QImage>

namespace tilestride {

[[nodiscard]] Trace traceOf(const QImage& pixels, const QRect& rect, int image = 0);

/// What has become of some traced pixels.
struct Whereabouts {
    enum Fate {
        Stayed,   ///< Perhaps they were painted on.
        Moved,    ///< Or scaled.
        Doubtful, ///< They may be at `rect`: that may be a copy of them, or them painted on.
        Lost
    };

    Fate fate = Stayed;
    QRect rect;
};

struct Rearrangement {
    std::vector<Whereabouts> found; ///< For each trace.
    bool isScaled = false;          ///< The whole image was enlarged or reduced.
};

/// What to do where the pixels leave doubt.
enum class Doubts { Keep, Follow };

/// Finds traced pixels in an image: on the grid if it can, and otherwise nearest to where they were. All traces must be
/// of one earlier image. With that image at hand as `before`, there is seldom any doubt.
[[nodiscard]] Rearrangement findAgain(const std::vector<Trace>& traces, const QImage& before, const QImage& now,
                                      const std::optional<SheetGrid>& grid, Doubts doubts = Doubts::Keep);

/// From an image of one size to the same at another.
[[nodiscard]] QRect scaledWithImage(const QRect& rect, QSize from, QSize to);

} // namespace tilestride
