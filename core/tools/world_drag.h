#pragma once

#include "core/edits/world_edits.h"

namespace tilestride {

/// One drag in the world view, in the world's pixels. It moves a level, or resizes it from a side or a corner. Where
/// there is none it draws a new one.
class WorldDrag {
public:
    enum Kind { Move, Resize, Draw };

    /// `reach` is how near to a side counts as on it, and how far a level snaps.
    WorldDrag(Project project, WorldLayout layout, QPoint press, int reach);

    void moveTo(QPoint pointer);
    [[nodiscard]] Status apply(EditState& state) const;

    [[nodiscard]] Kind kind() const { return m_kind; }
    /// For a new level, the nearest one, which it takes after.
    [[nodiscard]] LevelId level() const { return m_level; }
    /// Those that a resize moves.
    [[nodiscard]] Qt::Edges sides() const { return m_sides; }
    [[nodiscard]] const QRect& bounds() const { return m_bounds; }
    [[nodiscard]] QSize cells() const { return plot().lattice.size(); }
    /// The level as it would be.
    [[nodiscard]] Plot plot() const;
    [[nodiscard]] bool coversAnother() const;

private:
    /// The corner of the level's cells, also far beyond it, that is nearest to a point. Among squares, another level's
    /// side goes first.
    [[nodiscard]] QPoint onGrid(QPoint point) const;

    [[nodiscard]] Plot plotOf(LevelId level) const
    {
        return {m_project.levels[level].lattice(), m_layout[level].topLeft()};
    }
    /// Among the level's columns and rows.
    [[nodiscard]] QPointF placeOf(QPoint point) const;

    Project m_project;
    WorldLayout m_layout;
    QPoint m_press;
    int m_reach;
    Kind m_kind = Draw;
    LevelId m_level;
    Qt::Edges m_sides;
    QRect m_bounds;
    QRect m_cells; ///< What is drawn or kept, among the level's.
};

} // namespace tilestride
