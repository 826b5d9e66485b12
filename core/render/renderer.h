#pragma once

#include "core/render/block_painter.h"
#include "core/render/projection.h"

#include <QCache>

class QPainter;

namespace tilestride {

/// Draws a level from cached blocks of cells, and only those in view. Canvas, minimap, play view and `render` use it.
class Renderer {
public:
    explicit Renderer(SheetImages& images);

    /// Shows a snapshot. The blocks that it has in common with the last one stay cached.
    void show(const Project& project, LevelId level);
    void setOptions(const RenderOptions& options);

    /// Draws what falls within `clip`. The painter's units are device pixels. Returns whether any of it is animated.
    bool draw(QPainter& painter, const Projection& projection, const QRect& clip, qint64 timeMs);

    /// How many blocks have been painted rather than taken from the cache.
    [[nodiscard]] qint64 blocksPainted() const { return m_blocksPainted; }

private:
    /// The resolution at which blocks are painted.
    struct Detail {
        QSize cellSize;
        int stride = 1;
        int span = 1; ///< A block's side, in cells.

        bool operator==(const Detail&) const = default;
    };

    [[nodiscard]] Detail detailFor(QSizeF cell) const;
    [[nodiscard]] Block blockAt(QPoint place, qint64 timeMs);
    void forgetAll();
    void forgetCells(const QRect& cells);
    void measureReach();

    SheetImages& m_images;
    int m_imagesRevision = 0;
    RenderOptions m_options;
    std::optional<LookResolver> m_looks;
    std::optional<Pieces> m_pieces;
    Detail m_detail;
    QMargins m_reach;
    QCache<QPoint, Block> m_blocks;
    qint64 m_blocksPainted = 0;
};

/// The level alone on transparency.
[[nodiscard]] Result<QImage> renderLevel(const Project& project, LevelId level, SheetImages& images,
                                         const RenderOptions& options = {}, double scale = 1, qint64 timeMs = 0);

} // namespace tilestride
