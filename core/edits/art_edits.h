#pragma once

#include "core/document/document.h"
#include <QSet>

namespace tilestride {

/// Adds an image, an Aseprite file, an atlas or a folder as a sheet, with a guess at its grid. One that the project has
/// is not added again, and a sheet that is still waiting for an image, as a built-in legend's is, gets this one.
[[nodiscard]] Result<SheetId> addSheet(EditState& state, const QString& path);
/// Fails while a sprite that something shows is taken from it.
[[nodiscard]] Status removeSheet(Project& project, SheetId sheet);

/// What a tile or sprite that is made from a part of a sheet is called.
[[nodiscard]] QString nameOfSheetCell(const Sheet& sheet, const QRect& rect);
/// The sprite that is just like this one, which is added if there is none.
SpriteId spriteLike(Project& project, Sprite wanted);
/// Frames with no time of their own get that of the sprite's last.
void appendFrames(Sprite& sprite, const std::vector<Frame>& frames);

/// A place that holds one sprite.
struct ArtSlot {
    enum Kind { TileLook, TilePose, HeroPose, TransitionSlot, ChoiceOfRule };

    Kind kind = TileLook;
    LegendId legend;
    TileId tile;
    int look = 0; ///< One past the last adds a look. For a pose, the Pose.
    int pick = 0; ///< One past the last adds a pick.
    TransitionId transition;
    QString slot;
    RuleSetId ruleSet;
    RuleId rule; ///< `pick` is which of its choices.

    bool operator==(const ArtSlot&) const = default;
};

/// Null if the slot is empty or not there.
[[nodiscard]] SpriteId spriteIn(const Project& project, const ArtSlot& slot);
/// Puts frames into a slot, or with none empties it. A tile that had only a swatch gets its first look.
void assignArt(Project& project, const ArtSlot& slot, const std::vector<Frame>& frames);
/// The same for a whole sprite, which is named after the slot.
void assignSprite(Project& project, const ArtSlot& slot, Sprite art);
/// The first goes into the slot. In a tile's look or a transition's slot, the others become its random variants.
void assignVariants(Project& project, ArtSlot slot, const std::vector<Sprite>& variants);

/// Draws the sprite standing on its cell, with pixels as large as those of the level's other art. Otherwise it is
/// fitted to the cell.
void setOwnSize(Sprite& sprite, const Project& project, const Level& level, bool isOwn);
[[nodiscard]] int mostAlternates(const Project& project);
/// Whether a tile is a swatch, or refers to a sheet that has no image yet.
[[nodiscard]] bool lacksArt(const Project& project, const Tile& tile);

} // namespace tilestride
