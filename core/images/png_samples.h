#pragma once

#include "core/base/problem.h"

#include <QRgba64>

namespace tilestride {

/// A PNG's pixels as they are stored, but with at least a byte for each sample.
struct PngSamples {
    enum Type { Grey = 0, Rgb = 2, Indexed = 3, GreyAlpha = 4, Rgba = 6 };

    QSize size;
    int type = Rgba;
    int depth = 8;
    bool isInterlaced = false;
    QList<QRgb> palette;
    QByteArray clearPixel; ///< The one that is transparent, in a type with no alpha.
    QByteArray pixels;

    [[nodiscard]] int pixelBytes() const;
    [[nodiscard]] QByteArrayView at(qint64 index) const
    {
        return QByteArrayView(pixels).sliced(index * pixelBytes(), pixelBytes());
    }
    [[nodiscard]] QRgba64 colorOf(QByteArrayView pixel) const;
    /// Nothing if this type, depth and palette have no such colour.
    [[nodiscard]] std::optional<QByteArray> pixelFor(QRgba64 color) const;
};

/// Nothing if it is damaged, or larger than a level.
[[nodiscard]] std::optional<PngSamples> readPngSamples(const QByteArray& bytes);
/// With no other chunks than the pixels need. Empty if memory ran out.
[[nodiscard]] QByteArray pngOf(const PngSamples& samples);

} // namespace tilestride
