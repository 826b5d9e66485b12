#pragma once

#include "core/render/renderer.h"
#include "widgets/controls/animation_clock.h"
#include "widgets/controls/zoom_view.h"
#include "widgets/editor/checker.h"
#include "widgets/editor/item_links.h"
#include "widgets/fields/level_pictures.h"
#include "widgets/overlays/object_overlay.h"
#include "widgets/overlays/overlays.h"

namespace tilestride {

/// The current level, to paint on. It hands the pointer to the toolbox, and draws what that says a click would do.
class Canvas : public ZoomView {
    Q_OBJECT

public:
    Canvas(Editor& editor, const Checker& checker, const ItemLinks& links);

    void setTrail(LevelId level, const QList<QPolygon>& trail);
    /// How a level is shown, now or when it is next the current one.
    void setViewpointOf(LevelId level, const Viewpoint& shown);

    /// Whether parts of the last picture were stand-ins.
    [[nodiscard]] bool isRefining() const { return m_renderer.isRefining(); }

signals:
    void tabPressed();

private:
    void paintContent(QPainter& painter, const QRect& clip) override;
    [[nodiscard]] bool coversCells() const override { return true; }
    void paintPreview(QPainter& painter, const Preview& preview, const QRect& cells, const RenderOptions& options);
    void paintMarks(QPainter& painter, const QRect& clip, Overlays& overlays, const LevelView& view,
                    const Preview& preview, const QSet<LayerId>& hidden);
    void paintNeighbours(QPainter& painter, const QRect& clip);
    /// Returns whether there is one under the pointer. The picture stays where it is.
    bool goIntoNeighbour();
    void pointerEvent(QMouseEvent& event) override;
    bool event(QEvent* event) override;
    void followDocument();
    void reveal(std::optional<Cell> cell);
    /// The sides of the level that the pointer is just outside of.
    [[nodiscard]] Qt::Edges borderUnderPointer() const;
    [[nodiscard]] Pointer pointer() const;
    void point(Qt::KeyboardModifiers modifiers);
    /// Returns whether there were objects or a copy for an arrow key to move.
    bool nudge(const QKeyEvent& key);
    void scrollAtEdge();

    Editor& m_editor;
    const Checker& m_checker;
    const ItemLinks& m_links;
    LevelPictures m_neighbours;
    Renderer m_renderer;
    Renderer m_previewRenderer;
    ObjectOverlay m_outlines;
    AnimationClock m_clock{this};
    LevelId m_level;
    Level m_frame; ///< The bounds that it had when it was last seen, and no more of it.
    bool m_isFollowing = false;
    QHash<LevelId, Viewpoint> m_viewpoints;
    std::optional<QPointF> m_position;
    Qt::KeyboardModifiers m_modifiers;
    QTimer m_edgeScroll;
    QRegion m_revealed;
    QTimer m_revealedFor;
    LevelId m_trailLevel;
    QList<QPolygon> m_trail;
    std::optional<QPointF> m_pressedAt;
};

} // namespace tilestride
