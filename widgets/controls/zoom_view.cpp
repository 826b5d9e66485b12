#include "widgets/controls/zoom_view.h"
#include "widgets/controls/theme.h"
#include <QCursor>
#include <QKeyEvent>
#include <QNativeGestureEvent>
#include <QTransform>
#include <Qt>

namespace tilestride {
namespace {

constexpr std::array zoomSteps{1 / 1024.0, 1 / 512.0, 1 / 256.0, 1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 16.0,
                               0.125,      0.25,      0.375,     0.5,       0.75,     1.0,      1.5,
                               2.0,        3.0,       4.0,       6.0,       8.0,      12.0,     16.0};
constexpr int fitMargin = 8;

} // namespace

QPoint arrowOf(const QKeyEvent& key)
{
    return {(key.key() == Qt::Key_Right) - (key.key() == Qt::Key_Left),
            (key.key() == Qt::Key_Down) - (key.key() == Qt::Key_Up)};
}

Qt::CursorShape cursorOfSides(Qt::Edges sides, const Lattice& lattice)
{
    QPoint out(sides.testFlag(Qt::RightEdge) - sides.testFlag(Qt::LeftEdge),
               sides.testFlag(Qt::BottomEdge) - sides.testFlag(Qt::TopEdge));
    if (lattice.tiling().shape == CellShape::Isometric)
        out = {out.x() - out.y(), out.x() + out.y()};
    if (out.x() != 0 && out.y() != 0)
        return out.x() * out.y() > 0 ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    return out.x() != 0 ? Qt::SizeHorCursor : out.y() != 0 ? Qt::SizeVerCursor : Qt::ArrowCursor;
}

ZoomView::ZoomView()
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 80);
}

void ZoomView::setContent(const Lattice& lattice)
{
    const Lattice shown(lattice.tiling(), lattice.boxSize(), lattice.size().expandedTo({1, 1}));
    if (std::exchange(m_lattice, shown) != shown)
        setViewpoint(m_viewpoint);
}

QPointF ZoomView::inBoxes(QPointF pixel) const
{
    return {pixel.x() / m_lattice.boxSize().width(), pixel.y() / m_lattice.boxSize().height()};
}

QPointF ZoomView::extent() const
{
    return inBoxes(QRectF(boundsOf(m_lattice.sizeInPixels())).bottomRight());
}

void ZoomView::setExtraMargin(int pixels)
{
    if (std::exchange(m_extraMargin, pixels) != pixels)
        setViewpoint(m_viewpoint);
}

Viewpoint ZoomView::fitting() const
{
    const double margins = 2.0 * (fitMargin + std::min({m_extraMargin, width() / 8, height() / 8}));
    const double zoom = std::min((width() - margins) / m_lattice.sizeInPixels().width(),
                                 (height() - margins) / m_lattice.sizeInPixels().height());
    // Pixels are even where each is a whole number of the screen's, or a whole number of them make one.
    const double ratio = devicePixelRatio();
    const double onScreen = std::min(zoom, zoomSteps.back()) * ratio;
    const double withoutMargins = ratio * std::min(double(width()) / m_lattice.sizeInPixels().width(),
                                                   double(height()) / m_lattice.sizeInPixels().height());
    const double even = onScreen >= 1         ? std::floor(onScreen)
                        : withoutMargins >= 1 ? 1
                                              : std::exp2(std::floor(std::log2(std::max(onScreen, 1e-6))));
    const bool isNear = even >= (onScreen >= 1 ? 0.65 : 0.8) * onScreen;
    return {extent() / 2, (isNear ? even : onScreen >= 1 ? 1.5 : onScreen) / ratio};
}

void ZoomView::setViewpoint(const Viewpoint& viewpoint)
{
    m_viewpoint = viewpoint.fitted ? fitting() : viewpoint;
    m_viewpoint.zoom = std::clamp(m_viewpoint.zoom, zoomSteps.front(), zoomSteps.back());
    // A part of the content always stays in view.
    const auto along = [this](double centre, double seen, double whole) {
        const double beyond = m_endsAtEdges ? -std::min(seen, whole) / 2 : seen * 0.45;
        return std::clamp(centre, -beyond, std::max(-beyond, whole + beyond));
    };
    QPointF& centre = m_viewpoint.centre;
    centre = {along(centre.x(), visibleArea().width(), extent().x()),
              along(centre.y(), visibleArea().height(), extent().y())};
    update();
    emit viewpointChanged();
}

void ZoomView::zoomTo(double zoom, std::optional<QPointF> about)
{
    const QPointF middle = QRectF(rect()).center();
    const QPointF offset = about.value_or(underMouse() ? QPointF(mapFromGlobal(QCursor::pos())) : middle) - middle;
    zoom = std::clamp(zoom, zoomSteps.front(), zoomSteps.back());
    const QPointF cells = inBoxes(offset);
    setViewpoint({m_viewpoint.centre + cells / m_viewpoint.zoom - cells / zoom, zoom, false});
}

void ZoomView::zoomBy(int steps, std::optional<QPointF> about)
{
    const auto* const from = steps > 0 ? std::ranges::upper_bound(zoomSteps, m_viewpoint.zoom) - 1
                                       : std::ranges::lower_bound(zoomSteps, m_viewpoint.zoom);
    if (steps != 0)
        zoomTo(zoomSteps.at(std::clamp<qsizetype>(from - zoomSteps.begin() + steps, 0, zoomSteps.size() - 1)), about);
}

Projection ZoomView::projection() const
{
    const double ratio = devicePixelRatio();
    const QSizeF cell = cellSize() * ratio;
    const QPointF centre(m_viewpoint.centre.x() * cell.width(), m_viewpoint.centre.y() * cell.height());
    return {cell, (QRectF(rect()).center() * ratio - centre).toPoint(), m_lattice};
}

Cell ZoomView::cellAt(QPointF position) const
{
    return projection().cellAt((position * devicePixelRatio()).toPoint());
}

QPoint ZoomView::positionOf(Cell cell) const
{
    return projection().pixelsOf(rectOf(cell)).center() / devicePixelRatio();
}

QRectF ZoomView::visibleArea() const
{
    QRectF area(0, 0, width() / cellSize().width(), height() / cellSize().height());
    area.moveCenter(m_viewpoint.centre);
    return area;
}

void ZoomView::panBy(QPointF pixels)
{
    centreOn(m_viewpoint.centre - QPointF(pixels.x() / cellSize().width(), pixels.y() / cellSize().height()));
}

void ZoomView::holdSpace(bool held)
{
    m_spaceHeld = held;
    setCursor(m_panFrom ? Qt::ClosedHandCursor : held ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void ZoomView::mouseEvent(QMouseEvent& event)
{
    const bool pressed = event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
    if (m_panFrom) {
        panBy(event.position() - *m_panFrom);
        m_panFrom =
            event.buttons() & (Qt::LeftButton | Qt::MiddleButton) ? std::optional(event.position()) : std::nullopt;
        holdSpace(m_spaceHeld);
    } else if (pressed && (event.buttons() == Qt::MiddleButton || (m_spaceHeld && event.buttons() == Qt::LeftButton))) {
        m_panFrom = event.position();
        holdSpace(m_spaceHeld);
    } else {
        pointerEvent(event);
        if (m_spaceHeld)
            holdSpace(true);
    }
}

bool ZoomView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        mouseEvent(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        constexpr int arrowPixels = 64;
        const auto* key = static_cast<QKeyEvent*>(event);
        const QPoint way = -arrowOf(*key);
        if (key->key() == Qt::Key_Space && !key->isAutoRepeat())
            holdSpace(event->type() == QEvent::KeyPress);
        else if (!way.isNull() && event->type() == QEvent::KeyPress)
            panBy(way * arrowPixels);
        break;
    }
    case QEvent::FocusOut:
        holdSpace(false);
        break;
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomTo(m_viewpoint.zoom * (1 + pinch->value()), pinch->position());
            return true;
        }
        break;
    case QEvent::Resize:
        setViewpoint(m_viewpoint);
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void ZoomView::paintEvent(QPaintEvent* event)
{
    const double ratio = devicePixelRatio();
    QPainter painter(this);
    painter.scale(1 / ratio, 1 / ratio);
    const QRect clip = QTransform::fromScale(ratio, ratio).mapRect(QRectF(event->rect())).toAlignedRect();
    const QRect allCells = m_lattice.isSquare()                                      ? projection().wholeLevel() & clip
                           : m_lattice.bounds().contains(projection().cellsIn(clip)) ? clip
                                                                                     : QRect();
    for (const QRect& surround : QRegion(clip) - (coversCells() ? allCells : QRect()))
        painter.fillRect(surround, surroundColor());
    paintContent(painter, clip);
}

void ZoomView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers() & Qt::ControlModifier) {
        m_wheelRest += event->angleDelta().y();
        zoomBy(m_wheelRest / QWheelEvent::DefaultDeltasPerStep, event->position());
        m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
        return;
    }
    const QPoint pixels = event->pixelDelta().isNull() ? event->angleDelta() * 0.8 : event->pixelDelta();
    panBy(event->modifiers() & Qt::ShiftModifier && pixels.x() == 0 ? pixels.transposed() : pixels);
}

} // namespace tilestride
