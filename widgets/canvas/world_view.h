#pragma once

#include "core/resolve/world_map.h"
#include "widgets/controls/zoom_view.h"
#include "widgets/editor/editor.h"
#include <QShowEvent>

namespace tilestride {

/// Every level as a card, with its doors as arrows. Dragging moves a card, and a click opens its level.
class WorldView : public ZoomView {
public:
    explicit WorldView(Editor& editor);

    /// The middle of a level's card, in the widget.
    [[nodiscard]] QPoint positionOfCard(LevelId level) const;

private:
    void refresh();
    void showEvent(QShowEvent* event) override;
    void paintContent(QPainter& painter, const QRect& clip) override;
    void paintCard(QPainter& painter, const Level& level);
    void paintLink(QPainter& painter, const WorldLink& link) const;
    void pointerEvent(QMouseEvent& event) override;
    /// Where a level's cells lie on its card, in the world's units.
    [[nodiscard]] Projection projectionOnCard(const Level& level) const;

    Editor& m_editor;
    std::vector<WorldLink> m_links;
    QHash<LevelId, QPoint> m_cards;
    QHash<LevelId, QImage> m_pictures;
    QRect m_extent;
    LevelId m_held;
    QPoint m_grip;
    QPointF m_pressedAt;
    bool m_dragged = false;
};

} // namespace tilestride
