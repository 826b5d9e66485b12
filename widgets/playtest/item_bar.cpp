#include "widgets/playtest/item_bar.h"

#include "core/play/prop_pictures.h"

namespace tilestride {

void ItemBar::paint(QPainter& painter, const QRect& room, const Game& game, const Ledger& ledger)
{
    constexpr int side = 32;
    constexpr int padding = 4;
    if (std::exchange(m_source, game.compiled()) != game.compiled())
        m_pictures.clear();
    QPoint next = room.topLeft();
    for (int item = 0; item < std::ssize(ledger.items); ++item) {
        if (ledger.items[item] == 0)
            continue;
        if (!m_pictures.contains(item)) {
            const std::optional<Prop> provider = providerOf(game, item);
            m_pictures[item] = provider ? pictureOfProp(game, *provider, m_images) : QImage();
        }
        const QImage& picture = m_pictures[item];
        const QString name =
            painter.fontMetrics().elidedText(game.compiled()->items.names()[item], Qt::ElideRight, 160);
        const QString text = ledger.items[item] > 1 ? fmt("%1 × %2", name, ledger.items[item]) : name;
        const int indent = picture.isNull() ? 2 * padding : side + 2 * padding;
        const QSize size(indent + painter.fontMetrics().horizontalAdvance(text) + 2 * padding, side + padding);
        if (next.x() > room.left() && next.x() + size.width() > room.right())
            next = {room.left(), next.y() + size.height() + padding};
        const QRect box(next, size);
        painter.fillRect(box, QColor(12, 13, 16, 200));
        painter.drawImage(QRect(box.topLeft() + QPoint(padding, padding / 2), QSize(side, side)), picture);
        painter.setPen(Qt::white);
        painter.drawText(box.adjusted(indent, 0, 0, 0), Qt::AlignVCenter, text);
        next.rx() += size.width() + padding;
    }
}

} // namespace tilestride
