#pragma once

#include "core/render/renderer.h"
#include "widgets/controls/zoom_view.h"
#include "widgets/editor/editor.h"

namespace tilestride {

/// The whole level, with a frame around what the canvas shows. Dragging moves that frame.
class Minimap : public QWidget {
public:
    Minimap(Editor& editor, ZoomView& canvas);

    [[nodiscard]] QSize sizeHint() const override { return {200, 140}; }

private:
    [[nodiscard]] Projection projection() const;
    [[nodiscard]] QPointF cellUnderPointer(const QMouseEvent& event) const;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

    Editor& m_editor;
    ZoomView& m_canvas;
    Renderer m_renderer;
    QPointF m_grip; ///< From the pointer to the frame's centre, in cells.
};

} // namespace tilestride
