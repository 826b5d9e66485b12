#include "widgets/playtest/game_painter.h"
#include "core/base/regions.h"
#include "core/model/generated_sprites.h"
#include "core/render/free_layer_painter.h"
#include "core/runtime/collision.h"
#include "core/runtime/mobs.h"
#include "core/runtime/sights.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/theme.h"
#include "widgets/overlays/overlays.h"
#include "widgets/playtest/prop_pictures.h"
#include "widgets/playtest/stand_in_hero.h"

namespace tilestride {
namespace {

qint64 gameTimeMs(const Run& run)
{
    return run.state().tick * 1000 / ticksPerSecond;
}

/// The pose's own sprite, or else any that there is.
const Sprite* spriteOfPose(const Project& project, const Poses& poses, Pose pose)
{
    const auto* any = std::ranges::find_if(poses, [](SpriteId id) { return bool(id); });
    const SpriteId own = poses.at(static_cast<int>(pose));
    return any == poses.end() ? nullptr : project.sprites.find(own ? own : *any);
}

/// For an object that takes part in play. Empty for one that is not there to be found.
QString iconOfUnseen(const ObjectMark& mark)
{
    if (mark.role == Role::Goal || mark.role == Role::Checkpoint)
        return "start";
    if (isMobRole(mark.role))
        return {};
    if (!mark.mechanics.needs.isEmpty())
        return "lock";
    return mark.role == Role::Pickup || !mark.mechanics.items().isEmpty() ? "dot" : "";
}

/// It shakes, falls and fades, and leaves a hint that it will be back.
void showCrumbling(QPainter& painter, QRect& box, const Crumb& crumb)
{
    constexpr double fallTicks = 20;
    const double fallen = -crumb.ticksLeft / fallTicks;
    if (!crumb.hasFallen())
        box.translate((crumb.ticksLeft / 3 % 2 * 2 - 1) * std::max(1, box.width() / 16), 0);
    else if (fallen < 1)
        box.translate(0, qRound(fallen * fallen * 2 * box.height()));
    painter.setOpacity(fallen < 1 ? std::min(1.0, 1 - fallen) : 0.15);
}

} // namespace

GamePainter::GamePainter(SheetImages& images) : m_images(images), m_neighbours(images) {}

void GamePainter::renewScenery(const Run& run)
{
    const GameState& state = run.state();
    if (m_source == run.game().compiled() && m_ledger.gone == state.ledger.gone &&
        m_ledger.items == state.ledger.items && m_level == state.level() &&
        std::ranges::equal(m_crumbs, state.crumbs, {}, &Crumb::spot, &Crumb::spot))
        return;
    m_crumbs = state.crumbs;
    m_source = run.game().compiled();
    m_ledger = state.ledger;
    m_level = state.level();
    m_scenery = sceneryOf(run.game(), state);
    m_sceneryView.emplace(m_scenery.project, run.level().id);
}

void GamePainter::paintNeighbours(QPainter& painter, const QRect& screen, const Run& run, RenderOptions options)
{
    options.withoutMobs = false;
    for (const int index : run.game().world().neighboursOf(run.state().level())) {
        const Level& level = m_scenery.project.levels.at(index);
        const QColor ground(level.settings.background.value_or(qRgb(0, 0, 0)));
        m_neighbours.draw(painter, m_scenery.project, level, projectionBeside(m_projection, run.level(), level), screen,
                          options, gameTimeMs(run), ground);
    }
    m_neighbours.endFrame();
}

void GamePainter::paintProps(QPainter& painter, const QRect& screen, const Run& run, const RenderOptions& options)
{
    for (const Prop& prop : m_scenery.props) {
        const Projection projection = prop.level == m_level
                                          ? m_projection
                                          : projectionBeside(m_projection, run.level(), run.game().level(prop.level));
        if (prop.platform != none) {
            paintPlatform(painter, run, prop, projection);
            continue;
        }
        QRect box = prop.block == none ? projection.pixelsOf(rectOf(toQt(prop.cell)))
                                       : boxAt(run, positionOfBlock(run.game().world(), run.state(), prop.block));
        if (const Sprite* sprite = spriteOfProp(run.game(), prop, options.keyColors);
            sprite && !projection.lattice.isSquare())
            box = prop.source.object ? figureIn(box) : areaIn(box, *sprite);
        if (!screen.intersects(box))
            continue;
        constexpr double openGate = 0.25;
        painter.setOpacity(prop.isOpen ? openGate : 1);
        if (prop.crumbles)
            showCrumbling(painter, box,
                          *std::ranges::find(run.state().crumbs, Spot{prop.level, prop.cell}, &Crumb::spot));
        painter.drawImage(box, pictureOfProp(run.game(), prop, m_images, options.keyColors).mirrored(prop.isOn, false));
    }
    painter.setOpacity(1);
}

void GamePainter::paintPlatform(QPainter& painter, const Run& run, const Prop& prop, const Projection& projection)
{
    const Game& game = run.game();
    const CompiledLevel& level = game.world()[prop.level];
    const MovingPlatform& platform = level.platforms[prop.platform];
    const QPoint middle = projection.origin + toQt(pixelOf(level, platform.positionAt(run.state().tick))) * m_scale;
    const int width = qRound(2.0 * platform.halfWidth / unitsPerCell * projection.cell.width());
    const Sprite* sprite = game.project().sprites.find(game.view(prop.level).object(prop.source.object)->sprite);
    painter.setOpacity(1);
    paintDeck(painter, QRect(middle.x() - width / 2, middle.y(), width, qRound(projection.cell.height())),
              sprite ? m_images.frame(game.project(), *sprite, sprite->frameAt(gameTimeMs(run))) : QImage());
}

std::size_t GamePainter::paintLayers(QPainter& painter, const QRect& screen, const Run& run, RenderOptions options,
                                     bool aboveHero, std::size_t used)
{
    const Layers& layers = run.game().view(run.state().level()).allLayers();
    const LevelSettings& settings = run.level().settings;
    const QPointF camera = toQt(cameraOf(run.game().world(), run.state()));
    const QPointF halfView(settings.viewport.width() / 2.0, settings.viewport.height() / 2.0);
    const QPointF travel = (settings.parallaxOrigin ? camera + halfView - *settings.parallaxOrigin : camera) * m_scale;
    for (auto first = layers.begin(); first != layers.end();) {
        // A layer that blends is drawn by itself, so that it mixes with all that is on the screen.
        const auto last = std::find_if(first + 1, layers.end(), [&](const Layer& layer) {
            return layer.parallax != first->parallax || layer.aboveHero != first->aboveHero ||
                   layer.blend != Blend::Normal || first->blend != Blend::Normal;
        });
        if (first->aboveHero == aboveHero) {
            options.hidden.clear();
            for (auto other = layers.begin(); other != layers.end(); ++other)
                if (other < first || other >= last)
                    options.hidden.insert(other->id);
            Renderer& renderer = used < m_renderers.size() ? m_renderers[used] : m_renderers.emplace_back(m_images);
            ++used;
            const QPointF lag(travel.x() * (1 - first->parallax.x()), travel.y() * (1 - first->parallax.y()));
            renderer.setOptions(options);
            renderer.show(m_scenery.project, run.level().id);
            painter.setCompositionMode(compositionOf(first->blend));
            renderer.draw(painter, {m_projection.cell, m_projection.origin + lag.toPoint()}, screen, gameTimeMs(run));
            painter.setCompositionMode(compositionOf(Blend::Normal));
        }
        first = last;
    }
    return used;
}

QRect GamePainter::boxAt(const Run& run, Point position) const
{
    const QSize tile = run.level().lattice().boxSize();
    const QPoint corner =
        toQt(pixelOf(run.game().world()[run.state().level()], position)) - QPoint(tile.width() / 2, tile.height() / 2);
    return {m_projection.origin + corner * m_scale, tile * m_scale};
}

void GamePainter::paintSprite(QPainter& painter, const Run& run, const Sprite& sprite, const QRect& box, bool running)
{
    const QImage frame = m_images.frame(run.game().project(), sprite, running ? sprite.frameAt(gameTimeMs(run)) : 0);
    painter.drawImage(sprite.size ? areaIn(box, sprite) : figureIn(box).translated(sprite.offset * m_scale), frame);
}

QRect GamePainter::areaIn(const QRect& box, const Sprite& sprite) const
{
    const QRect area = areaOfSprite(sprite, m_projection.lattice);
    return {box.topLeft() + area.topLeft() * m_scale, area.size() * m_scale};
}

QRect GamePainter::figureIn(const QRect& box) const
{
    if (m_projection.lattice.isSquare())
        return box;
    // His feet are a little below the middle of the cell.
    const QSize size = m_projection.lattice.figureSize() * m_scale;
    const int below = m_projection.lattice.tiling().isDiamond() ? size.height() / 8 : size.height() / 3;
    return {box.center() + QPoint(1 - size.width() / 2, below - size.height()), size};
}

void GamePainter::paintHero(QPainter& painter, const Run& run)
{
    const Hero& hero = run.state().hero;
    const Project& project = run.game().project();
    const Movement movement = run.level().settings.movement;
    if (movement == Movement::Fly)
        return;
    const QRect box = boxAt(run, m_projection.lattice.isSquare()
                                     ? feetOf(run.game().world(), run.state()) - Point{0, unitsPerCell / 2}
                                     : hero.position);
    const bool idles = !hero.moving && hero.facing == Pose::Down && project.hero.front();
    const Sprite* sprite = spriteOfPose(project, project.hero, idles ? Pose::Idle : hero.facing);
    if (sprite && !m_images.frame(project, *sprite, 0).isNull())
        paintSprite(painter, run, *sprite, box, hero.moving || idles);
    else
        painter.drawImage(figureIn(box), standInHero(hero.facing, hero.moving, gameTimeMs(run)));
}

void GamePainter::paintMobs(QPainter& painter, const Run& run, const QRect& screen, const RenderOptions& options)
{
    const Project& project = run.game().project();
    const LevelView& view = run.game().view(run.state().level());
    for (const Mob& mob : run.state().mobs) {
        const QRect box = boxAt(run, mob.position);
        const MobHome& home = run.game().world()[run.state().level()].mobs[mob.home];
        const PlaySource source = run.game().compiled()->levels[run.state().level()].sources[home.source];
        if (const MapObject* object = view.object(source.object)) {
            const Sprite* sprite = project.sprites.find(object->sprite);
            QRectF place(QPointF(), sprite ? object->size * m_scale : QSizeF(box.size()) * 0.75);
            place.moveCenter(QRectF(box).center());
            if (sprite && !m_projection.lattice.isSquare())
                place.moveBottom(figureIn(box).bottom());
            if (sprite)
                painter.drawImage(
                    place, flipped(m_images.frame(project, *sprite, sprite->frameAt(gameTimeMs(run))), object->flips));
            else
                painter.fillRect(place, home.harmful ? errorColor : arrivalColor);
            continue;
        }
        const Tile* tile = tileOf(run.game(), run.state().level(), source);
        if (!tile || !screen.intersects(box.adjusted(-box.width(), -box.height(), box.width(), box.height())))
            continue;
        const Sprite* sprite = spriteOfPose(project, tile->poses, poseOf(mob));
        sprite = sprite ? sprite : project.sprites.find(baseSprite(*tile));
        if (sprite && !options.keyColors && !m_images.frame(project, *sprite, 0).isNull())
            paintSprite(painter, run, *sprite, box, true);
        else
            painter.drawImage(box, swatchImage(swatchColor(tile->keys), {}, box.size(), m_projection.lattice));
    }
}

void GamePainter::paint(QPainter& painter, const QRect& screen, const Run& run, RenderOptions options,
                        const PlayOverlays& overlays)
{
    const GameState& state = run.state();
    const LevelView& view = run.game().view(state.level());
    const LevelSettings& settings = view.level().settings;
    m_scale = double(screen.width()) / settings.viewport.width();
    m_projection = Projection::of(view.level().lattice(), m_scale,
                                  screen.topLeft() - toQt(cameraOf(run.game().world(), state)) * m_scale);
    painter.save();
    painter.setClipRect(screen);
    painter.fillRect(screen, QColor(settings.background.value_or(qRgb(0, 0, 0))));
    options.withoutMobs = state.withMobs;
    renewScenery(run);
    paintNeighbours(painter, screen, run, options);
    const std::size_t used = paintLayers(painter, screen, run, options, false, 0);
    paintProps(painter, screen, run, options);
    paintMobs(painter, run, screen, options);
    paintHero(painter, run);
    paintLayers(painter, screen, run, options, true, used);
    // An object that takes part in play and has no sprite would not be seen at all.
    for (const ObjectMark& mark : m_sceneryView->objectMarks())
        if (const QRect box = m_projection.pixelsOf(rectOf(mark.centre));
            screen.intersects(box) && !iconOfUnseen(mark).isEmpty() && !view.object(mark.object)->sprite)
            icon(iconOfUnseen(mark), Qt::white).paint(&painter, box);

    Overlays marks(painter, m_projection, screen, view);
    if (overlays.solid)
        marks.passage();
    if (overlays.patrols) {
        const QRegion patrolled = regionWhere(marks.cells().adjusted(-1, -1, 1, 1),
                                              [&](Cell cell) { return view.hasRole(cell, Role::Patrol); });
        marks.shade(patrolled, QColor(255, 130, 200, 70));
        marks.outline(patrolled, QColor(255, 130, 200), Qt::DotLine);
    }
    if (overlays.doors)
        marks.doors({}, marks.cells());
    if (overlays.heroBox && !m_projection.lattice.isSquare()) {
        marks.outline(rectOf(toQt(state.hero.cell())), startColor);
    } else if (overlays.heroBox) {
        const Box box = obstaclesOf(run.game().world(), state).hull.at(state.hero.position);
        marks.path(QPolygon(QRect(toQt(box.corner), toQt(box.end())), true), startColor);
    }
    painter.restore();
}

} // namespace tilestride
