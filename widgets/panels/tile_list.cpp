#include "widgets/panels/tile_list.h"
#include "core/formats/map_format.h"
#include "core/render/pieces.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/theme.h"
#include "widgets/fields/words.h"
#include <QAbstractListModel>
#include <QFont>
#include <QFontMetrics>
#include <QPainter>
#include <QPalette>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <Qt>

namespace tilestride {
namespace {

constexpr QSize tileBoxSize(68, 58);
constexpr int pictureSide = 32;
constexpr int solidRole = Qt::UserRole + 1;

class TileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return tileBoxSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        const QRect box = option.rect.adjusted(1, 1, -1, -1);
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(box, option.state & QStyle::State_Selected ? option.palette.highlight()
                                                                         : option.palette.midlight());
        const QRect picture(box.center().x() - pictureSide / 2, box.top() + 4, pictureSide, pictureSide);
        painter->fillRect(picture, checkerBrush());
        painter->drawImage(picture, index.data(Qt::DecorationRole).value<QImage>());
        if (const QVariant key = index.data(Qt::BackgroundRole); key.isValid()) {
            painter->setPen(option.palette.color(QPalette::PlaceholderText));
            painter->setBrush(key.value<QColor>());
            painter->drawRect(picture.right() + 4, picture.bottom() - 8, 8, 8);
        }
        if (index.data(Qt::UserRole).toBool())
            icon("warning").paint(painter, {box.left() + 1, picture.top(), 14, 14});
        if (index.data(solidRole).toBool())
            icon("solid", errorColor).paint(painter, {picture.right() + 2, picture.top(), 13, 13});
        QFont font = option.font;
        font.setPointSizeF(font.pointSizeF() * 0.85);
        painter->setFont(font);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(box.adjusted(0, pictureSide + 6, 0, 0), Qt::AlignHCenter,
                          QFontMetrics(font).elidedText(index.data().toString(), Qt::ElideMiddle, box.width() - 2));
        painter->restore();
    }
};

} // namespace

class TileList::Model : public QAbstractListModel {
public:
    Model(Editor& editor, QWidget* view) : QAbstractListModel(view), m_editor(editor), m_view(view) {}

    void setTiles(std::vector<TileId> shown)
    {
        if (shown == tiles)
            return;
        beginResetModel();
        tiles = std::move(shown);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(tiles.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const Tile* tile = m_editor.document.legend().tiles.find(tiles.at(index.row()));
        if (!tile)
            return {};
        switch (role) {
        case Qt::DisplayRole:
            return tile->name;
        case Qt::DecorationRole:
            return tilePicture(m_editor.document.project(), *tile, m_editor.images,
                               QSize(pictureSide, pictureSide) * m_view->devicePixelRatio(),
                               swatchLabel(m_editor.document.level()));
        case Qt::BackgroundRole:
            return tile->keys[KeyKind::Color] ? QColor::fromRgba(static_cast<QRgb>(*tile->keys[KeyKind::Color]))
                                              : QVariant();
        case Qt::ToolTipRole: {
            QStringList lines{
                tile->name, keysInWords(tile->keys), tile->unknown ? tr("The legend lacks this key.") : QString(),
                tile->passage == Passage::Unset ? QString() : passageWords().at(static_cast<int>(tile->passage))};
            lines.removeAll(QString());
            return plainTip(lines.join(u'\n'));
        }
        case solidRole:
            return passageOn(m_editor.document.layer(), *tile) == Passage::Blocked;
        case Qt::UserRole:
            return tile->unknown;
        default:
            return {};
        }
    }

    std::vector<TileId> tiles;

private:
    Editor& m_editor;
    QWidget* m_view;
};

TileList::TileList(Editor& editor) : m_editor(editor), m_model(new Model(editor, this))
{
    setModel(m_model);
    setItemDelegate(new TileDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    setAcceptDrops(true);
}

void TileList::showTiles(std::vector<TileId> tiles)
{
    m_model->setTiles(std::move(tiles));
    viewport()->update();
}

TileId TileList::tileAt(const QModelIndex& index) const
{
    return index.isValid() ? m_model->tiles.at(index.row()) : TileId();
}

QModelIndex TileList::indexOfTile(TileId tile) const
{
    return m_model->index(static_cast<int>(std::ranges::find(m_model->tiles, tile) - m_model->tiles.begin()));
}

void TileList::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->hasFormat(SheetBlock::mimeType));
}

void TileList::dragMoveEvent(QDragMoveEvent* event)
{
    const QModelIndex under = indexAt(event->position().toPoint());
    event->setAccepted(under.isValid());
    if (under.isValid())
        setCurrentIndex(under);
}

void TileList::dropEvent(QDropEvent* event)
{
    const SheetBlock block = SheetBlock::fromMime(*event->mimeData(), m_editor.document.project());
    if (const TileId tile = tileAt(indexAt(event->position().toPoint())); tile && !block.rects.empty())
        m_editor.art.assign({.legend = m_editor.document.legend().id, .tile = tile}, block);
}

} // namespace tilestride
