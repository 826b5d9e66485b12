#pragma once

#include "core/art/sheet_images.h"
#include "core/art/sprite_matching.h"

namespace tilestride {

struct FollowReport {
    QStringList moved;                             ///< A line for each frame, which names its sprite.
    QStringList astray;                            ///< These frames stay where they were.
    std::optional<std::pair<QSize, QSize>> scaled; ///< The image's sizes, if it was enlarged or reduced.

    [[nodiscard]] bool isEmpty() const { return moved.isEmpty() && astray.isEmpty(); }
    /// Without a full stop.
    [[nodiscard]] QString summary(const Sheet& sheet) const;
};

/// What has become of a sheet's frames since its files changed. It holds no pixels, and applies to any snapshot from
/// before that change.
class SheetChange {
public:
    /// `before` has the images that the project was last drawn from. Without it, the frames' traces stand in.
    SheetChange(const Project& project, SheetId sheet, SheetImages& now, SheetImages* before = nullptr,
                Doubts doubts = Doubts::Keep);

    FollowReport applyTo(Project& project) const;

private:
    /// A frame's rectangle, and the hash that it is traced by. That is 0 if the earlier image says what it showed.
    using Key = std::pair<std::array<int, 4>, quint64>;
    using Sizes = std::pair<QSize, QSize>;

    void followImage(const Sheet& sheet, int image, SheetImages& now, SheetImages* before, Doubts doubts);
    [[nodiscard]] Frame followed(const Frame& frame) const;
    [[nodiscard]] Frame followedInPicture(Frame frame) const;
    void followSprite(Sprite& sprite) const;
    [[nodiscard]] static Key keyOf(const Frame& frame, bool byTrace);

    SheetId m_sheet;
    bool m_isReadable = false;
    bool m_isWitnessed = false;
    QHash<QString, ArtPart> m_parts;
    QHash<QString, QSize> m_pictures;
    QHash<QString, QSize> m_formerPictures;
    QHash<QString, QString> m_newNames; ///< Of pictures that were renamed.
    std::map<Key, Trace> m_tracesOfParts;
    std::map<Key, Frame> m_former;
    std::map<Key, Frame> m_frames;
    std::map<int, Sizes> m_scaled; ///< By image.
};

/// Follows every sheet by its traces, as on opening a project. Gives a warning for each that has changed.
Problems followSheets(Project& project, SheetImages& images);

/// The frames that lack traces get those of the images as they are on disk.
[[nodiscard]] Project withTraces(Project project);
[[nodiscard]] bool haveSameTraces(const Project& first, const Project& second);
/// Gives a sheet other settings or images. Its sprites keep their rectangles, and the named ones their names.
void changeSheet(Project& project, const Sheet& sheet, SheetImages& images);
/// Takes a sheet's frames to be right where they are, in its images as they are now.
void keepFrames(Project& project, SheetId sheet, SheetImages& images);

} // namespace tilestride
