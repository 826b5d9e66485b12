#pragma once

#include "core/base/problem.h"

#include <QImage>

namespace tilestride {

/// Where memory runs out, Qt makes a null image. This throws std::bad_alloc for one, as every other allocation does.
[[nodiscard]] QImage allocated(QImage image);

/// Decodes a key map to the values that are stored in it, as Format_ARGB32: no colour management, no premultiplying.
[[nodiscard]] Result<QImage> decodeKeyImage(const QByteArray& bytes, const QString& file);
/// Reads a sheet, for drawing.
[[nodiscard]] Result<QImage> readImage(const QString& path);
/// The size that an image file declares, or an invalid one.
[[nodiscard]] QSize imageSizeOf(const QString& path);

/// RGBA at 8 bits, with no colour chunks.
[[nodiscard]] Result<QByteArray> encodePng(const QImage& image, const QString& file);
/// In the type that the file's name says. Fails if that type would not give the same pixels back.
[[nodiscard]] Result<QByteArray> encodeKeyImage(const QImage& image, const QString& file);

[[nodiscard]] bool isImageName(const QString& path);
[[nodiscard]] Status checkImageSize(qint64 width, qint64 height, const QString& file);

} // namespace tilestride
