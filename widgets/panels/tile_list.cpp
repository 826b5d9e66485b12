#include "widgets/panels/tile_list.h"
#include "core/edits/tile_edits.h"
#include "core/formats/map_format.h"
#include "core/render/pieces.h"
#include "widgets/controls/theme.h"
#include "widgets/fields/words.h"
#include <QAbstractListModel>
#include <QDrag>
#include <QPainter>
#include <QSettings>

namespace tilestride {
namespace {

constexpr auto tilesMimeType = "application/x-tilestride-tile-order";
constexpr auto pictureSideSetting = "tiles/pictureSide";

} // namespace

class TileList::Model : public QAbstractListModel {
public:
    Model(Editor& editor, TileList* view) : QAbstractListModel(view), m_editor(editor), m_view(view) {}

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

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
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
                               QSize(1, 1) * m_view->pictureSide() * m_view->devicePixelRatio(),
                               swatchLabel(m_editor.document.level()));
        case Qt::BackgroundRole:
            return tile->keys[KeyKind::Color] ? QColor::fromRgba(static_cast<QRgb>(*tile->keys[KeyKind::Color]))
                                              : QVariant();
        case Qt::ToolTipRole: {
            QStringList lines{tile->name, keysInWords(tile->keys), tile->tags.join(", "),
                              tile->unknown ? Tr::tr("The legend lacks this key.") : QString(),
                              tile->passage == Passage::Unset ? QString()
                                                              : passageWords().at(static_cast<int>(tile->passage))};
            lines.removeAll(QString());
            return plainTip(lines.join(u'\n'));
        }
        case TileDelegate::FavouriteRole:
            return tile->isFavourite;
        case TileDelegate::SolidRole:
            return passageOn(m_editor.document.layer(), *tile) == Passage::Blocked;
        case TileDelegate::UnknownRole:
            return tile->unknown;
        default:
            return {};
        }
    }

    std::vector<TileId> tiles;

private:
    Editor& m_editor;
    TileList* m_view;
};

TileList::TileList(Editor& editor)
    : m_editor(editor), m_delegate(new TileDelegate(this)), m_model(new Model(editor, this))
{
    setModel(m_model);
    m_delegate->pictureSide = std::clamp(QSettings().value(pictureSideSetting, m_delegate->pictureSide).toInt(),
                                         pictureSides.front(), pictureSides.back());
    setItemDelegate(m_delegate);
    setDragEnabled(true);
    setHorizontalScrollMode(ScrollPerPixel);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    setAcceptDrops(true);
}

void TileList::showTiles(std::vector<TileId> tiles, QHash<TileId, Cell> places)
{
    m_model->setTiles(std::move(tiles));
    if (places != m_places) {
        m_places = std::move(places);
        m_delegate->isBare = !m_places.isEmpty();
        // Only icons that are free to move can be given places. A drag then selects a block, as on a sheet.
        setViewMode(m_delegate->isBare ? IconMode : ListMode);
        setMovement(m_delegate->isBare ? Free : Static);
        setDragEnabled(!m_delegate->isBare);
        viewport()->setAcceptDrops(true);
        doItemsLayout();
    }
    viewport()->update();
}

void TileList::doItemsLayout()
{
    QListView::doItemsLayout();
    QRect all;
    for (int row = 0; row < std::ssize(m_model->tiles) && !m_places.isEmpty(); ++row) {
        const QRect box(inPixels(m_places.value(m_model->tiles[row]), m_delegate->boxSize()), m_delegate->boxSize());
        setPositionForIndex(box.topLeft(), m_model->index(row));
        all |= box;
    }
    if (!all.isNull()) {
        resizeContents(all.right() + 1, all.bottom() + 1);
        updateGeometries();
    }
}

Clip TileList::selectedClip() const
{
    const Legend& legend = m_editor.document.legend();
    std::vector<TileId> tiles;
    QRect block;
    for (const QModelIndex& index : selectedIndexes()) {
        if (legend.tiles.find(tileAt(index))) {
            tiles.push_back(tileAt(index));
            block |= rectOf(m_places.value(tiles.back()));
        }
    }
    if (m_places.isEmpty())
        return clipOfTiles(m_editor.document.project(), legend.id, tiles, static_cast<int>(tiles.size()));
    std::vector<TileId> placed(areaOf(block.size()));
    for (const TileId tile : tiles)
        placed[indexOf(m_places.value(tile) - block.topLeft(), block.size())] = tile;
    return clipOfTiles(m_editor.document.project(), legend.id, placed, block.width());
}

void TileList::setPictureSide(int side)
{
    m_delegate->pictureSide = side;
    QSettings().setValue(pictureSideSetting, side);
    doItemsLayout();
}

void TileList::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QListView::wheelEvent(event);
    const auto position = std::ranges::lower_bound(pictureSides, pictureSide()) - pictureSides.begin();
    const int step = event->angleDelta().y() / QWheelEvent::DefaultDeltasPerStep;
    setPictureSide(pictureSides.at(std::clamp<qsizetype>(position + step, 0, pictureSides.size() - 1)));
}

TileId TileList::tileAt(const QModelIndex& index) const
{
    return index.isValid() ? m_model->tiles.at(index.row()) : TileId();
}

QModelIndex TileList::indexOfTile(TileId tile) const
{
    return m_model->index(static_cast<int>(std::ranges::find(m_model->tiles, tile) - m_model->tiles.begin()));
}

void TileList::startDrag(Qt::DropActions /*actions*/)
{
    auto* data = new QMimeData;
    data->setData(tilesMimeType, {});
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    drag->setPixmap(QPixmap::fromImage(currentIndex().data(Qt::DecorationRole).value<QImage>()));
    drag->exec(Qt::MoveAction);
}

int TileList::gapAt(QPoint position) const
{
    const QModelIndex under = indexAt(position);
    return !under.isValid() ? static_cast<int>(m_model->tiles.size())
                            : under.row() + (position.x() > visualRect(under).center().x() ? 1 : 0);
}

void TileList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (m_gap < 0 || m_model->tiles.empty())
        return;
    const bool isLast = m_gap >= std::ssize(m_model->tiles);
    const QRect beside = visualRect(m_model->index(isLast ? m_gap - 1 : m_gap));
    QPainter(viewport())
        .fillRect(isLast ? beside.right() - 1 : beside.left(), beside.top(), 2, beside.height(), accentColor);
}

void TileList::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->hasFormat(SheetBlock::mimeType) ||
                       event->mimeData()->hasFormat(tilesMimeType));
}

void TileList::dragMoveEvent(QDragMoveEvent* event)
{
    const QModelIndex under = indexAt(event->position().toPoint());
    const bool reorders = event->mimeData()->hasFormat(tilesMimeType);
    event->setAccepted(reorders || under.isValid());
    m_gap = reorders ? gapAt(event->position().toPoint()) : -1;
    viewport()->update();
    if (under.isValid() && !reorders)
        setCurrentIndex(under);
}

void TileList::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_gap = -1;
    viewport()->update();
}

void TileList::dropEvent(QDropEvent* event)
{
    dragLeaveEvent(nullptr);
    const LegendId legend = m_editor.document.legend().id;
    if (event->mimeData()->hasFormat(tilesMimeType)) {
        const TileId before = tileAt(m_model->index(gapAt(event->position().toPoint())));
        m_editor.edit(Tr::tr("Reorder tiles"), [&](EditState& state) {
            moveTiles(state.project, legend, m_editor.toolbox.chosenTiles(), before);
        });
        return;
    }
    const SheetBlock block = SheetBlock::fromMime(*event->mimeData(), m_editor.document.project());
    if (const TileId tile = tileAt(indexAt(event->position().toPoint())); tile && block.count() > 0)
        m_editor.art.assign({.legend = legend, .tile = tile}, block);
}

} // namespace tilestride
