#include "widgets/fields/slot_box.h"

#include "core/art/sprite_pixels.h"
#include "core/edits/rule_edits.h"
#include "core/edits/transition_templates.h"
#include "core/model/generated_sprites.h"
#include "widgets/controls/theme.h"
#include <QPalette>
#include <QPen>
#include <Qt>

namespace tilestride {

SlotBox::SlotBox(Editor& editor, ArtSlot slot, const QString& title, std::optional<Slot> shown)
    : m_editor(editor), m_slot(std::move(slot)), m_case(std::move(shown))
{
    setFixedSize(38, 38);
    setAcceptDrops(true);
    setObjectName(title);
    setAccessibleName(title);
    setToolTip(fmt(Tr::tr("%1\nClick, then pick cells in Sheet, or drop them here. Right-click clears."), title));
    connect(this, &QAbstractButton::clicked, this, [this] { m_editor.art.chooseSlot(m_slot); });
    editor.follow(this, [this] { update(); });
}

void SlotBox::paintEvent(QPaintEvent* /*event*/)
{
    const Project& project = m_editor.document.project();
    const QRect room = rect().adjusted(3, 3, -3, -3);
    QPainter painter(this);
    painter.fillRect(room, checkerBrush());
    if (const SpriteId sprite = spriteIn(project, m_slot)) {
        const PatternRule* rule = findRule(project, m_slot.ruleSet, m_slot.rule);
        paintSprites(painter, room, rule ? rule->choices[m_slot.pick] : RuleChoice{{sprite}});
        if (const std::size_t variants =
                m_case ? variantsIn(project.legends[m_slot.legend].transitions[m_slot.transition], m_slot.slot).size()
                       : 0;
            variants > 1) {
            const QRect badge = painter.boundingRect(room, Qt::AlignRight | Qt::AlignBottom, fmt("×%1", variants));
            painter.fillRect(badge, palette().window());
            painter.drawText(badge, Qt::AlignCenter, fmt("×%1", variants));
        }
    } else {
        paintDiagram(painter, room);
    }
    if (const bool chosen = m_editor.art.isAssigning() && m_editor.art.artSlot() == m_slot; chosen || hasFocus()) {
        painter.setPen(QPen(chosen ? doorColor : accentColor, 2));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void SlotBox::paintSprites(QPainter& painter, const QRect& room, const RuleChoice& parts)
{
    const Project& project = m_editor.document.project();
    QRectF cells;
    for (const RulePart& part : parts)
        cells |= QRectF(part.at, QSizeF(1, 1));
    const double side = room.width() / std::max(cells.width(), cells.height());
    bool animates = false;
    for (const RulePart& part : parts) {
        const Sprite& sprite = project.sprites[part.sprite];
        const QImage frame =
            flipped(m_editor.images.frame(project, sprite, sprite.frameAt(m_clock.timeMs())), part.flips);
        QRectF target({}, QSizeF(frame.size()).scaled(side, side, Qt::KeepAspectRatio));
        target.moveCenter(QRectF(room).center() + (part.at + QPointF(0.5, 0.5) - cells.center()) * side);
        painter.drawImage(target, frame);
        animates = animates || sprite.frames.size() > 1;
    }
    m_clock.painted(animates);
}

void SlotBox::paintDiagram(QPainter& painter, const QRect& room) const
{
    if (m_case) {
        const Lattice cell = cellOfLegend(m_editor.document.project(), m_slot.legend);
        QRect place({}, cell.boxSize().scaled(room.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
        place.moveCenter(room.center());
        painter.setOpacity(0.6);
        painter.drawImage(place, diagramOfSlot(*m_case, cell, place.size()));
        painter.setOpacity(1);
    }
    painter.setPen(QPen(m_case ? errorColor : palette().color(QPalette::PlaceholderText), 1, Qt::DashLine));
    painter.drawRect(room.adjusted(0, 0, -1, -1));
    painter.drawText(room, Qt::AlignCenter, m_case ? "?" : "+");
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
