#pragma once

#include "core/render/projection.h"
#include "core/resolve/level_view.h"
#include <QPainter>
#include <QPolygon>
#include <QRegion>
#include <Qt>

namespace tilestride {

/// What goes under a level: its background, or else a chequered ground.
[[nodiscard]] QBrush groundOf(const Level& level);

/// A line of small text above a box, cut to a width in logical pixels.
void paintCaption(QPainter& painter, const QString& text, const QRect& box, const QColor& color, int widest = 120);

/// Draws over a level, in device pixels. The cost of each part follows what is in view.
class Overlays {
public:
    Overlays(QPainter& painter, const Projection& projection, const QRect& clip, const LevelView& view);

    void grid();
    /// Dashed all round for a level with no edge. The sides that are `held` stand out, with the level's size.
    void border(Qt::Edges held);
    /// Blocked cells are hatched; hazards, platforms and ladders are marked each in its own way.
    void passage();
    /// Some cells, marked as that passage or else as their first.
    void passageOf(const QRect& cells, std::optional<Passage> passage);
    void screens();
    /// Each moving platform, where it begins.
    void platforms();
    /// The tiles of a layer that have a role or mechanics and draw nothing, such as patrol areas.
    void unseenRoles(int layer);
    /// A door is labelled only if it is the chosen one or has one of the pointed cells, since a label covers art.
    void doors(DoorId chosen, const QRect& pointed);
    void arrivalsAndStart();
    void shade(const QRegion& cells, const QColor& color);
    void outline(const QRegion& cells, const QColor& color, Qt::PenStyle style = Qt::SolidLine, int width = 1);
    /// Through positions of the runtime.
    void path(const QPolygon& positions, const QColor& color);
    void badge(const QRect& cells, const QString& iconName, const QColor& color, const QString& text = {});

    /// It has the same size at any zoom.
    void pin(Cell cell, const QString& text);

    [[nodiscard]] const QRect& cells() const { return m_cells; }

private:
    [[nodiscard]] bool showsSingleCells() const;
    void slantedGrid(const QColor& color);
    void stroke(const QList<QLineF>& lines, const QColor& color, Qt::PenStyle style, int width = 1);
    void hatch(const QPolygonF& pixels);
    void hatchSolid(Cell cell, const QRect& box);
    [[nodiscard]] int pixels(double logical) const { return std::max(1, qRound(logical * m_ratio)); }

    QPainter& m_painter;
    Projection m_projection;
    const LevelView& m_view;
    QRect m_clip;
    QRect m_seen; ///< Whether or not the level has them.
    QRect m_cells;
    double m_ratio;
};

} // namespace tilestride
