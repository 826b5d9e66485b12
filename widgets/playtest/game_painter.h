#pragma once

#include "core/play/run.h"
#include "core/play/scenery.h"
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
    void paintProps(QPainter& painter, const QRect& screen, const Run& run, const RenderOptions& options);
    void paintPlatform(QPainter& painter, const Run& run, const Prop& prop, const Projection& projection);
    [[nodiscard]] QRect boxAt(const Run& run, Point position) const;
    /// Where a sprite, or a figure with no size of its own, is drawn for a cell's box.
    [[nodiscard]] QRect areaIn(const QRect& box, const Sprite& sprite) const;
    [[nodiscard]] QRect figureIn(const QRect& box) const;
    void paintSprite(QPainter& painter, const Run& run, const Sprite& sprite, const QRect& box, bool running);
    /// Gives how many renderers have been used in all.
    std::size_t paintLayers(QPainter& painter, const QRect& screen, const Run& run, RenderOptions options,
                            bool aboveHero, std::size_t used);
    void paintHero(QPainter& painter, const Run& run);
    void paintMobs(QPainter& painter, const Run& run, const QRect& screen, const RenderOptions& options);

    SheetImages& m_images;
    std::deque<Renderer> m_renderers; ///< One for each run of layers that move alike and lie on one side of the hero.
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
