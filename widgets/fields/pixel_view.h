#pragma once

#include "core/base/geometry.h"

#include <QImage>
#include <QWidget>

namespace tilestride {

/// A small picture, as large as fits in whole pixels until the wheel zooms it: once with a grid to draw on, or repeated
/// to show its seams.
class PixelView : public QWidget {
    Q_OBJECT

public:
    /// How many times it is shown each way.
    explicit PixelView(int repeats);

    void showPixels(const QImage& pixels);
    /// The middle of a pixel, in the widget.
    [[nodiscard]] QPoint positionOf(QPoint pixel) const { return toWidget().map(pixel + QPointF(0.5, 0.5)).toPoint(); }

signals:
    void pressed(QPoint pixel, Qt::MouseButton button);
    void dragged(QPoint pixel);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] QPoint pixelAt(const QMouseEvent& event) const;

    int m_repeats;
    QImage m_pixels;
    int m_zoom = 1; ///< Times the size that fits.
    QPointF m_shift;
};

} // namespace tilestride
