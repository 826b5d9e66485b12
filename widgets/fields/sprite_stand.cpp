#include "widgets/fields/sprite_stand.h"

#include "widgets/controls/theme.h"
#include "widgets/controls/zoom_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace tilestride {

SpriteStand::SpriteStand()
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(240, 240);
    setCursor(Qt::CrossCursor);
}

void SpriteStand::showSprite(const Sprite& sprite, const QImage& frame, const QList<QRectF>& solid)
{
    std::tie(m_sprite, m_frame, m_solid) = std::tie(sprite, frame, solid);
    update();
}

void SpriteStand::setDrawsBoxes(bool draws)
{
    m_drawsBoxes = draws;
    update();
}

// The art stays where it is while its pivot is dragged, and the cells move under it.
QTransform SpriteStand::toWidget() const
{
    const QSizeF shown = *m_sprite.size + *m_sprite.forCell * 0.75;
    const double fitting = std::min(width() / shown.width(), height() / shown.height());
    const double scale = fitting >= 1 ? std::floor(fitting) : fitting;
    const QSizeF spare = QSizeF(size()) - QSizeF(*m_sprite.size) * scale;
    return QTransform::fromTranslate(std::floor(spare.width() / 2), std::floor(spare.height() / 2)).scale(scale, scale);
}

void SpriteStand::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), surroundColor());
    const QTransform shown = toWidget();
    const QRectF own = shown.mapRect(QRectF(cell()));
    const QRectF art = shown.mapRect(QRectF({}, *m_sprite.size));
    painter.fillRect(art, checkerBrush());
    painter.drawImage(art, m_frame);
    constexpr double smallestCell = 4;
    painter.setPen(QColor(128, 128, 128, 110));
    for (int line = 0; own.width() >= smallestCell && line * own.width() < width() + own.width(); ++line)
        painter.drawLine(
            QLineF(0, 0, 0, height()).translated(std::fmod(own.left(), own.width()) + line * own.width(), 0));
    for (int line = 0; own.height() >= smallestCell && line * own.height() < height() + own.height(); ++line)
        painter.drawLine(
            QLineF(0, 0, width(), 0).translated(0, std::fmod(own.top(), own.height()) + line * own.height()));
    painter.setPen(QPen(errorColor, 2));
    painter.setBrush(QColor(errorColor.red(), errorColor.green(), errorColor.blue(), 80));
    for (const QRectF& box : m_solid + QList{m_drawn})
        if (!box.isEmpty())
            painter.drawRect(QTransform::fromTranslate(own.x(), own.y()).scale(own.width(), own.height()).mapRect(box));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(accentColor, 2));
    painter.drawRect(own);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(shown.map(QPointF(pivotOf(m_sprite))));
    painter.setOpacity(m_drawsBoxes ? 0.4 : 1);
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(doorColor, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(QPointF(), 6, 6);
        painter.drawLine(-11, 0, 11, 0);
        painter.drawLine(0, -11, 0, 11);
    }
}

QPoint SpriteStand::pointAt(const QMouseEvent& event) const
{
    const QPointF inside(std::clamp<double>(event.position().x(), 0, width()),
                         std::clamp<double>(event.position().y(), 0, height()));
    return toWidget().inverted().map(inside).toPoint();
}

void SpriteStand::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_pressed = pointAt(*event);
        mouseMoveEvent(event);
    } else if (event->button() == Qt::RightButton && m_drawsBoxes) {
        const QPointF point = toWidget().inverted().map(event->position()) - cell().topLeft();
        emit boxStruck({point.x() / cell().width(), point.y() / cell().height()});
    }
}

void SpriteStand::mouseMoveEvent(QMouseEvent* event)
{
    if (m_pressed && !m_drawsBoxes) {
        emit pivotDragged(pointAt(*event));
    } else if (m_pressed) {
        const QRectF inCell = (QRectF(QPointF(*m_pressed), QPointF(pointAt(*event))).normalized() & QRectF(cell()))
                                  .translated(-cell().topLeft());
        m_drawn = QTransform::fromScale(1.0 / cell().width(), 1.0 / cell().height()).mapRect(inCell);
        update();
    }
}

void SpriteStand::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    m_pressed.reset();
    if (const QRectF box = std::exchange(m_drawn, {}); !box.isEmpty())
        emit boxDrawn(box);
}

void SpriteStand::keyPressEvent(QKeyEvent* event)
{
    if (const QPoint way = arrowOf(*event); !way.isNull())
        emit pivotDragged(pivotOf(m_sprite) + way);
    else
        QWidget::keyPressEvent(event);
}

} // namespace tilestride
