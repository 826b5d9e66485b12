#pragma once

#include <QImage>
#include <vector>

namespace tilestride {

/// A small premultiplied image, ready to be drawn on many cells.
struct Piece {
    QImage image;
    const QRgb* pixels = nullptr; ///< The image's. Null if there is none.
    QRect area;                   ///< From the cell's top left.
    bool opaque = false;
    /// Columns of a row: what lies outside the first pair is clear, and what lies within the second is opaque.
    struct Row {
        int first = 0;
        int end = 0;
        int firstOpaque = 0;
        int opaqueEnd = 0;
    };
    std::vector<Row> rows; ///< Empty if all of it is opaque.
};

[[nodiscard]] Piece makePiece(QImage image, QPoint offset = {});

/// Of an image with 32 bits a pixel.
[[nodiscard]] bool isOpaque(const QImage& image);

/// Draws pieces over a premultiplied image. QPainter's set-up for each call costs more than a small cell's pixels.
class Blitter {
public:
    explicit Blitter(QImage& target) : m_pixels(reinterpret_cast<QRgb*>(target.bits())), m_size(target.size()) {}

    void draw(QPoint cellCorner, const Piece& piece) const;

private:
    QRgb* m_pixels;
    QSize m_size;
};

} // namespace tilestride
