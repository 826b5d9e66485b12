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
    QPointF centre; ///< From the top left, in widths and heights of a cell's box.
    double zoom = 1;
    bool fitted = true; ///< It follows the widget's size, until the user moves it.
};

/// One step in the direction of an arrow key, or none.
[[nodiscard]] QPoint arrowOf(const QKeyEvent& key);

/// For dragging these sides of a level. With none, the arrow.
[[nodiscard]] Qt::CursorShape cursorOfSides(Qt::Edges sides, const Lattice& lattice);

/// A grid of cells that can be panned and zoomed, and is painted in device pixels.
class ZoomView : public QWidget {
    Q_OBJECT

public:
    ZoomView();

    void setContent(const Lattice& lattice);
    void setContent(QSize cells, QSize tileSize) { setContent({{}, tileSize, cells}); }
    /// Of a level pixel, as a Viewpoint counts.
    [[nodiscard]] QPointF inBoxes(QPointF pixel) const;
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
    /// As a Viewpoint counts, whether or not there are any cells there.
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
    /// From now on the view goes no further than the content does.
    void endAtEdges() { m_endsAtEdges = true; }
    void panBy(QPointF pixels);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] QSizeF cellSize() const { return QSizeF(m_lattice.boxSize()) * m_viewpoint.zoom; }
    [[nodiscard]] QPointF extent() const;
    [[nodiscard]] Viewpoint fitting() const;
    void mouseEvent(QMouseEvent& event);
    void holdSpace(bool held);

    Lattice m_lattice{{}, {1, 1}, {1, 1}};
    Viewpoint m_viewpoint;
    int m_extraMargin = 0;
    bool m_endsAtEdges = false;
    bool m_spaceHeld = false;
    std::optional<QPointF> m_panFrom;
    int m_wheelRest = 0;
};

} // namespace tilestride
