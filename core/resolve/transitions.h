#pragma once

#include "core/model/grid.h"
#include "core/model/legend.h"
#include <QSet>
#include <QVarLengthArray>

namespace tilestride {

/// How far from a cell a transition looks, in axial steps.
[[nodiscard]] int sightOf(const Transition& transition);

/// A transition's groups, ready for quick look-ups. The transition must outlive it.
class TransitionRule {
public:
    using Sprites = QVarLengthArray<SpriteId, 4>;
    /// The tile on a cell outside, if a level lies there.
    using Beyond = std::function<std::optional<TileId>(Cell)>;
    /// The random number of a cell, which chooses among a slot's variants.
    using Roll = std::function<quint32(Cell)>;

    explicit TransitionRule(const Transition& transition, const Tiling& tiling = {});

    [[nodiscard]] const Transition& transition() const { return *m_transition; }
    [[nodiscard]] bool appliesTo(TileId tile) const { return m_own.contains(tile); }
    /// Whether it also draws on the cells around those, even on empty ones.
    [[nodiscard]] bool spills() const
    {
        return m_transition->layout == TransitionLayout::Corners && !m_tiling.isHexagonal();
    }
    /// For a cell that the transition applies to.
    [[nodiscard]] Border borderAt(const Grid& cells, Cell cell, const Beyond& beyond = {}) const;
    /// In drawing order, for a cell that it applies or spills to.
    [[nodiscard]] Sprites spritesAt(const Grid& cells, Cell cell, const Beyond& beyond, const Roll& roll) const;

private:
    using Variants = std::vector<SpriteId>;

    /// Nothing, where the outside counts as a terrain and has no tile.
    [[nodiscard]] std::optional<TileId> tileAt(const Grid& cells, Cell cell, const Beyond& beyond) const;
    [[nodiscard]] Sprites quartersOfPoints(const Grid& cells, Cell cell, const Beyond& beyond, const Roll& roll) const;
    /// The reference lasts until the next call.
    [[nodiscard]] const std::vector<Variants>& slotsFor(Border border) const;

    const Transition* m_transition;
    Tiling m_tiling;
    QSet<TileId> m_own;
    QSet<TileId> m_listed; ///< The other group, or all that is not in it when the other group is "the rest".
    mutable QHash<int, std::vector<Variants>> m_slots;
    mutable QHash<int, Variants> m_quarters;
};

} // namespace tilestride
