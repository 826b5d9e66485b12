#include "core/render/blit.h"

#include "core/base/geometry.h"

#include <algorithm>

namespace tilestride {
namespace {

QRgb over(QRgb top, QRgb bottom)
{
    // Scales two channels at a time by the share of `bottom` that shows through, dividing by 255 with rounding.
    const quint32 through = 255 - qAlpha(top);
    const auto scaled = [through](quint32 pair) {
        const quint32 product = (pair & 0x00ff00ff) * through + 0x00800080;
        return (product + (product >> 8 & 0x00ff00ff)) >> 8 & 0x00ff00ff;
    };
    return top + (scaled(bottom) | scaled(bottom >> 8) << 8);
}

} // namespace

Piece makePiece(QImage image, QPoint offset)
{
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    const bool opaque = std::all_of(pixels, pixels + areaOf(image.size()), [](QRgb p) { return qAlpha(p) == 255; });
    return {std::move(image), offset, opaque};
}

void blit(QImage& target, QPoint cellCorner, const Piece& piece)
{
    const QPoint corner = cellCorner + piece.offset;
    const QRect area = QRect(corner, piece.image.size()) & target.rect();
    if (area.isEmpty())
        return;
    const int sourceWidth = piece.image.width();
    const int targetWidth = target.width();
    const auto* from =
        reinterpret_cast<const QRgb*>(piece.image.constBits()) + indexOf(area.topLeft() - corner, piece.image.size());
    auto* to = reinterpret_cast<QRgb*>(target.bits()) + indexOf(area.topLeft(), target.size());
    for (int y = 0; y < area.height(); ++y, from += sourceWidth, to += targetWidth) {
        if (piece.opaque)
            std::copy_n(from, area.width(), to);
        else
            std::transform(from, from + area.width(), to, to, over);
    }
}

} // namespace tilestride
