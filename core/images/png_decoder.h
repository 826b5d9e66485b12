#pragma once

#include "core/base/problem.h"

#include <QImage>

namespace tilestride {

[[nodiscard]] bool isPng(const QByteArray& bytes);

/// Invalid if the header is damaged. Unlike Qt's reader, it prints none of libpng's remarks on colour profiles.
[[nodiscard]] QSize pngSizeOf(QIODevice& file);

/// Decodes to Format_ARGB32 with libpng, since Qt misreads some 16-bit files. `checkSize` runs before allocating.
[[nodiscard]] Result<QImage> decodePng(const QByteArray& bytes, const QString& file,
                                       Status (*checkSize)(qint64 width, qint64 height, const QString& file));

} // namespace tilestride
