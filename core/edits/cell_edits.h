#pragma once

#include "core/document/document.h"
#include "core/edits/clip.h"
#include "core/edits/mirror.h"
#include "core/edits/stamp_layout.h"

namespace tilestride {

/// Why the layer cannot be painted on; empty if it can.
[[nodiscard]] QString whyNotPaintable(const EditState& state, LayerId layer);
/// Of the current layer, whose cells the selection counts.
[[nodiscard]] Lattice latticeOfLayer(const EditState& state);
/// Whether the current layer has a cell size of its own.
[[nodiscard]] bool isOnOwnCells(const EditState& state);
/// Of cells of the current layer: the level's that they overlap.
[[nodiscard]] QRect inLevelCells(const EditState& state, const QRect& cells);
/// The current layer, or with `all` every tile layer of its cell size, as far as they are visible and, if asked,
/// unlocked.
[[nodiscard]] std::vector<LayerId> layersInReach(const EditState& state, bool all, bool toChange = true);

struct Scattering {
    static constexpr int mostWeight = 100;

    int density = 100;          ///< The percentage of cells that get a tile.
    QHash<TileId, int> weights; ///< By the stamp's tiles. One that has none has 1.
};

/// A clip whose tiles have been brought into the layers that it paints on.
class Ink {
public:
    /// Adds to `state` the tiles and layers that it lacks.
    Ink(EditState& state, const Clip& clip);

    /// Repeats the stamp over a region, with a top left corner on `anchor`. Each mirror gets its image, within the
    /// selection.
    void paint(EditState& state, const QRegion& region, Cell anchor, const std::vector<Mirror>& mirrors = {}) const;
    /// Gives cells one of the stamp's cells each, at random.
    void scatter(EditState& state, const QRegion& region, quint64 seed, const Scattering& how = {},
                 const std::vector<Mirror>& mirrors = {}) const;

private:
    std::vector<std::pair<LayerId, Grid>> m_planes;
    Stamp m_stamp;
};

/// What erasing paints where the level's own file has no empty cell. Otherwise null.
[[nodiscard]] TileId blankTileOf(const Project& project, const Level& level, LayerId layer);
void eraseArea(Grid& cells, const QRect& area, TileId blank);
/// Empties cells, or gives them the blank tile.
void eraseCells(EditState& state, const std::vector<LayerId>& layers, const QRegion& region);
/// Moves the selected cells, and the selection with them. With all layers, so do objects, doors and the start. `way` is
/// in axial coordinates.
void moveSelection(EditState& state, bool allLayers, QPoint way);

enum class Scope { Selection, Level, Project };

/// Replaces a tile in the layers that use its legend, and gives the number of cells. A null `to` empties them.
qint64 replaceTile(EditState& state, LegendId legend, TileId from, TileId to, Scope scope);

/// The same in every other legend that has tiles of both names, since imported levels each bring their own.
qint64 replaceNamesakes(EditState& state, LegendId legend, TileId from, TileId to);

/// Keeps a clip in the project, under a digit.
void storeStamp(Project& project, int digit, const Clip& clip);

} // namespace tilestride
