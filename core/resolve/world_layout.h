#pragma once

#include "core/model/project.h"

#include <QLine>

namespace tilestride {

/// Each level's bounds in the world, in pixels.
using WorldLayout = QHash<LevelId, QRect>;

/// A unit of Level::worldPosition is this many pixels.
inline constexpr int pixelsInAPositionUnit = 4;

/// Null for a level with no place.
[[nodiscard]] QRect placedBounds(const Level& level);
/// The placed levels that touch one, at a side or a corner.
[[nodiscard]] std::vector<const Level*> neighboursOf(const Project& project, const Level& level);
/// A level's cells, somewhere in the world.
struct Plot {
    Lattice lattice;
    QPoint corner;

    [[nodiscard]] QRect bounds() const { return {corner, lattice.sizeInPixels()}; }
    [[nodiscard]] Plot partOf(const QRect& area) const
    {
        return {lattice.partOf(area), corner + lattice.cornerOfPart(area)};
    }
    /// The bounds of slanted levels overlap where their cells only meet.
    [[nodiscard]] bool overlaps(const Plot& other) const;
    /// The stretch along which the two meet side to side, so that the hero may cross. Null if they do not.
    [[nodiscard]] QLine sharedEdge(const Plot& other) const;
};

/// Placed levels are at their places. Each other one stays where the designer left it, or else where it was `before`,
/// as long as that is free. The rest are packed in rows below.
[[nodiscard]] WorldLayout layOutWorld(const Project& project, const WorldLayout& before = {});
/// Notes where the levels lie that the designer has not put anywhere. With that as `before`, undoing a drag takes one
/// back.
void rememberPacking(WorldLayout& packed, const Project& project, const WorldLayout& layout);

/// Where dragged bounds come to rest: against a level within `reach`, with their cells in line. They never cover one.
/// Nothing, if they do and there is no room beside it.
[[nodiscard]] std::optional<QRect> snappedInWorld(const Project& project, const WorldLayout& layout, LevelId dragged,
                                                  const QRect& bounds, int reach);
/// Whether a level of this shape, with its top left there, would lie over another.
[[nodiscard]] bool coversALevel(const Project& project, const WorldLayout& layout, const Plot& plot,
                                LevelId except = {});
/// The same among the placed levels alone, for a placed level that is to be given these bounds among its cells.
[[nodiscard]] bool wouldCoverALevel(const Project& project, const Level& level, const QRect& area);

} // namespace tilestride
