#pragma once

#include "core/base/problem.h"

#include <QImage>

namespace tilestride {

/// The PNG `file` with the colours of `keys`, whose top left lay at `moved` in it. Its type, depth, palette and other
/// chunks stay, and so does each pixel that has its colour already. Where a colour does not fit, it gets more depth or
/// becomes RGBA, which is added to `losses`. Nothing if it is no PNG that can be read.
[[nodiscard]] std::optional<QByteArray> repaintedPng(const QByteArray& file, const QImage& keys, QPoint moved,
                                                     Problems& losses);

} // namespace tilestride
