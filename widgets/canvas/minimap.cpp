#include "widgets/canvas/minimap.h"
#include "widgets/overlays/overlays.h"
#include <QKeyEvent>
#include <QPen>
#include <QTransform>

namespace tilestride {

Minimap::Minimap(Editor& editor, ZoomView& canvas) : m_editor(editor), m_canvas(canvas), m_renderer(editor.images)
{
    setObjectName("minimap");
    setToolTip(Tr::tr("Drag the frame, or press the arrow keys, to move the view"));
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(70);
    m_renderer.refineInBackground(this, [this] { update(); });
    const auto redraw = qOverload<>(&QWidget::update);
    connect(&editor.document, &Document::changed, this, redraw);
    connect(&editor.document, &Document::placeChanged, this, redraw);
    connect(&editor.view, &ViewState::changed, this, redraw);
    connect(&editor, &Editor::artChanged, this, redraw);
    connect(&canvas, &ZoomView::viewpointChanged, this, redraw);
}

Projection Minimap::projection() const
{
    const Level& level = m_editor.document.level();
    return Projection::fitting(level.lattice(), boundsOf(size() * devicePixelRatio()).adjusted(6, 6, -6, -6));
}

QPointF Minimap::cellUnderPointer(const QMouseEvent& event) const
{
    const Projection shown = projection();
    const QPointF pixel = event.position() * devicePixelRatio() - shown.origin;
    return {pixel.x() / shown.cell.width(), pixel.y() / shown.cell.height()};
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    const double ratio = devicePixelRatio();
    const QRect clip = boundsOf(size() * ratio);
    const Projection shown = projection();
    const LevelView view(m_editor.document.project(), m_editor.document.level().id);
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.scale(1 / ratio, 1 / ratio);

    m_renderer.setOptions(m_editor.view.renderOptions(view.level()));
    m_renderer.show(view.project(), view.level().id);
    m_renderer.draw(painter, shown, clip, 0, groundOf(view.level()));

    const QTransform toPixels(shown.cell.width(), 0, 0, shown.cell.height(), shown.origin.x(), shown.origin.y());
    const QRect frame = toPixels.mapRect(m_canvas.visibleArea()).toRect() & shown.wholeLevel();
    for (const QPen& pen : {QPen(Qt::black, 3 * ratio), QPen(Qt::white, ratio)}) {
        painter.setPen(pen);
        painter.drawRect(frame);
    }
}

void Minimap::keyPressEvent(QKeyEvent* event)
{
    const QPoint way = arrowOf(*event);
    const QSizeF half = m_canvas.visibleArea().size() / 2;
    event->setAccepted(!way.isNull());
    if (!way.isNull())
        m_canvas.centreOn(m_canvas.viewpoint().centre + QPointF(way.x() * half.width(), way.y() * half.height()));
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    const QPointF cell = cellUnderPointer(*event);
    m_grip = m_canvas.visibleArea().contains(cell) ? m_canvas.viewpoint().centre - cell : QPointF();
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    m_canvas.centreOn(cellUnderPointer(*event) + m_grip);
}

} // namespace tilestride
