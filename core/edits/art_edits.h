#pragma once

#include "core/document/document.h"
#include <QSet>

namespace tilestride {

/// Adds an image as a sheet, with a guess at its grid. One that the project has is not added again, and a sheet that
/// is still waiting for an image, as a built-in legend's is, gets this one.
[[nodiscard]] Result<SheetId> addSheet(EditState& state, const QString& path);
/// Fails while a sprite that something shows is taken from it.
[[nodiscard]] Status removeSheet(Project& project, SheetId sheet);

/// What a tile or sprite that is made from a part of a sheet is called.
[[nodiscard]] QString nameOfSheetCell(const Sheet& sheet, const QRect& rect);
/// The sprite that has these frames, which is made if there is none.
SpriteId spriteWithFrames(Project& project, const QString& name, const std::vector<Frame>& frames);
/// The frames of a block of cells, row by row, as one picture or an animation.
[[nodiscard]] std::vector<Frame> framesOf(SheetId sheet, const std::vector<QRect>& rects);

/// A place that holds one sprite.
struct ArtSlot {
    enum Kind { TileLook, TilePose, HeroPose, TransitionSlot };

    Kind kind = TileLook;
    LegendId legend;
    TileId tile;
    int look = 0; ///< One past the last adds a look. For a pose, the Pose.
    int pick = 0; ///< One past the last adds a pick.
    TransitionId transition;
    QString slot;

    bool operator==(const ArtSlot&) const = default;
};

/// Null if the slot is empty or not there.
[[nodiscard]] SpriteId spriteIn(const Project& project, const ArtSlot& slot);
/// Puts frames into a slot, or with none empties it. A tile that had only a swatch gets its first look.
void assignArt(Project& project, const ArtSlot& slot, const std::vector<Frame>& frames);

/// With a lattice, draws the sprite at the scale at which its sheet's cells fill a tile, standing on its cell.
/// Without one, it is fitted to the tile.
void setOwnSize(Sprite& sprite, const Project& project, const std::optional<Lattice>& lattice);
[[nodiscard]] int mostAlternates(const Project& project);
/// Whether a tile is a swatch, or refers to a sheet that has no image yet.
[[nodiscard]] bool lacksArt(const Project& project, const Tile& tile);

} // namespace tilestride
