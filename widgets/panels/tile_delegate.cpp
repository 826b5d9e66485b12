#include "widgets/panels/tile_delegate.h"

#include "widgets/controls/icons.h"
#include "widgets/controls/theme.h"

#include <QPainter>

namespace tilestride {

QSize TileDelegate::boxSize() const
{
    return isBare ? QSize(pictureSide + 1, pictureSide + 1) : QSize(pictureSide + 36, pictureSide + 26);
}

void TileDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->save();
    const QRect box = option.rect.adjusted(1, 1, -1, -1);
    const bool isSelected = option.state & QStyle::State_Selected;
    const QRect picture(isBare ? option.rect.topLeft() : QPoint(box.center().x() - pictureSide / 2, box.top() + 4),
                        QSize(pictureSide, pictureSide));
    if (isSelected || option.state & QStyle::State_MouseOver)
        painter->fillRect(box, isSelected ? option.palette.highlight() : option.palette.midlight());
    painter->fillRect(picture, checkerBrush());
    painter->drawImage(picture, index.data(Qt::DecorationRole).value<QImage>());
    if (isBare) {
        painter->setPen(QPen(isSelected ? accentColor : option.palette.color(QPalette::Text), 2));
        if (isSelected || option.state & QStyle::State_MouseOver)
            painter->drawRect(picture.adjusted(1, 1, -1, -1));
        return painter->restore();
    }
    if (const QVariant key = index.data(Qt::BackgroundRole); key.isValid()) {
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        painter->setBrush(key.value<QColor>());
        painter->drawRect(picture.right() + 4, std::max(picture.bottom() - 8, picture.top() + 13), 8, 8);
    }
    if (index.data(UnknownRole).toBool())
        icon("warning").paint(painter, {box.left() + 1, picture.top(), 14, 14});
    else if (index.data(FavouriteRole).toBool())
        icon("star", noteColor).paint(painter, {box.left() + 1, picture.top(), 14, 14});
    if (index.data(SolidRole).toBool())
        icon("solid", errorColor).paint(painter, {picture.right() + 2, picture.top(), 13, 13});
    QFont font = option.font;
    font.setPointSizeF(font.pointSizeF() * 0.85);
    painter->setFont(font);
    painter->setPen(option.palette.color(QPalette::Text));
    painter->drawText(box.adjusted(0, pictureSide + 6, 0, 0), Qt::AlignHCenter,
                      QFontMetrics(font).elidedText(index.data().toString(), Qt::ElideMiddle, box.width() - 2));
    painter->restore();
}

} // namespace tilestride
