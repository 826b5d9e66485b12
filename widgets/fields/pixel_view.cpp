#include "widgets/fields/pixel_view.h"

#include "widgets/controls/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace tilestride {

PixelView::PixelView(int repeats) : m_repeats(repeats)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(repeats == 1 ? Qt::CrossCursor : Qt::ArrowCursor);
}

void PixelView::showPixels(const QImage& pixels)
{
    m_pixels = pixels;
    update();
}

QTransform PixelView::toWidget() const
{
    const QSizeF whole = m_pixels.size().expandedTo({1, 1}) * m_repeats;
    const double fitting = std::min(width() / whole.width(), height() / whole.height()) * devicePixelRatio();
    const double scale = m_zoom * (fitting >= 1 ? std::floor(fitting) : fitting) / devicePixelRatio();
    const QSizeF spare = QSizeF(size()) - whole * scale;
    return QTransform::fromTranslate(std::floor(spare.width() / 2 + m_shift.x()),
                                     std::floor(spare.height() / 2 + m_shift.y()))
        .scale(scale, scale);
}

void PixelView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), surroundColor());
    const QTransform shown = toWidget();
    const QRectF whole = shown.mapRect(QRectF({}, m_pixels.size() * m_repeats));
    painter.fillRect(whole, checkerBrush());
    forEachCell({0, 0, m_repeats, m_repeats}, [&](Cell copy) {
        painter.drawImage(shown.mapRect(QRectF(inPixels(copy, m_pixels.size()), m_pixels.size())), m_pixels);
    });
    constexpr int smallestForGrid = 8;
    if (m_repeats > 1 || shown.m11() < smallestForGrid)
        return;
    painter.setPen(QPen(QColor(128, 128, 128, 70), 0));
    for (int x = 1; x < m_pixels.width(); ++x)
        painter.drawLine(shown.map(QLineF(x, 0, x, m_pixels.height())));
    for (int y = 1; y < m_pixels.height(); ++y)
        painter.drawLine(shown.map(QLineF(0, y, m_pixels.width(), y)));
}

QPoint PixelView::pixelAt(const QMouseEvent& event) const
{
    const QPointF point = toWidget().inverted().map(event.position());
    return {qFloor(point.x()), qFloor(point.y())};
}

// What is under the pointer stays there.
void PixelView::wheelEvent(QWheelEvent* event)
{
    constexpr int mostZoom = 16;
    const QPointF point = toWidget().inverted().map(event->position());
    m_zoom = std::clamp(m_zoom + event->angleDelta().y() / QWheelEvent::DefaultDeltasPerStep, 1, mostZoom);
    m_shift = m_zoom == 1 ? QPointF() : m_shift + event->position() - toWidget().map(point);
    update();
}

void PixelView::mousePressEvent(QMouseEvent* event)
{
    emit pressed(pixelAt(*event), event->button());
}

void PixelView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton)
        emit dragged(pixelAt(*event));
}

} // namespace tilestride
