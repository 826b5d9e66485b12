#pragma once

#include "core/model/project.h"

#include <QRegion>

namespace tilestride {

/// The objects and doors that were taken along with cells. Their places count from the stamp's top left.
struct ClipThings {
    std::vector<LayerObject> objects;
    std::vector<Door> doors;
    QSize tileSize;
    LevelId level; ///< Where they were taken from.

    [[nodiscard]] bool isEmpty() const { return objects.empty() && doors.empty(); }
};

/// A stamp together with the snapshot whose tiles it holds, so that it can be painted into any layer of any project.
struct Clip {
    Project source;
    Stamp stamp;
    Cell origin; ///< Where its top left was taken from.
    ClipThings things;

    [[nodiscard]] bool isEmpty() const { return stamp.size().isEmpty(); }
    /// The tile of a stamp of one cell, or null.
    [[nodiscard]] const Tile* onlyTile() const;
    /// Whether it has objects, and no cell or door.
    [[nodiscard]] bool holdsOnlyObjects() const;
    /// That of its objects' places.
    [[nodiscard]] Lattice lattice() const { return {stamp.tiling, things.tileSize, stamp.size()}; }
};

/// One tile, or several in rows of `columns`.
[[nodiscard]] Clip clipOfTiles(const Project& project, LegendId legend, const std::vector<TileId>& tiles,
                               int columns = 1);
/// The cells of some layers within a region. Of several layers, those that are empty there are left out.
[[nodiscard]] Clip capture(const Project& project, LevelId level, const std::vector<LayerId>& layers,
                           const QRegion& region);

/// For some tiles of a legend of `source`, the like ones of a legend of `target`. Those that it lacks are added.
[[nodiscard]] QHash<TileId, TileId> tilesForLegend(Project& target, LegendId legend, const Project& source,
                                                   LegendId from, const QSet<TileId>& wantedTiles);
/// A plane's cells as tiles of a legend of `target`, to which the tiles that it lacks are added.
[[nodiscard]] Grid cellsForLegend(Project& target, LegendId legend, const Project& source, const StampPlane& plane);

/// For the system's clipboard, by which a clip reaches another running editor.
[[nodiscard]] QByteArray encodeClip(const Clip& clip);
/// An empty clip, if the bytes are not one.
[[nodiscard]] Clip decodeClip(const QByteArray& bytes);

} // namespace tilestride
