#pragma once

#include "core/play/run.h"
#include "core/play/scenery.h"
#include "core/resolve/depth_order.h"
#include "widgets/fields/level_pictures.h"
#include <QPainter>

#include <deque>

namespace tilestride {

struct PlayOverlays {
    bool solid = false;
    bool heroBox = false;
    bool doors = false;
    bool patrols = false;
    bool tickRate = false;
    bool numbers = false; ///< His cell, speed and items, and the tick.
};

/// Draws what the game's camera sees.
class GamePainter {
public:
    explicit GamePainter(SheetImages& images);

    /// `screen` is the viewport, in device pixels.
    void paint(QPainter& painter, const QRect& screen, const Run& run, RenderOptions options,
               const PlayOverlays& overlays);

private:
    void renewScenery(const Run& run);
    void paintNeighbours(QPainter& painter, const QRect& screen, const Run& run, RenderOptions options);
    /// With the layers that are sorted by depth, if there are any.
    void paintFigures(QPainter& painter, const QRect& screen, const Run& run, RenderOptions options);
    void paintPlatform(QPainter& painter, const Run& run, const Prop& prop, const Projection& projection);
    /// Gives how many renderers have been used in all.
    std::size_t paintLayers(QPainter& painter, const QRect& screen, const Run& run, RenderOptions options,
                            DepthPass pass, std::size_t used);

    SheetImages& m_images;
    std::deque<Renderer> m_renderers; ///< One for each run of layers that move alike and lie on one side of the hero.
    Renderer m_sorted;
    LevelPictures m_neighbours;
    Projection m_projection;
    double m_scale = 1;
    Compiled m_source;
    Ledger m_ledger;
    std::vector<Crumb> m_crumbs;
    int m_level = none;
    Scenery m_scenery;
    std::optional<LevelView> m_sceneryView;
};

} // namespace tilestride
