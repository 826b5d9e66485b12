#pragma once

#include "core/base/geometry.h"
#include "core/model/border.h"
#include "core/model/ids.h"
#include "core/runtime/vocabulary.h"

#include <QRgb>

#include "core/model/lattice.h"
#include "core/model/trace.h"
#include <array>
#include <optional>
#include <vector>

namespace tilestride {

struct SheetGrid {
    QSize cell{16, 16};
    int margin = 0;
    int spacing = 0;

    [[nodiscard]] QRect rectAt(Cell at) const
    {
        return {QPoint(margin + at.x() * (cell.width() + spacing), margin + at.y() * (cell.height() + spacing)), cell};
    }

    /// The cell that holds a pixel, or the spacing after it.
    [[nodiscard]] Cell cellAt(QPoint pixel) const
    {
        return {floorDiv(pixel.x() - margin, cell.width() + spacing),
                floorDiv(pixel.y() - margin, cell.height() + spacing)};
    }

    /// The whole columns and rows in an image.
    [[nodiscard]] QSize cellsIn(QSize image) const
    {
        const Cell past = cellAt({image.width() + spacing, image.height() + spacing});
        return {qMax(0, past.x()), qMax(0, past.y())};
    }

    bool operator==(const SheetGrid&) const = default;
};

/// The same cells in the same order, at another size or column count.
struct AlternateSheet {
    QString image;
    SheetGrid grid;

    bool operator==(const AlternateSheet&) const = default;
};

struct Sheet {
    SheetId id;
    QString image; ///< Empty for a built-in legend that has been given no art.
    std::optional<SheetGrid> grid;
    std::optional<QRgb> transparent;
    std::vector<AlternateSheet> alternates;

    bool operator==(const Sheet&) const = default;
};

inline constexpr int defaultFrameMs = 150;

struct Frame {
    SheetId sheet;
    QRect rect;
    int durationMs = 0;
    QString picture;       ///< If the sheet is a collection: the picture that `rect` lies in.
    bool isAstray = false; ///< Its sheet has changed, and its pixels could not be followed.
    Traces traces;

    bool operator==(const Frame&) const = default;
};

struct BandStyle {
    static constexpr int cellSide = 32; ///< What `width` is measured against.

    int width = 4;
    std::optional<QRgb> rim;
    bool ragged = false;

    bool operator==(const BandStyle&) const = default;
};

/// Keeps only the pixels along some sides and corners of a cell.
struct Band {
    Border border;
    BandStyle style;
    Lattice cell; ///< Says what shape the cell has. Squares of any size are the same to it.
    /// Instead of the border: makes the picture around a point of the dual grid, at which these cells have the terrain.
    int point = 0;
    /// A CornerBit. Takes from such a picture what lies in the cell that has the point at that corner.
    int quarter = 0;

    /// Such sprites make up a cell together.
    [[nodiscard]] bool isPartOfCell() const { return quarter != 0 || style.width * 2 == BandStyle::cellSide; }
    bool operator==(const Band&) const = default;
};

struct Sprite {
    SpriteId id;
    QString name;
    std::vector<Frame> frames;
    bool loops = true;
    std::optional<QSize> size; ///< In level pixels. Without one, the sprite is scaled to the level's tile size.
    QPoint offset;             ///< From the cell's top left, in level pixels.
    std::optional<Band> band;  ///< Makes it generated art, which is cut from its frames when drawn.
    /// With one, `size` and `offset` are for a cell of this size, and grow and shrink with the level's cells.
    std::optional<QSize> forCell;
    QString part; ///< The tag, slice or picture of its sheet that it takes its frames from, whenever that changes.

    [[nodiscard]] int durationMs() const;
    /// Which frame shows at a time.
    [[nodiscard]] int frameAt(qint64 timeMs) const;

    bool operator==(const Sprite&) const = default;
};

/// Gives each frame an even share of the whole loop's time.
void shareDuration(Sprite& sprite, int durationMs);

/// Draws it in its own pixels, of which `cell` fills a cell. The pivot, or else the middle of its bottom, is put on the
/// middle of the cell's bottom.
void standOnCell(Sprite& sprite, QSize cell, std::optional<QPoint> pivot = std::nullopt);
/// For a sprite with a size and `forCell`: that point, in the units of its size.
[[nodiscard]] QPoint pivotOf(const Sprite& sprite);
void setPivot(Sprite& sprite, QPoint pivot);

/// A character's sprites, by Pose. Any may be null.
using Poses = std::array<SpriteId, poseNames.size()>;

} // namespace tilestride
