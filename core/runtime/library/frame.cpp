#include "frame.h"

#include "../animation.h"
#include "../mobs.h"
#include "../sights.h"

namespace tilestride::library {
namespace {

Box overlapOf(const Box& one, const Box& other)
{
    const Point first{std::max(one.corner.x, other.corner.x), std::max(one.corner.y, other.corner.y)};
    return {first, Point{std::min(one.end().x, other.end().x), std::min(one.end().y, other.end().y)} - first};
}

struct Figure {
    const Picture* picture = nullptr;
    Point at; ///< In the view.
    std::optional<int> depth;
    TilestrideSpriteKind kind = TilestrideProp;
    int alpha = fullAlpha;
};

/// A level as it lies in the view.
struct ShownLevel {
    int index = none;
    const CompiledLevel& level;
    const Scene& scene;
    Point origin;
    std::vector<bool> taken; ///< By part.
};

class FrameMaker {
public:
    FrameMaker(const GameFolder& folder, const World& world, const GameState& state, const std::vector<bool>& switched)
        : m_folder(folder), m_world(world), m_state(state), m_switched(switched), m_camera(cameraOf(world, state)),
          m_view{{}, world[state.level()].viewport}
    {
    }

    std::vector<TilestrideSprite> make()
    {
        const CompiledLevel& level = m_world[m_state.level()];
        for (const int neighbour : m_world.neighboursOf(m_state.level()))
            drawNeighbour(dressed(neighbour, *m_world[neighbour].place - *level.place - m_camera));
        const ShownLevel here = dressed(m_state.level(), -m_camera);
        addActors(here);
        for (const SceneLayer& layer : here.scene.layers)
            if (!layer.isOverFigures && !layer.stands)
                drawLayer(here, layer);
        std::ranges::for_each(m_decks, [this](const Figure& deck) { drawFigure(deck); });
        if (here.scene.isSorted)
            std::ranges::stable_sort(m_figures, {}, &Figure::depth);
        for (const SceneLayer& layer : here.scene.layers)
            if (layer.stands)
                drawLayer(here, layer);
        while (m_figuresDrawn < m_figures.size())
            drawFigure(m_figures[m_figuresDrawn++]);
        for (const SceneLayer& layer : here.scene.layers)
            if (layer.isOverFigures)
                drawLayer(here, layer);
        return std::move(m_sprites);
    }

private:
    /// Finds what the run has taken out of a level's scenery, and adds the props that stand in for it.
    ShownLevel dressed(int index, Point origin)
    {
        const Scene& scene = m_folder.levels[index].scene;
        ShownLevel shown{index, m_world[index], scene, origin, std::vector<bool>(scene.parts.size())};
        for (const Prop& prop : scene.props) {
            const Trigger& trigger = shown.level.triggers[prop.trigger];
            const TriggerLook change = lookOf(m_world, m_state, index, trigger, m_switched);
            if (!change.hasChanged() || shown.taken[prop.part])
                continue;
            shown.taken[prop.part] = true;
            if (change.isGone || !add(m_figures, shown, change.isOn ? prop.lookWhenOn : prop.look,
                                      shown.level.mesh.cornerOf(trigger.cell)))
                continue;
            Figure& figure = m_figures.back();
            const Crumbling fall = change.crumb ? crumblingOf(*change.crumb, figure.picture->area.size)
                                                : Crumbling{.alpha = change.isOpen ? alphaOfOpenGate : fullAlpha};
            figure.at += fall.shift;
            figure.alpha = fall.alpha;
        }
        for (std::size_t platform = 0; platform < scene.platforms.size(); ++platform) {
            shown.taken[scene.platforms[platform].part] = true;
            add(m_decks, shown, scene.platforms[platform].look,
                pixelOf(shown.level, shown.level.platforms[platform].positionAt(m_state.tick)));
        }
        for (int block = 0; block < std::ssize(scene.blocks) && index == m_state.level(); ++block) {
            if (scene.blocks[block].part != none)
                shown.taken[scene.blocks[block].part] = true;
            add(m_figures, shown, scene.blocks[block].look,
                cornerAround(shown.level, positionOfBlock(m_world, m_state, block)));
        }
        return shown;
    }

    void addActors(const ShownLevel& here)
    {
        for (const Mob& mob : m_state.mobs)
            add(m_figures, here, here.scene.mobLooks[here.scene.mobs[mob.home]][static_cast<int>(poseOf(mob))],
                cornerAround(here.level, mob.position), TilestrideMob);
        const PoseLooks& hero = m_state.hero.moving ? here.scene.heroMoving : here.scene.heroAtRest;
        if (!here.level.flies())
            add(m_figures, here, hero[static_cast<int>(m_state.hero.facing)], cornerOfHero(m_world, m_state),
                TilestrideHero);
    }

    /// Returns whether there is anything to draw. A figure's depth counts from the top of the view.
    static bool add(std::vector<Figure>& figures, const ShownLevel& shown, const Look& look, Point corner,
                    TilestrideSpriteKind kind = TilestrideProp)
    {
        const Point at = shown.origin + corner;
        if (look.picture != none)
            figures.push_back({&shown.scene.pictures[look.picture], at,
                               look.depth ? std::optional(at.y + *look.depth) : std::nullopt, kind});
        return look.picture != none;
    }

    void drawNeighbour(const ShownLevel& shown)
    {
        const Picture& backdrop = shown.scene.pictures[shown.scene.backdrop];
        const Box seen = overlapOf({shown.origin, shown.level.sizeInPixels()}, m_view);
        const bool differs = shown.scene.background != m_folder.levels[m_state.level()].scene.background;
        for (int y = seen.corner.y; differs && y < seen.end().y; y += backdrop.area.size.y)
            for (int x = seen.corner.x; x < seen.end().x; x += backdrop.area.size.x)
                draw(backdrop, {x, y}, seen, {.alpha = fullAlpha});
        for (const SceneLayer& layer : shown.scene.layers)
            drawLayer(shown, layer);
    }

    /// How far a layer has fallen behind the camera.
    [[nodiscard]] Point lagOf(const Scene& scene, const SceneLayer& layer) const
    {
        const auto along = [&](int Point::*axis) {
            constexpr std::int64_t whole = SceneLayer::wholeSpeed;
            const std::int64_t halfPixels =
                std::int64_t{2} * m_camera.*axis +
                (scene.parallaxOrigin ? m_view.size.*axis - 2 * *scene.parallaxOrigin.*axis : 0);
            const std::int64_t lag = halfPixels * (whole - layer.parallax.*axis);
            const std::int64_t rounded = (lag + (lag < 0 ? -whole : whole)) / (2 * whole);
            return static_cast<int>(std::clamp<std::int64_t>(rounded, -farthestPixel, farthestPixel));
        };
        return {along(&Point::x), along(&Point::y)};
    }

    void drawLayer(const ShownLevel& shown, const SceneLayer& layer)
    {
        const bool isHis = shown.index == m_state.level();
        const Point origin = shown.origin + (isHis ? lagOf(shown.scene, layer) : Point());
        // Art that rises above a slanted level keeps its top, and so does a tree at the edge of his own.
        const bool mayOverhang = !shown.level.tiling().isSquare() || (isHis && layer.isSorted);
        const Box clip = mayOverhang ? m_view : overlapOf({origin, shown.level.sizeInPixels()}, m_view);
        if (clip.size.x <= 0 || clip.size.y <= 0)
            return;
        for (const int position : layer.find({clip.corner - origin, clip.size})) {
            const Decal& decal = layer.decals[position];
            while (isHis && layer.stands && m_figuresDrawn < m_figures.size() &&
                   m_figures[m_figuresDrawn].depth < origin.y + decal.depth)
                drawFigure(m_figures[m_figuresDrawn++]);
            const bool isThere = decal.part == none || shown.taken[decal.part] == decal.isLeftBehind;
            if (isThere && !(decal.isOfMob && isHis && m_state.withMobs))
                draw(shown.scene.pictures[decal.picture], origin + decal.at, clip,
                     {.alpha = layer.alpha, .blend = layer.blend});
        }
    }

    void drawFigure(const Figure& figure)
    {
        draw(*figure.picture, figure.at, m_view, {.alpha = figure.alpha, .kind = figure.kind});
    }

    void draw(const Picture& picture, Point at, const Box& clip, TilestrideSprite sprite)
    {
        const Point corner = at + picture.area.corner;
        const Box seen = overlapOf({corner, picture.area.size}, clip);
        if (seen.size.x <= 0 || seen.size.y <= 0)
            return;
        const int page = frameAtTime(picture.pages, &Picture::Page::durationMs, picture.loops, timeMsOf(m_state));
        const Point source = picture.pages[page].corner + (seen.corner - corner);
        m_sprites.push_back({source.x, source.y, seen.size.x, seen.size.y, seen.corner.x, seen.corner.y, sprite.alpha,
                             sprite.blend, sprite.kind});
    }

    const GameFolder& m_folder;
    const World& m_world;
    const GameState& m_state;
    const std::vector<bool>& m_switched;
    Point m_camera;
    Box m_view;
    std::vector<Figure> m_decks;
    std::vector<Figure> m_figures;
    std::size_t m_figuresDrawn = 0;
    std::vector<TilestrideSprite> m_sprites;
};

} // namespace

std::vector<TilestrideSprite> spritesOf(const GameFolder& folder, const World& world, const GameState& state,
                                        const std::vector<bool>& switched)
{
    return FrameMaker(folder, world, state, switched).make();
}

} // namespace tilestride::library
