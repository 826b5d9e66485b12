#include "widgets/canvas/world_view.h"
#include "core/render/renderer.h"
#include "widgets/controls/theme.h"
#include "widgets/overlays/overlays.h"
#include <QApplication>
#include <QPainterPath>
#include <QPalette>
#include <QPen>

namespace tilestride {
namespace {

constexpr QSize cardSize(300, 220);
constexpr QSize cardPitch(380, 280);
constexpr int captionHeight = 26;

QRect pictureRoom(QPoint card)
{
    return QRect(card, cardSize).adjusted(6, captionHeight, -6, -6);
}

} // namespace

WorldView::WorldView(Editor& editor) : m_editor(editor)
{
    setObjectName("world");
    editor.follow(this, [this] { refresh(); });
}

QPoint WorldView::positionOfCard(LevelId level) const
{
    return positionOf(QRect(m_cards[level], cardSize).center() - m_extent.topLeft());
}

void WorldView::showEvent(QShowEvent* /*event*/)
{
    refresh();
    fit();
}

void WorldView::refresh()
{
    if (!isVisible())
        return;
    const Project& project = m_editor.document.project();
    m_pictures.clear();
    m_links = worldLinks(project);
    m_cards = layOutWorld(project, m_links, cardPitch);
    const QPointF centre = viewpoint().centre + m_extent.topLeft();
    m_extent = {};
    for (const QPoint card : m_cards)
        m_extent |= QRect(card, cardSize).adjusted(-30, -30, 30, 30);
    setContent(m_extent.size(), {1, 1});
    if (!viewpoint().fitted)
        centreOn(centre - m_extent.topLeft());
    update();
}

Projection WorldView::projectionOnCard(const Level& level) const
{
    return Projection::fitting(level.size, level.settings.tileSize, pictureRoom(m_cards[level.id]));
}

void WorldView::paintContent(QPainter& painter, const QRect& clip)
{
    const Projection shown = projection();
    painter.translate(shown.origin);
    painter.scale(shown.cell.width(), shown.cell.height());
    painter.translate(-m_extent.topLeft());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRect visible = shown.cellsIn(clip).translated(m_extent.topLeft());
    for (const Level& level : m_editor.document.project().levels)
        if (m_cards.contains(level.id) && visible.intersects(QRect(m_cards[level.id], cardSize)))
            paintCard(painter, level);
    for (const WorldLink& link : m_links)
        paintLink(painter, link);
}

void WorldView::paintCard(QPainter& painter, const Level& level)
{
    const Project& project = m_editor.document.project();
    const QRect card(m_cards[level.id], cardSize);
    const bool current = level.id == m_editor.document.level().id;
    painter.setPen(QPen(current ? accentColor : palette().color(QPalette::Midlight), current ? 3 : 1));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(card, 6, 6);
    painter.setPen(palette().color(QPalette::WindowText));
    const QRect caption = QRect(card.topLeft(), QSize(card.width(), captionHeight)).adjusted(10, 0, -10, 0);
    const QString name = level.id == project.startLevel ? fmt(tr("%1 (start)"), level.name) : level.name;
    painter.drawText(caption, Qt::AlignVCenter, fontMetrics().elidedText(name, Qt::ElideRight, caption.width() - 80));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(caption, Qt::AlignVCenter | Qt::AlignRight, toText(level.size));

    QImage& picture = m_pictures[level.id];
    if (picture.isNull()) {
        picture = QImage(pictureRoom({}).size() * 2, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        const Projection fitted = Projection::fitting(level.size, level.settings.tileSize, picture.rect());
        QPainter onPicture(&picture);

        Renderer renderer(m_editor.images);
        renderer.setOptions(m_editor.view.renderOptions(level));
        renderer.show(project, level.id);
        renderer.draw(onPicture, fitted, picture.rect(), 0, groundOf(level));
    }
    painter.drawImage(pictureRoom(card.topLeft()), picture);
}

void WorldView::paintLink(QPainter& painter, const WorldLink& link) const
{
    const Table<Level>& levels = m_editor.document.project().levels;
    const Level* from = levels.find(link.from);
    const Level* to = levels.find(link.to);
    if (!from)
        return;
    const QPointF tail = projectionOnCard(*from).pixelsOf(link.area).center();
    const QPointF head = to ? projectionOnCard(*to).pixelsOf(rectOf(link.arrival)).center() : tail + QPointF(26, -26);
    // Bending each arrow to its own side keeps the two ways of a door apart.
    const QPointF bend = (tail + head) / 2 + QPointF(head.y() - tail.y(), tail.x() - head.x()) * 0.16;
    QPainterPath arrow(tail);
    arrow.addEllipse(tail, 2.5, 2.5);
    arrow.moveTo(tail);
    arrow.quadTo(bend, head);
    for (const int angle : {-26, 26}) {
        arrow.moveTo(head);
        arrow.lineTo(head + QLineF::fromPolar(12, QLineF(head, bend).angle() + angle).p2());
    }
    painter.strokePath(arrow, QPen(QColor(0, 0, 0, 190), 5, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(
        arrow, QPen(link.broken ? errorColor : doorColor, 2, link.broken ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap));
}

void WorldView::pointerEvent(QMouseEvent& event)
{
    const QPoint at = cellAt(event.position()) + m_extent.topLeft();
    if (event.type() == QEvent::MouseButtonPress && event.button() == Qt::LeftButton) {
        for (const Level& level : m_editor.document.project().levels)
            m_held = QRect(m_cards[level.id], cardSize).contains(at) ? level.id : m_held;
        m_grip = m_cards.value(m_held) - at;
        m_pressedAt = event.position();
        m_dragged = false;
    } else if (m_held && event.type() == QEvent::MouseMove) {
        m_dragged |= (event.position() - m_pressedAt).manhattanLength() > QApplication::startDragDistance();
        if (m_dragged)
            m_cards[m_held] = at + m_grip;
        update();
    } else if (const LevelId level = std::exchange(m_held, {}); level && m_dragged) {
        centreOn(viewpoint().centre);
        m_editor.edit(tr("Move a level in the world"), [&](EditState& state) {
            if (state.project.levels.find(level))
                state.project.levels.edit(level).worldPosition = m_cards[level];
        });
    } else if (level) {
        m_editor.goTo(level, std::nullopt);
    }
}

} // namespace tilestride
