#pragma once

#include <QList>
#include <QRect>

namespace tilestride {

/// What a frame's pixels were in one image, so that they can be found again once that image has changed.
struct Trace {
    int image = 0; ///< 0 is the sheet's own, and its alternates count from 1.
    QRect rect;
    QSize imageSize;
    quint64 hash = 0;

    bool operator==(const Trace&) const = default;
};

/// They tell of the images and not of the project, so they do not count in comparing: touching up a sheet is no edit.
struct Traces {
    QList<Trace> all;

    [[nodiscard]] const Trace* in(int image) const
    {
        const auto found = std::ranges::find(all, image, &Trace::image);
        return found == all.end() ? nullptr : &*found;
    }

    bool operator==(const Traces& /*other*/) const { return true; }
};

} // namespace tilestride
