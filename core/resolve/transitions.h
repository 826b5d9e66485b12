#pragma once

#include "core/model/grid.h"
#include "core/model/legend.h"

#include <QSet>

namespace tilestride {

enum EdgeBit : std::uint8_t { EdgeRight = 1, EdgeLeft = 2, EdgeDown = 4, EdgeUp = 8 };
enum CornerBit : std::uint8_t { CornerTopRight = 1, CornerTopLeft = 2, CornerBottomRight = 4, CornerBottomLeft = 8 };

/// The sides and corners of a cell that meet the other terrain.
struct Border {
    std::uint8_t edges = 0;
    std::uint8_t corners = 0; ///< Only those that no edge already covers.

    bool operator==(const Border&) const = default;
};

/// A transition's groups, ready for quick look-ups. The transition must outlive it.
class TransitionRule {
public:
    explicit TransitionRule(const Transition& transition);

    [[nodiscard]] const Transition& transition() const { return *m_transition; }
    [[nodiscard]] bool appliesTo(TileId tile) const { return m_own.contains(tile); }
    /// For a cell that the transition applies to.
    [[nodiscard]] Border borderAt(const Grid& cells, Cell cell) const;

private:
    [[nodiscard]] bool isOther(const Grid& cells, Cell cell, TileId centre) const;

    const Transition* m_transition;
    QSet<TileId> m_own;
    QSet<TileId> m_listed; ///< The other group, or all that is not in it when the other group is "the rest".
};

} // namespace tilestride
