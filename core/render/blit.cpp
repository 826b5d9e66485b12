#include "core/render/blit.h"

#include "core/base/geometry.h"
#include "core/render/over.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <span>

namespace tilestride {

namespace {

/// For a cell's few pixels, a call to memcpy costs more than the copying.
void copyPixels(const QRgb* from, int count, QRgb* to)
{
    constexpr int batch = 4;
    for (; count >= batch; count -= batch, from += batch, to += batch)
        std::memcpy(to, from, batch * sizeof(QRgb));
    for (int pixel = 0; pixel < batch - 1; ++pixel)
        if (pixel < count)
            to[pixel] = from[pixel];
}

Piece::Row measureRow(std::span<const QRgb> pixels)
{
    Piece::Row row{0, static_cast<int>(pixels.size())};
    while (row.end > 0 && pixels[row.end - 1] == 0)
        --row.end;
    while (row.first < row.end && pixels[row.first] == 0)
        ++row.first;
    row.firstOpaque = row.first;
    while (row.firstOpaque < row.end && qAlpha(pixels[row.firstOpaque]) < 255)
        ++row.firstOpaque;
    row.opaqueEnd = row.firstOpaque;
    while (row.opaqueEnd < row.end && qAlpha(pixels[row.opaqueEnd]) == 255)
        ++row.opaqueEnd;
    return row;
}

} // namespace

bool isOpaque(const QImage& image)
{
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return qAlpha(std::reduce(pixels, pixels + areaOf(image.size()), ~QRgb{0}, std::bit_and())) == 255;
}

Piece makePiece(QImage image, QPoint offset)
{
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    Piece piece{image, reinterpret_cast<const QRgb*>(image.constBits()), {offset, image.size()}, isOpaque(image)};
    for (int y = 0; !piece.opaque && y < image.height(); ++y)
        piece.rows.push_back(
            measureRow({piece.pixels + indexOf({0, y}, image.size()), static_cast<std::size_t>(image.width())}));
    return piece;
}

void Blitter::draw(QPoint cellCorner, const Piece& piece) const
{
    const QRect whole = piece.area.translated(cellCorner);
    const QPoint first(std::max(0, whole.left()), std::max(0, whole.top()));
    const int width = std::min(m_size.width(), whole.right() + 1) - first.x();
    const int height = std::min(m_size.height(), whole.bottom() + 1) - first.y();
    if (width <= 0 || height <= 0)
        return;
    const QRgb* from = piece.pixels + indexOf(first - whole.topLeft(), whole.size());
    QRgb* to = m_pixels + indexOf(first, m_size);
    if (width == 1 && height == 1) {
        *to = over(*from, *to);
        return;
    }
    for (int y = 0; y < height; ++y, from += whole.width(), to += m_size.width()) {
        if (piece.opaque) {
            copyPixels(from, width, to);
            continue;
        }
        const Piece::Row& row = piece.rows[first.y() - whole.top() + y];
        const auto shown = [&](int column) { return std::clamp(column - (first.x() - whole.left()), 0, width); };
        const int solid = shown(row.firstOpaque);
        const int solidEnd = shown(row.opaqueEnd);
        std::transform(from + shown(row.first), from + solid, to + shown(row.first), to + shown(row.first), over);
        copyPixels(from + solid, solidEnd - solid, to + solid);
        std::transform(from + solidEnd, from + shown(row.end), to + solidEnd, to + solidEnd, over);
    }
}

} // namespace tilestride
