#pragma once

#include "core/model/legend.h"

#include <QImage>
#include <QWidget>

namespace tilestride {

/// A sprite on its cell, among the cells around it. A drag moves its pivot, or draws a part of the cell that blocks.
class SpriteStand : public QWidget {
    Q_OBJECT

public:
    SpriteStand();

    /// The sprite must have a size and `forCell`. The boxes are shares of the cell.
    void showSprite(const Sprite& sprite, const QImage& frame, const QList<QRectF>& solid);
    void setDrawsBoxes(bool draws);
    /// Of a point in the units of the sprite's size.
    [[nodiscard]] QPoint positionOf(QPointF point) const { return toWidget().map(point).toPoint(); }
    [[nodiscard]] QSize sizeHint() const override { return {360, 340}; }

signals:
    void pivotDragged(QPoint pivot);
    void boxDrawn(const QRectF& box);
    /// With the right button, at a share of the cell.
    void boxStruck(QPointF place);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] QRect cell() const { return {-m_sprite.offset, *m_sprite.forCell}; }
    [[nodiscard]] QPoint pointAt(const QMouseEvent& event) const;

    Sprite m_sprite{.size = QSize(1, 1), .forCell = QSize(1, 1)};
    QImage m_frame;
    QList<QRectF> m_solid;
    bool m_drawsBoxes = false;
    std::optional<QPoint> m_pressed;
    QRectF m_drawn;
};

} // namespace tilestride
