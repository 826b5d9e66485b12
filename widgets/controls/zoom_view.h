#pragma once

#include "core/render/projection.h"
#include <QEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QWheelEvent>
#include <QWidget>

namespace tilestride {

struct Viewpoint {
    QPointF centre; ///< In cells.
    double zoom = 1;
    bool fitted = true; ///< It follows the widget's size, until the user moves it.
};

/// One step in the direction of an arrow key, or none.
[[nodiscard]] QPoint arrowOf(const QKeyEvent& key);

/// A grid of cells that can be panned and zoomed, and is painted in device pixels.
class ZoomView : public QWidget {
    Q_OBJECT

public:
    ZoomView();

    void setContent(QSize cells, QSize tileSize);
    [[nodiscard]] const Viewpoint& viewpoint() const { return m_viewpoint; }
    void setViewpoint(const Viewpoint& viewpoint);
    void fit() { setViewpoint({}); }
    void centreOn(QPointF cell) { setViewpoint({cell, m_viewpoint.zoom, false}); }
    /// Both keep what is under the pointer where it is, or else the middle.
    void zoomTo(double zoom, std::optional<QPointF> about = std::nullopt);
    void zoomBy(int steps, std::optional<QPointF> about = std::nullopt);

    [[nodiscard]] Projection projection() const;
    [[nodiscard]] Cell cellAt(QPointF position) const;
    /// The middle of a cell, in the widget.
    [[nodiscard]] QPoint positionOf(Cell cell) const;
    /// In cells, whether or not there are any there.
    [[nodiscard]] QRectF visibleArea() const;

signals:
    void viewpointChanged();

protected:
    virtual void paintContent(QPainter& painter, const QRect& clip) = 0;
    /// Whether paintContent() leaves no pixel of a cell unpainted.
    [[nodiscard]] virtual bool coversCells() const { return false; }

    /// Gets the mouse events that are not for panning.
    virtual void pointerEvent(QMouseEvent& event) = 0;
    /// The room that fitting leaves around the content, beyond the usual.
    void setExtraMargin(int pixels);
    void panBy(QPointF pixels);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] QSizeF cellSize() const { return QSizeF(m_tileSize) * m_viewpoint.zoom; }
    [[nodiscard]] Viewpoint fitting() const;
    void mouseEvent(QMouseEvent& event);
    void holdSpace(bool held);

    QSize m_cells{1, 1};
    QSize m_tileSize{1, 1};
    Viewpoint m_viewpoint;
    int m_extraMargin = 0;
    bool m_spaceHeld = false;
    std::optional<QPointF> m_panFrom;
    int m_wheelRest = 0;
};

} // namespace tilestride
