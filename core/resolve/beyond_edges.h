#pragma once

#include "core/resolve/level_view.h"

namespace tilestride {

/// The tiles of the placed levels around one, as that level's own.
class BeyondEdges {
public:
    /// It is empty for a level with no transitions and no rules.
    explicit BeyondEdges(const LevelView& view);

    /// For a cell outside: the tile of the neighbour's layer of the same name, or else at the same height. A tile
    /// of another legend counts as the one with its name. Nothing, where no level lies.
    [[nodiscard]] std::optional<TileId> tileAt(const LevelView& view, int layer, Cell cell) const;
    /// Whether both certainly give the same tiles.
    [[nodiscard]] bool isSameAs(const BeyondEdges& other) const;

private:
    std::vector<LevelView> m_neighbours;
};

} // namespace tilestride
