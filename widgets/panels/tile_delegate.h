#pragma once

#include <QStyledItemDelegate>

namespace tilestride {

/// Draws a tile of the palette: its picture, and beside it its name, its key colour and its marks.
class TileDelegate : public QStyledItemDelegate {
public:
    enum Role { UnknownRole = Qt::UserRole, SolidRole, FavouriteRole };

    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize boxSize() const;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return boxSize();
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    int pictureSide = 32;
    bool isBare = false; ///< Only pictures, side by side as on a sheet.
};

} // namespace tilestride
