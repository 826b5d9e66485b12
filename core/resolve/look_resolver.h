#pragma once

#include "core/resolve/beyond_edges.h"
#include "core/resolve/transitions.h"

#include <QVarLengthArray>

namespace tilestride {

/// The sprites of one cell of one layer, in drawing order.
struct CellSprites {
    QVarLengthArray<SpriteId, 8> sprites;
    int own = 0; ///< How many of them are the tile's own looks. The rest are transitions, which are never flipped.
};

/// Whether the level's picks come from one generator, so that any edit may change every cell's picture.
[[nodiscard]] bool usesDotnetPicks(const Level& level);

/// Turns tiles into sprites: looks, random picks and transitions.
class LookResolver {
public:
    explicit LookResolver(LevelView view);

    [[nodiscard]] const LevelView& view() const { return m_view; }
    [[nodiscard]] const BeyondEdges& beyond() const { return m_beyond; }
    /// For a layer with a cell size of its own: the resolver of a level that is that layer alone. Otherwise null.
    [[nodiscard]] const LookResolver* withOwnCells(int layer) const;
    [[nodiscard]] bool hasTransitions(int layer, TileId tile) const;

    /// `tile` is the one in that cell.
    [[nodiscard]] CellSprites spritesAt(int layer, Cell cell, const Tile& tile, bool withTransitions = true) const;

private:
    void pickForWholeLevel();
    void addOwnLooks(CellSprites& drawn, int layer, Cell cell, const Tile& tile) const;
    [[nodiscard]] std::size_t turnOf(int layer, Cell cell) const;

    LevelView m_view;
    BeyondEdges m_beyond;
    std::vector<LookResolver> m_ownCells;
    std::vector<std::vector<TransitionRule>> m_rules; ///< By layer.
    std::vector<SpriteId> m_picks;                    ///< In `dotnet` mode, all picks in the order they were made.
    std::vector<quint32> m_firstPick;                 ///< By turnOf().
};

} // namespace tilestride
