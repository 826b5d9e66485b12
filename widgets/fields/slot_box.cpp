#include "widgets/fields/slot_box.h"
#include "core/art/band.h"
#include "core/art/sprite_pixels.h"
#include "core/model/generated_sprites.h"
#include "widgets/controls/theme.h"
#include <QPalette>
#include <QPen>
#include <Qt>

namespace tilestride {

SlotBox::SlotBox(Editor& editor, ArtSlot slot, const QString& title, std::optional<Border> border)
    : m_editor(editor), m_slot(std::move(slot)), m_border(border)
{
    setFixedSize(38, 38);
    setAcceptDrops(true);
    setObjectName(title);
    setAccessibleName(title);
    setToolTip(fmt(tr("%1\nClick, then pick cells in Sheet, or drop them here. Right-click clears."), title));
    connect(this, &QAbstractButton::clicked, this, [this] { m_editor.art.chooseSlot(m_slot); });
    editor.follow(this, [this] { update(); });
}

void SlotBox::paintEvent(QPaintEvent* /*event*/)
{
    const Project& project = m_editor.document.project();
    const QRect room = rect().adjusted(3, 3, -3, -3);
    QPainter painter(this);
    painter.fillRect(room, checkerBrush());
    if (const Sprite* sprite = project.sprites.find(spriteIn(project, m_slot))) {
        const QImage frame = m_editor.images.frame(project, *sprite, sprite->frameAt(m_clock.timeMs()));
        QRect target(QPoint(), frame.size().scaled(room.size(), Qt::KeepAspectRatio));
        target.moveCenter(room.center());
        painter.drawImage(target, frame);
        m_clock.painted(sprite->frames.size() > 1);
    } else {
        paintDiagram(painter, room);
    }
    if (const bool chosen = m_editor.art.isAssigning() && m_editor.art.artSlot() == m_slot; chosen || hasFocus()) {
        painter.setPen(QPen(chosen ? doorColor : accentColor, 2));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void SlotBox::paintDiagram(QPainter& painter, const QRect& room) const
{
    if (m_border) {
        const Lattice cell = cellOfLegend(m_editor.document.project(), m_slot.legend);
        QRect place({}, cell.boxSize().scaled(room.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
        place.moveCenter(room.center());
        const QImage whole = cellOfColor(qRgb(0x7b, 0x83, 0x92), place.size(), cell);
        painter.drawImage(place, cutBand(whole, {*m_border, {.width = 7}, cell}, boundsOf(cell.boxSize())));
    }
    painter.setPen(QPen(m_border ? errorColor : palette().color(QPalette::PlaceholderText), 1, Qt::DashLine));
    painter.drawRect(room.adjusted(0, 0, -1, -1));
    painter.drawText(room, Qt::AlignCenter, m_border ? "?" : "+");
}

void SlotBox::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->hasFormat(SheetBlock::mimeType));
}

void SlotBox::dropEvent(QDropEvent* event)
{
    if (const SheetBlock block = SheetBlock::fromMime(*event->mimeData(), m_editor.document.project());
        block.count() > 0)
        m_editor.art.assign(m_slot, block);
}

void SlotBox::contextMenuEvent(QContextMenuEvent* /*event*/)
{
    m_editor.art.assign(m_slot, {});
}

} // namespace tilestride
