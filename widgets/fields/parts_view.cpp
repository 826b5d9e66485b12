#include "widgets/fields/parts_view.h"

#include "core/art/sprite_pixels.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace tilestride {
namespace {

constexpr int partSide = 48;

} // namespace

class PartsView::Model : public QAbstractListModel {
public:
    explicit Model(QWidget* view) : QAbstractListModel(view), m_view(view) {}

    void show(SheetId sheet, const ArtFile& art, const QSet<QString>& inUse)
    {
        const bool hasOtherRows = !std::ranges::equal(art.parts, m_art.parts, {}, &ArtPart::name, &ArtPart::name);
        if (hasOtherRows)
            beginResetModel();
        std::tie(m_sheet, m_art, m_inUse) = std::tie(sheet, art, inUse);
        m_pictures.clear();
        if (hasOtherRows)
            endResetModel();
    }

    [[nodiscard]] SheetBlock blockAt(const QModelIndex& index) const
    {
        return {.sheet = m_sheet, .parts = {m_art.parts.at(index.row()).name}};
    }
    [[nodiscard]] QModelIndex indexOfPart(const QString& name) const
    {
        return index(static_cast<int>(std::ranges::find(m_art.parts, name, &ArtPart::name) - m_art.parts.begin()));
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_art.parts.size());
    }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
    }
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override
    {
        return blockAt(indexes.first()).toMime();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const ArtPart& part = m_art.parts.at(index.row());
        if (role == Qt::DisplayRole)
            return part.name;
        if (role == Qt::ToolTipRole)
            return plainTip(fmt("%1\n%2, %3", part.name, part.frames.front().rect.size(),
                                counted(std::ssize(part.frames), Tr::tr("%1 frame"), Tr::tr("%1 frames"))));
        if (role == Qt::SizeHintRole)
            return QSize(partSide + 20, partSide + m_view->fontMetrics().height() + 8);
        if (role != Qt::DecorationRole)
            return {};
        if (!m_pictures.contains(index.row()))
            m_pictures[index.row()] = thumbnailOf(part);
        return m_pictures[index.row()];
    }

private:
    [[nodiscard]] QIcon thumbnailOf(const ArtPart& part) const
    {
        const ArtFrame& frame = part.frames.front();
        QPixmap square(QSize(partSide, partSide) * m_view->devicePixelRatio());
        QRect place({}, frame.rect.size().scaled(square.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
        if (const int whole = place.width() / frame.rect.width(); whole > 0)
            place.setSize(frame.rect.size() * whole);
        place.moveCenter(square.rect().center());
        QPainter painter(&square);
        painter.fillRect(square.rect(), checkerBrush());
        painter.drawImage(place.topLeft(), resized(m_art.pictureNamed(frame.picture).copy(frame.rect), place.size()));
        painter.setPen(m_inUse.contains(part.name) ? QPen(usedColor) : QPen(Qt::NoPen));
        painter.drawRect(square.rect().adjusted(0, 0, -1, -1));
        painter.end();
        square.setDevicePixelRatio(m_view->devicePixelRatio());
        QIcon made(square);
        made.addPixmap(square, QIcon::Selected);
        return made;
    }

    QWidget* m_view;
    SheetId m_sheet;
    ArtFile m_art;
    QSet<QString> m_inUse;
    mutable QHash<int, QIcon> m_pictures;
};

PartsView::PartsView() : m_model(new Model(this))
{
    setModel(m_model);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setIconSize({partSide, partSide});
    setTextElideMode(Qt::ElideMiddle);
    setVerticalScrollMode(ScrollPerPixel);
    setDragDropMode(DragOnly);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        emit picked(m_model->blockAt(index), m_modifiers.testFlag(Qt::ControlModifier));
    });
}

void PartsView::showParts(SheetId sheet, const ArtFile& art, const QSet<QString>& inUse, const QString& chosen)
{
    m_model->show(sheet, art, inUse);
    if (const QModelIndex index = m_model->indexOfPart(chosen); index.isValid())
        setCurrentIndex(index);
    viewport()->update();
}

void PartsView::mouseReleaseEvent(QMouseEvent* event)
{
    m_modifiers = event->modifiers();
    QListView::mouseReleaseEvent(event);
}

void PartsView::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        emit picked(m_model->blockAt(currentIndex()), event->modifiers().testFlag(Qt::ControlModifier));
    else
        QListView::keyPressEvent(event);
}

} // namespace tilestride
