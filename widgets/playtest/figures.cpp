#include "widgets/playtest/figures.h"

#include "core/model/generated_sprites.h"
#include "core/render/pieces.h"
#include "core/resolve/depth_order.h"
#include "core/runtime/collision.h"
#include "core/runtime/mobs.h"
#include "core/runtime/sights.h"
#include "widgets/controls/theme.h"
#include "widgets/playtest/prop_pictures.h"
#include "widgets/playtest/stand_in_hero.h"

namespace tilestride {
namespace {

/// The pose's own sprite, or else any that there is.
const Sprite* spriteOfPose(const Project& project, const Poses& poses, Pose pose)
{
    const auto* any = std::ranges::find_if(poses, [](SpriteId id) { return bool(id); });
    const SpriteId own = poses.at(static_cast<int>(pose));
    return any == poses.end() ? nullptr : project.sprites.find(own ? own : *any);
}

/// It shakes, falls and fades, and leaves a hint that it will be back.
void showCrumbling(Figure& figure, const Crumb& crumb)
{
    constexpr double fallTicks = 20;
    const double fallen = -crumb.ticksLeft / fallTicks;
    if (!crumb.hasFallen())
        figure.box.translate((crumb.ticksLeft % 6 < 3 ? -1 : 1) * std::max(1.0, figure.box.width() / 16), 0);
    else if (fallen < 1)
        figure.box.translate(0, fallen * fallen * 2 * figure.box.height());
    figure.opacity = fallen < 1 ? std::min(1.0, 1 - fallen) : 0.15;
}

class FigureGatherer {
public:
    FigureGatherer(const Run& run, SheetImages& images, const QRect& seen, bool keyColors)
        : m_run(run), m_game(run.game()), m_state(run.state()), m_lattice(run.level().lattice()), m_images(images),
          m_seen(seen), m_keyColors(keyColors)
    {
    }

    void addProp(const Prop& prop)
    {
        const Level& level = m_game.level(prop.level);
        const QPoint beside =
            prop.level == m_state.level() ? QPoint() : *level.settings.place - *m_run.level().settings.place;
        const QRect box = prop.block == none ? level.lattice().boxOf(toQt(prop.cell)).translated(beside)
                                             : boxAt(positionOfBlock(m_game.world(), m_state, prop.block));
        QRect area = box;
        if (const Sprite* sprite = spriteOfProp(m_game, prop, m_keyColors))
            area = prop.source.object && !sprite->forCell
                       ? figureIn(box)
                       : areaOfSprite(*sprite, level.lattice()).translated(box.topLeft());
        if (!m_seen.intersects(area))
            return;
        constexpr double openGate = 0.25;
        const bool stands = prop.block != none || area.top() < box.top();
        figures.push_back({area, pictureOfProp(m_game, prop, m_images, m_keyColors).mirrored(prop.isOn, false),
                           stands ? std::optional(QRectF(box).bottom()) : std::nullopt, prop.isOpen ? openGate : 1});
        if (prop.crumbles)
            showCrumbling(figures.back(),
                          *std::ranges::find(m_state.crumbs, Spot{prop.level, prop.cell}, &Crumb::spot));
    }

    void addMob(const Mob& mob)
    {
        const QRect box = boxAt(mob.position);
        const MobHome& home = m_game.world()[m_state.level()].mobs[mob.home];
        const PlaySource source = m_game.compiled()->levels[m_state.level()].sources[home.source];
        if (const MapObject* object = m_game.view(m_state.level()).object(source.object))
            return addObject(*object, box, home.harmful);
        const Tile* tile = tileOf(m_game, m_state.level(), source);
        if (!tile)
            return;
        const Sprite* sprite = spriteOfPose(m_game.project(), tile->poses, poseOf(mob));
        sprite = sprite ? sprite : m_game.project().sprites.find(baseSprite(*tile));
        if ((!sprite || m_keyColors || !addSprite(*sprite, box, true)) && m_seen.intersects(box))
            figures.push_back(
                {box, swatchImage(swatchColor(tile->keys), {}, box.size(), m_lattice), QRectF(box).bottom()});
    }

    void addHero()
    {
        const Hero& hero = m_state.hero;
        const Project& project = m_game.project();
        const QRect box =
            boxAt(m_lattice.isSquare() ? feetOf(m_game.world(), m_state) - Point{0, unitsPerCell / 2} : hero.position);
        const bool idles = !hero.moving && hero.facing == Pose::Down && project.hero.front();
        const Sprite* sprite = spriteOfPose(project, project.hero, idles ? Pose::Idle : hero.facing);
        if (!sprite || !addSprite(*sprite, box, hero.moving || idles))
            figures.push_back(
                {figureIn(box), standInHero(hero.facing, hero.moving, gameTimeMs(m_run)), QRectF(box).bottom()});
    }

    std::vector<Figure> figures;

private:
    /// That of a cell whose middle is there.
    [[nodiscard]] QRect boxAt(Point position) const
    {
        const QSize tile = m_lattice.boxSize();
        return {toQt(pixelOf(m_game.world()[m_state.level()], position)) - QPoint(tile.width() / 2, tile.height() / 2),
                tile};
    }

    /// Where one with no size of its own is drawn.
    [[nodiscard]] QRect figureIn(const QRect& box) const
    {
        if (m_lattice.isSquare())
            return box;
        // His feet are a little below the middle of the cell.
        const QSize size = m_lattice.figureSize();
        const int below = m_lattice.tiling().isDiamond() ? size.height() / 8 : size.height() / 3;
        return {box.center() + QPoint(1 - size.width() / 2, below - size.height()), size};
    }

    /// False if it is in view and has no pixels.
    bool addSprite(const Sprite& sprite, const QRect& box, bool running)
    {
        const QRect area = sprite.size || m_lattice.isSquare()
                               ? areaOfSprite(sprite, m_lattice).translated(box.topLeft())
                               : figureIn(box).translated(sprite.offset);
        if (!m_seen.intersects(area))
            return true;
        const QImage frame = m_images.frame(m_game.project(), sprite, running ? sprite.frameAt(gameTimeMs(m_run)) : 0);
        if (!frame.isNull())
            figures.push_back({area, frame, QRectF(box).bottom()});
        return !frame.isNull();
    }

    void addObject(const MapObject& object, const QRect& box, bool isHarmful)
    {
        const Sprite* sprite = m_game.project().sprites.find(object.sprite);
        QRectF place(QPointF(), sprite ? object.size : QSizeF(box.size()) * 0.75);
        place.moveCenter(QRectF(box).center());
        if (sprite && !m_lattice.isSquare())
            place.moveBottom(figureIn(box).bottom());
        if (!place.intersects(m_seen))
            return;
        const QImage picture =
            sprite
                ? flipped(m_images.frame(m_game.project(), *sprite, sprite->frameAt(gameTimeMs(m_run))), object.flips)
                : swatchImage((isHarmful ? errorColor : arrivalColor).rgb(), {}, {1, 1});
        figures.push_back({place, picture, m_lattice.isSquare() ? depthOfBox(place, sprite) : QRectF(box).bottom()});
    }

    const Run& m_run;
    const Game& m_game;
    const GameState& m_state;
    Lattice m_lattice;
    SheetImages& m_images;
    QRect m_seen;
    bool m_keyColors;
};

} // namespace

qint64 gameTimeMs(const Run& run)
{
    return run.state().tick * 1000 / ticksPerSecond;
}

std::vector<Figure> figuresOf(const Run& run, const Scenery& scenery, SheetImages& images, const QRect& seen,
                              bool keyColors)
{
    FigureGatherer gatherer(run, images, seen, keyColors);
    for (const Prop& prop : scenery.props)
        if (prop.platform == none)
            gatherer.addProp(prop);
    for (const Mob& mob : run.state().mobs)
        gatherer.addMob(mob);
    if (run.level().settings.movement != Movement::Fly)
        gatherer.addHero();
    return std::move(gatherer.figures);
}

} // namespace tilestride
