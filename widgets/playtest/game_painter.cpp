#include "widgets/playtest/game_painter.h"
#include "core/base/regions.h"
#include "core/render/deck.h"
#include "core/render/free_layer_painter.h"
#include "core/runtime/collision.h"
#include "core/runtime/sights.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/theme.h"
#include "widgets/overlays/overlays.h"
#include "widgets/playtest/figures.h"

namespace tilestride {
namespace {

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

/// Without sorting, the hero and what else moves lie between the layers under him and those above.
std::vector<DepthPass> passesInPlay(const Layers& layers, bool keyColors)
{
    if (isSortedByDepth(layers) && !keyColors)
        return depthPassesOf(layers);
    std::vector<DepthPass> passes;
    for (const Layer& layer : layers)
        passes.push_back(layer.aboveHero ? DepthPass::Over : DepthPass::Under);
    return passes;
}

} // namespace

GamePainter::GamePainter(SheetImages& images) : m_images(images), m_sorted(images), m_neighbours(images) {}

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

void GamePainter::paintFigures(QPainter& painter, const QRect& screen, const Run& run, RenderOptions options)
{
    for (const Prop& prop : m_scenery.props)
        if (prop.platform != none)
            paintPlatform(painter, run, prop,
                          prop.level == m_level
                              ? m_projection
                              : projectionBeside(m_projection, run.level(), run.game().level(prop.level)));
    const QTransform toScreen = m_projection.fromLevel();
    std::vector<Figure> figures = figuresOf(
        run, m_scenery, m_images, toScreen.inverted().mapRect(QRectF(screen)).toAlignedRect(), options.keyColors);
    const Layers& layers = m_sceneryView->allLayers();
    const std::vector<DepthPass> passes = passesInPlay(layers, options.keyColors);
    if (std::ranges::count(passes, DepthPass::Sorted) > 0) {
        for (std::size_t position = 0; position < layers.size(); ++position)
            if (passes[position] != DepthPass::Sorted)
                options.hidden.insert(layers[position].id);
        m_sorted.setOptions(options);
        m_sorted.show(m_scenery.project, run.level().id);
        return m_sorted.drawWithFigures(painter, m_projection, screen, gameTimeMs(run), std::move(figures));
    }
    for (const Figure& figure : figures) {
        const QRectF box = toScreen.mapRect(figure.box);
        painter.setOpacity(figure.opacity);
        painter.drawImage(QRect(box.topLeft().toPoint(), box.size().toSize()), figure.picture);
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
    paintDeck(painter, QRect(middle.x() - width / 2, middle.y(), width, qRound(projection.cell.height())),
              sprite ? m_images.frame(game.project(), *sprite, sprite->frameAt(gameTimeMs(run))) : QImage());
}

std::size_t GamePainter::paintLayers(QPainter& painter, const QRect& screen, const Run& run, RenderOptions options,
                                     DepthPass pass, std::size_t used)
{
    const Layers& layers = run.game().view(run.state().level()).allLayers();
    const LevelSettings& settings = run.level().settings;
    const QPointF camera = toQt(cameraOf(run.game().world(), run.state()));
    const QPointF halfView(settings.viewport.width() / 2.0, settings.viewport.height() / 2.0);
    const QPointF travel = (settings.parallaxOrigin ? camera + halfView - *settings.parallaxOrigin : camera) * m_scale;
    const std::vector<DepthPass> passes = passesInPlay(layers, options.keyColors);
    const auto passOf = [&](const Layer& layer) { return passes[&layer - layers.data()]; };
    for (auto first = layers.begin(); first != layers.end();) {
        // A layer that blends is drawn by itself, so that it mixes with all that is on the screen.
        const auto last = std::find_if(first + 1, layers.end(), [&](const Layer& layer) {
            return layer.parallax != first->parallax || passOf(layer) != passOf(*first) ||
                   layer.blend != Blend::Normal || first->blend != Blend::Normal;
        });
        if (passOf(*first) == pass) {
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
    const std::size_t used = paintLayers(painter, screen, run, options, DepthPass::Under, 0);
    paintFigures(painter, screen, run, options);
    paintLayers(painter, screen, run, options, DepthPass::Over, used);
    // An object that takes part in play and has no sprite would not be seen at all.
    for (const ObjectMark& mark : m_sceneryView->objectMarks())
        if (const QRect box = m_projection.pixelsOf(rectOf(mark.centre));
            screen.intersects(box) && !iconOfUnseen(mark).isEmpty() && !m_sceneryView->object(mark.object)->sprite)
            icon(iconOfUnseen(mark), Qt::white).paint(&painter, box);

    Overlays marks(painter, m_projection, screen, view);
    for (const ObjectMark& mark : m_sceneryView->objectMarks())
        if (mark.ofDuty != Passage::Unset && !m_sceneryView->object(mark.object)->sprite)
            forEachCell(mark.cells & marks.cells(), [&](Cell cell) {
                marks.passageOf(rectOf(cell), mark.covers(cell) ? mark.ofDuty : Passage::Unset);
            });
    for (const Door& door : view.level().doors)
        if (const MapObject* way = view.object({door.id.value}); way && !way->sprite)
            icon("door", Qt::white).paint(&painter, m_projection.pixelsOf(door.area));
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
