#pragma once

#include "core/resolve/world_map.h"
#include "core/tools/world_drag.h"
#include "widgets/controls/zoom_view.h"
#include "widgets/editor/checker.h"
#include "widgets/editor/item_links.h"
#include "widgets/fields/level_pictures.h"
#include <QShowEvent>

namespace tilestride {

/// Every level at its true size and place, with its doors as arrows. A drag moves, resizes or draws a level, and a
/// click opens one.
class WorldView : public ZoomView {
public:
    WorldView(Editor& editor, const Checker& checker, const ItemLinks& links);

    /// A level's bounds, in the widget.
    [[nodiscard]] QRect boundsOfLevel(LevelId level) const;
    /// Returns whether there was one.
    bool cancelDrag();

private:
    void refresh();
    void showEvent(QShowEvent* event) override;
    void paintContent(QPainter& painter, const QRect& clip) override;
    void paintLevel(QPainter& painter, const Level& level, const QRect& clip);
    [[nodiscard]] const QImage& thumbnailOf(const Level& level, QSize shown);
    void paintFrame(QPainter& painter, const Level& level) const;
    void paintJoins(QPainter& painter) const;
    void paintLinks(QPainter& painter) const;
    void paintLink(QPainter& painter, const QLineF& line, bool isBroken) const;
    void paintDrag(QPainter& painter) const;
    void pointerEvent(QMouseEvent& event) override;
    void endDrag();

    /// In the world, wherever a drag has it.
    [[nodiscard]] QRect shownBounds(LevelId level) const;
    [[nodiscard]] QRect pixelsOf(const QRect& inWorld) const;
    [[nodiscard]] Projection projectionOf(const Level& level) const;

    Editor& m_editor;
    const Checker& m_checker;
    const ItemLinks& m_itemLinks;
    std::vector<WorldLink> m_links;
    WorldLayout m_layout;
    WorldLayout m_packed;
    LevelPictures m_pictures;
    QHash<LevelId, QImage> m_thumbnails; ///< Of the levels in view, at little more than the size that they show at.
    QRect m_extent;
    std::optional<WorldDrag> m_drag;
    QPointF m_pressedAt;
    bool m_dragged = false;
};

} // namespace tilestride
