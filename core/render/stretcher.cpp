#include "core/render/stretcher.h"

#include "core/base/geometry.h"

namespace tilestride {

void Stretcher::draw(QPainter& painter, const QRect& target, const QImage& image, const QRect& clip, bool rough)
{
    const QRect shown = target & clip;
    if (shown.isEmpty() || image.isNull())
        return;
    if (target.size() == image.size())
        return painter.drawImage(shown.topLeft(), image, shown.translated(-target.topLeft()));
    // The source pixel under the middle of a target pixel.
    const auto under = [](qint64 at, qint64 from, qint64 to) {
        return static_cast<int>((2 * at + 1) * from / (2 * to));
    };
    const int width = shown.width();
    const int grain = rough ? 2 : 1;
    m_columns.resize(ceilDiv(width, grain));
    for (int x = 0; x < width; x += grain)
        m_columns[x / grain] = under(shown.left() - target.left() + x, image.width(), target.width());
    // A few rows at a time, which stay in the processor's cache.
    constexpr int stripHeight = 32;
    m_row.resize(image.width());
    m_strip.resize(std::max<std::size_t>(m_strip.size(), areaOf({width, stripHeight}) + 1));
    for (int top = shown.top(); top <= shown.bottom(); top += stripHeight) {
        const int height = std::min(stripHeight, shown.bottom() + 1 - top);
        QRgb* to = m_strip.data();
        for (int y = top, lastRow = -1; y < top + height; ++y, to += width) {
            const int row = under((y - target.top()) / grain * grain, image.height(), target.height());
            if (std::exchange(lastRow, row) == row) {
                std::copy_n(to - width, width, to);
                continue;
            }
            // Copying the row first is quicker than waiting for memory at every few pixels.
            const QRgb* from = m_row.data();
            std::copy_n(reinterpret_cast<const QRgb*>(image.constScanLine(row)) + m_columns.front(),
                        m_columns.back() + 1 - m_columns.front(), &m_row[m_columns.front()]);
            if (!rough) {
                std::ranges::transform(m_columns, to, [from](int column) { return from[column]; });
                continue;
            }
            for (QRgb* pair = to; const int column : m_columns) {
                pair[0] = pair[1] = from[column];
                pair += 2;
            }
        }
        painter.drawImage(shown.left(), top,
                          QImage(reinterpret_cast<const uchar*>(m_strip.data()), width, height, image.format()));
    }
}

} // namespace tilestride
