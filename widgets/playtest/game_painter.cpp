#include "widgets/playtest/game_painter.h"
#include "core/base/regions.h"
#include "core/model/generated_sprites.h"
#include "core/runtime/collision.h"
#include "core/runtime/mobs.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/theme.h"
#include "widgets/overlays/overlays.h"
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

} // namespace

GamePainter::GamePainter(SheetImages& images) : m_images(images) {}

const Project& GamePainter::sceneryOf(const Run& run)
{
    if (m_source == run.game().project() && m_collected == run.state().collected)
        return m_scenery;
    m_scenery = m_source = run.game().project();
    m_collected = run.state().collected;
    for (const auto& [level, cell] : m_collected) {
        for (int layer = 0; m_source.levels.find(level) && layer < run.game().view(level).layerCount(); ++layer) {
            const LevelView& view = run.game().view(level);
            if (const Tile* tile = view.tileAt(layer, cell); tile && tile->role == Role::Pickup)
                findLayer(m_scenery.levels.edit(level).layers, view.layers()[layer].id)->tiles()->cells.set(cell, {});
        }
    }
    for (const Place& place : m_collected) {
        if (!m_source.levels.find(place.level))
            continue;
        for (const ObjectMark& mark : run.game().view(place.level).objectMarks())
            if (mark.role == Role::Pickup && mark.centre == place.cell)
                forEachLayer(m_scenery.levels.edit(place.level).layers, [&](Layer& layer) {
                    if (layer.objects())
                        layer.objects()->objects.remove(mark.object);
                });
    }
    return m_scenery;
}

std::size_t GamePainter::paintLayers(QPainter& painter, const QRect& screen, const Run& run, RenderOptions options,
                                     bool aboveHero, std::size_t used)
{
    const Layers& layers = run.game().view(run.state().level).allLayers();
    const QPointF camera = run.game().camera(run.state()) * m_scale;
    for (auto first = layers.begin(); first != layers.end();) {
        const auto last = std::find_if(first, layers.end(), [&](const Layer& layer) {
            return layer.parallax != first->parallax || layer.aboveHero != first->aboveHero;
        });
        if (first->aboveHero == aboveHero) {
            options.hidden.clear();
            for (auto other = layers.begin(); other != layers.end(); ++other)
                if (other < first || other >= last)
                    options.hidden.insert(other->id);
            Renderer& renderer = used < m_renderers.size() ? m_renderers[used] : m_renderers.emplace_back(m_images);
            ++used;
            const QPointF lag(camera.x() * (1 - first->parallax.x()), camera.y() * (1 - first->parallax.y()));
            renderer.setOptions(options);
            renderer.show(sceneryOf(run), run.state().level);
            renderer.draw(painter, {m_projection.cell, m_projection.origin + lag.toPoint()}, screen, gameTimeMs(run));
        }
        first = last;
    }
    return used;
}

QRect GamePainter::boxAt(const Run& run, QPoint position) const
{
    const QSize tile = run.game().view(run.state().level).level().settings.tileSize;
    const QPoint corner = run.game().pixelOf(run.state().level, position) - QPoint(tile.width() / 2, tile.height() / 2);
    return {m_projection.origin + corner * m_scale, tile * m_scale};
}

void GamePainter::paintSprite(QPainter& painter, const Run& run, const Sprite& sprite, const QRect& box, bool running)
{
    const QImage frame = m_images.frame(run.game().project(), sprite, running ? sprite.frameAt(gameTimeMs(run)) : 0);
    painter.drawImage(QRect(box.topLeft() + sprite.offset * m_scale, sprite.size ? *sprite.size * m_scale : box.size()),
                      frame);
}

void GamePainter::paintHero(QPainter& painter, const Run& run)
{
    const Hero& hero = run.state().hero;
    const Project& project = run.game().project();
    const Movement movement = run.game().view(run.state().level).level().settings.movement;
    if (movement == Movement::Fly)
        return;
    // Seen from the side, his feet are on the bottom of his box.
    const QRect box =
        boxAt(run, hero.position - QPoint(0, movement == Movement::Platformer ? unitsPerCell / 2 - heroHalfSide : 0));
    const bool idles = !hero.moving && hero.facing == Pose::Down && project.hero.front();
    const Sprite* sprite = spriteOfPose(project, project.hero, idles ? Pose::Idle : hero.facing);
    if (sprite && !m_images.frame(project, *sprite, 0).isNull())
        paintSprite(painter, run, *sprite, box, hero.moving || idles);
    else
        painter.drawImage(box, standInHero(hero.facing, hero.moving, gameTimeMs(run)));
}

void GamePainter::paintMobs(QPainter& painter, const Run& run, const QRect& screen, const RenderOptions& options)
{
    const Project& project = run.game().project();
    const LevelView& view = run.game().view(run.state().level);
    for (const Mob& mob : run.state().mobs) {
        const QRect box = boxAt(run, mob.position);
        if (const MapObject* object = view.object(mob.object)) {
            const Sprite* sprite = project.sprites.find(object->sprite);
            QRectF place(QPointF(), sprite ? object->size * m_scale : QSizeF(box.size()) * 0.75);
            place.moveCenter(QRectF(box).center());
            if (sprite)
                painter.drawImage(
                    place, flipped(m_images.frame(project, *sprite, sprite->frameAt(gameTimeMs(run))), object->flips));
            else
                painter.fillRect(place, mob.harmful ? errorColor : arrivalColor);
            continue;
        }
        const Tile* tile = view.tileAt(mob.layer, mob.home);
        if (!tile || !screen.intersects(box.adjusted(-box.width(), -box.height(), box.width(), box.height())))
            continue;
        const Sprite* sprite = spriteOfPose(project, tile->poses, poseOf(mob));
        sprite = sprite ? sprite : project.sprites.find(baseSprite(*tile));
        if (sprite && !options.keyColors && !m_images.frame(project, *sprite, 0).isNull())
            paintSprite(painter, run, *sprite, box, true);
        else
            painter.drawImage(box, swatchImage(swatchColor(tile->keys), {}, box.size()));
    }
}

void GamePainter::paint(QPainter& painter, const QRect& screen, const Run& run, RenderOptions options,
                        const PlayOverlays& overlays)
{
    const GameState& state = run.state();
    const LevelView& view = run.game().view(state.level);
    const LevelSettings& settings = view.level().settings;
    m_scale = double(screen.width()) / settings.viewport.width();
    m_projection = {QSizeF(settings.tileSize) * m_scale, screen.topLeft() - run.game().camera(state) * m_scale};
    painter.save();
    painter.setClipRect(screen);
    painter.fillRect(screen, QColor(settings.background.value_or(qRgb(0, 0, 0))));
    options.withoutMobs = state.withMobs;
    const std::size_t used = paintLayers(painter, screen, run, options, false, 0);
    paintMobs(painter, run, screen, options);
    paintHero(painter, run);
    paintLayers(painter, screen, run, options, true, used);
    // An object that takes part in play and has no sprite would not be seen at all.
    for (const ObjectMark& mark : view.objectMarks()) {
        const bool toBeFound = mark.role == Role::Goal || (mark.role == Role::Pickup &&
                                                           !state.collected.contains(Place{state.level, mark.centre}));
        if (const QRect box = m_projection.pixelsOf(rectOf(mark.centre));
            toBeFound && screen.intersects(box) && !view.object(mark.object)->sprite)
            icon(mark.role == Role::Goal ? "start" : "dot", Qt::white).paint(&painter, box);
    }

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
        marks.doors();
    if (overlays.heroBox)
        marks.path(
            QPolygon(QRect(state.hero.position - QPoint(heroHalfSide, heroHalfSide), QSize(2, 2) * heroHalfSide), true),
            startColor);
    painter.restore();
}

} // namespace tilestride
