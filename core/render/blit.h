#pragma once

#include <QImage>

namespace tilestride {

/// A small premultiplied image, ready to be drawn on many cells.
struct Piece {
    QImage image;
    QPoint offset; ///< From the cell's top left.
    bool opaque = false;
};

[[nodiscard]] Piece makePiece(QImage image, QPoint offset = {});

/// Draws a piece over a premultiplied image. QPainter's set-up for each call costs more than a small cell's pixels.
void blit(QImage& target, QPoint cellCorner, const Piece& piece);

} // namespace tilestride
