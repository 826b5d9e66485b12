#include "core/runtime/game.h"

#include "core/runtime/mobs.h"
#include "core/runtime/movement.h"

namespace tilestride {
namespace {

int cameraAlong(CameraMode mode, int hero, int viewport, int level)
{
    if (level < viewport)
        return -((viewport - level) / 2);
    const int wanted = mode == CameraMode::Screens ? floorDiv(hero, viewport) * viewport : hero - viewport / 2;
    return std::clamp(wanted, 0, level - viewport);
}

Cell clampedTo(const QRect& bounds, Cell cell)
{
    return {std::clamp(cell.x(), 0, bounds.right()), std::clamp(cell.y(), 0, bounds.bottom())};
}

} // namespace

Game::Game(Project project) : m_project(std::move(project)) {}

const LevelView& Game::view(LevelId level) const
{
    return m_views.try_emplace(level, m_project, level).first->second;
}

void Game::enter(GameState& state, LevelId level, std::optional<Cell> cell) const
{
    if (state.withMobs && level != state.level)
        state.mobs = spawnMobs(view(level));
    state.level = level;
    state.entered = clampedTo(view(level).level().bounds(), cell ? *cell : view(level).playStart());
    state.hero = {.position = middleOf(state.entered), .facing = state.hero.facing};
    state.safeUntil = state.tick + ticksPerSecond;
}

void Game::die(GameState& state) const
{
    state.happening = Happening::Died;
    ++state.deaths;
    enter(state, state.level, state.entered);
}

GameState Game::begin(LevelId level, std::optional<Cell> cell, bool withMobs) const
{
    GameState state{.withMobs = withMobs};
    enter(state, level, cell);
    return state;
}

GameState Game::carriedOver(GameState state) const
{
    const LevelView& here = view(state.level);
    const QRect bounds = here.level().bounds();
    state.entered = clampedTo(bounds, state.entered);
    const Cell cell = state.hero.cell();
    if (cell.x() > bounds.right() || cell.y() > bounds.bottom())
        state.hero = {.position = middleOf(clampedTo(bounds, cell))};
    if (state.withMobs)
        state.mobs = spawnMobs(here, state.mobs);
    return state;
}

void Game::touch(GameState& state, Cell cell, bool ghost) const
{
    const LevelView& here = view(state.level);
    state.touched = cell;
    if (const Exit* exit = here.exitAt(cell)) {
        const bool leads = m_project.levels.find(exit->level) != nullptr;
        state.happening = leads ? Happening::PassedDoor : Happening::BrokenDoor;
        if (leads)
            enter(state, exit->level, exit->entry);
    } else if (ghost) {
        return;
    } else if (here.passageAt(cell) == Passage::Hazard || cell.y() > here.level().size.height()) {
        die(state);
    } else if (here.hasRole(cell, Role::Goal)) {
        state.happening = Happening::Finished;
        state.hero = {.position = middleOf(cell)};
    } else if (here.hasRole(cell, Role::Pickup) && !state.collected.contains(Place{state.level, cell})) {
        state.collected.push_back({state.level, cell});
    }
}

GameState Game::tick(GameState state, Input input) const
{
    if (state.happening == Happening::Finished)
        return state;
    const LevelView& here = view(state.level);
    const bool ghost = input & ButtonNoClip;
    Cell cell = state.hero.cell();
    moveHero(state.hero, here, input);
    for (Mob& mob : state.mobs)
        moveMob(mob, here, state.tick);
    ++state.tick;
    state.happening = Happening::Nothing;
    if (here.level().settings.movement == Movement::Fly)
        return state;

    // Only entering a cell has an effect, so an exit that the hero arrives on is quiet until he has left it. He moves
    // across and then up or down, and enters every cell on that way.
    for (const Cell end = state.hero.cell(); cell != end && state.happening == Happening::Nothing;) {
        const QPoint left = end - cell;
        cell += left.x() != 0 ? Cell(left.x() < 0 ? -1 : 1, 0) : Cell(0, left.y() < 0 ? -1 : 1);
        touch(state, cell, ghost);
    }
    const auto catches = [&](const Mob& mob) { return catchesHero(mob, state.hero); };
    if (!ghost && state.happening == Happening::Nothing && state.tick >= state.safeUntil &&
        std::ranges::any_of(state.mobs, catches))
        die(state);
    return state;
}

GameState Game::walkOneCell(GameState state, Button direction) const
{
    const Cell from = state.hero.cell();
    do {
        state = tick(state, direction);
    } while (state.happening == Happening::Nothing && state.hero.moving && state.hero.cell() == from);
    state.hero = {.position = middleOf(state.hero.cell()), .facing = state.hero.facing};
    return state;
}

QPoint Game::pixelOf(LevelId level, QPoint position) const
{
    const QSize tile = view(level).level().settings.tileSize;
    const auto pixel = [](qint64 units, int side) {
        return static_cast<int>(floorDiv<qint64>(units * side, unitsPerCell));
    };
    return {pixel(position.x(), tile.width()), pixel(position.y(), tile.height())};
}

QPoint Game::camera(const GameState& state) const
{
    const Level& level = view(state.level).level();
    const LevelSettings& settings = level.settings;
    const QPoint hero = pixelOf(state.level, state.hero.position);
    return {cameraAlong(settings.camera, hero.x(), settings.viewport.width(),
                        level.size.width() * settings.tileSize.width()),
            cameraAlong(settings.camera, hero.y(), settings.viewport.height(),
                        level.size.height() * settings.tileSize.height())};
}

} // namespace tilestride
