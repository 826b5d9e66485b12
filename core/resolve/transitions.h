#pragma once

#include "core/model/grid.h"
#include "core/model/legend.h"

#include "core/runtime/tiling.h"
#include <QSet>
#include <QVarLengthArray>

namespace tilestride {

/// A transition's groups, ready for quick look-ups. The transition must outlive it.
class TransitionRule {
public:
    using Sprites = QVarLengthArray<SpriteId, 4>;

    /// The tile on a cell outside, if a level lies there.
    using Beyond = std::function<std::optional<TileId>(Cell)>;

    explicit TransitionRule(const Transition& transition, const Tiling& tiling = {});

    [[nodiscard]] const Transition& transition() const { return *m_transition; }
    [[nodiscard]] bool appliesTo(TileId tile) const { return m_own.contains(tile); }
    /// For a cell that the transition applies to.
    [[nodiscard]] Border borderAt(const Grid& cells, Cell cell, const Beyond& beyond = {}) const;
    /// In drawing order. The reference lasts until the next call.
    [[nodiscard]] const Sprites& spritesFor(Border border) const;

private:
    [[nodiscard]] bool isOther(const Grid& cells, Cell cell, TileId centre, const Beyond& beyond) const;

    const Transition* m_transition;
    Tiling m_tiling;
    QSet<TileId> m_own;
    QSet<TileId> m_listed; ///< The other group, or all that is not in it when the other group is "the rest".
    mutable QHash<int, Sprites> m_sprites;
};

} // namespace tilestride
