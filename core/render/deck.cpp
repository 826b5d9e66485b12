#include "core/render/deck.h"

namespace tilestride {

void paintDeck(QPainter& painter, const QRect& box, const QImage& picture)
{
    const int pieces = std::max(1, qRound(double(box.width()) / std::max(1, box.height())));
    const int line = std::max(1, box.height() / 16);
    const QRect girder(box.topLeft(), QSize(box.width(), std::max(3, 6 * line)));
    if (picture.isNull()) {
        painter.fillRect(girder, QColor(0x2b, 0x30, 0x3f));
        painter.fillRect(girder.adjusted(line, line, -line, -line), QColor(0x8d, 0x9b, 0xb3));
        painter.fillRect(girder.x(), girder.y(), girder.width(), line, QColor(0xdd, 0xe6, 0xf2));
    }
    for (int piece = 0; piece < pieces; ++piece) {
        const QRect part(QPoint(box.x() + box.width() * piece / pieces, box.top()),
                         QPoint(box.x() + box.width() * (piece + 1) / pieces - 1, box.bottom()));
        if (picture.isNull())
            painter.fillRect(part.center().x() - line, box.y() + 2 * line, 2 * line, 2 * line,
                             QColor(0xf2, 0xb8, 0x3c));
        else
            painter.drawImage(part, picture);
    }
}

} // namespace tilestride
