#pragma once

#include "core/render/block_cache.h"
#include "core/render/block_worker.h"
#include "core/render/projection.h"

#include "core/render/stretcher.h"
#include <QElapsedTimer>
#include <QPainter>

namespace tilestride {

/// Draws a level from cached blocks of pixels, and only those in view. Canvas, minimap, play view and `render` use it.
class Renderer {
public:
    explicit Renderer(SheetImages& images) : m_images(images) {}

    /// From now on a frame of a large level never waits for much painting. An older or coarser picture stands in for
    /// some blocks while a worker paints them, and then `redraw` is called on the receiver's thread.
    void refineInBackground(const QObject* receiver, const std::function<void()>& redraw);

    /// For a picture that is drawn once, in which no block is needed for long.
    void keepAtMost(qsizetype bytes) { m_budgetBytes = bytes; }

    /// Where the objects of the snapshot that is shown lie.
    [[nodiscard]] const ObjectFinder& objects() const { return m_looks->objects(); }

    /// Whether the last frame had stand-ins.
    [[nodiscard]] bool isRefining() const { return !m_wanted.empty(); }

    /// Shows a snapshot. The blocks that it has in common with the last one stay cached.
    void show(const Project& project, LevelId level);
    void setOptions(const RenderOptions& options);

    /// Draws what falls within `clip`, over `ground`. The painter's units are device pixels. Returns whether any of it
    /// is animated.
    bool draw(QPainter& painter, const Projection& projection, const QRect& clip, qint64 timeMs,
              const QBrush& ground = {});

    /// The same with figures among the layers that are sorted by depth. All that is in view is painted afresh.
    void drawWithFigures(QPainter& painter, const Projection& projection, const QRect& clip, qint64 timeMs,
                         std::vector<Figure> figures);

    /// How many blocks, or parts of blocks, have been painted rather than taken from the cache.
    [[nodiscard]] qint64 blocksPainted() const { return m_blocksPainted; }

private:
    [[nodiscard]] const Level& level() const { return m_looks->view().level(); }
    void prepare(const Detail& detail);
    [[nodiscard]] const Block& blockAt(QPoint place, qint64 timeMs);
    [[nodiscard]] bool mayPaintNow(const QRect& panes) const;
    [[nodiscard]] bool hasTimeToPaint() const;
    [[nodiscard]] Block paintNow(const QRect& panes, qint64 timeMs);
    [[nodiscard]] bool patch(Block& block, const QRect& panes, qint64 timeMs);
    [[nodiscard]] Block standInFor(const QRect& panes);
    void drawEarlier(QPainter& painter, const Projection& projection, const QRect& panes, const QRect& clip);
    void markStale(const QRect& panes);
    /// With all that these cells may draw on.
    void markStaleAround(const QRect& cells);
    void markAllStale();
    /// Keeps the blocks of a level that has got other bounds. `area` is the new level among the old one's cells.
    void followFrame(const Lattice& before, const QRect& area);
    /// The panes that there are blocks for.
    [[nodiscard]] QRect extent() const;
    /// Those of one block. On a level of squares it ends where the level does.
    [[nodiscard]] QRect panesAt(const Detail& detail, QPoint place) const;
    void paintGround(QPainter& painter, const Projection& projection, const QRect& pixels, const QBrush& ground) const;
    void measureReach();

    SheetImages& m_images;
    int m_imagesRevision = 0;
    RenderOptions m_options;
    std::optional<LookResolver> m_looks;
    std::optional<Pieces> m_pieces;
    std::optional<Pieces> m_dots; ///< One pixel each, for stand-ins.
    Panes m_panes;
    QRect m_levelPanes;
    QMargins m_reach;
    std::unique_ptr<BlockCache> m_cache = std::make_unique<BlockCache>();
    std::unique_ptr<BlockCache> m_earlier; ///< Of the zoom before, until this one has filled the view.
    qsizetype m_budgetBytes = BlockCache::budgetBytes;
    qint64 m_blocksPainted = 0;
    Stretcher m_stretcher;

    QElapsedTimer m_frameClock;
    qint64 m_paintedBeforeFrame = 0;
    qint64 m_lackingInFrame = 0; ///< Blocks, at its start.
    std::vector<BlockRequest> m_wanted;
    QRect m_changedDuringJob;
    std::unique_ptr<BlockWorker> m_worker;
};

} // namespace tilestride
