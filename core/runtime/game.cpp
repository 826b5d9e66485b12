#include "core/runtime/game.h"

#include "core/runtime/collision.h"
#include "core/runtime/movement.h"

namespace tilestride {
namespace {

int cameraAlong(int hero, int viewport, int level)
{
    return level < viewport ? -((viewport - level) / 2) : std::clamp(hero - viewport / 2, 0, level - viewport);
}

} // namespace

Game::Game(Project project) : m_project(std::move(project)) {}

const LevelView& Game::view(LevelId level) const
{
    return m_views.try_emplace(level, m_project, level).first->second;
}

void Game::enter(GameState& state, LevelId level, std::optional<Cell> cell) const
{
    const QRect bounds = view(level).level().bounds();
    const Cell wanted = cell ? *cell : view(level).playStart();
    state.level = level;
    state.entered = {std::clamp(wanted.x(), 0, bounds.right()), std::clamp(wanted.y(), 0, bounds.bottom())};
    state.hero = {.position = middleOf(state.entered), .facing = state.hero.facing};
}

GameState Game::begin(LevelId level, std::optional<Cell> cell) const
{
    GameState state;
    enter(state, level, cell);
    return state;
}

GameState Game::tick(GameState state, Input input) const
{
    const LevelView& here = view(state.level);
    const Movement movement = here.level().settings.movement;
    const Cell before = state.hero.cell();
    moveHero(state.hero, here, movement, input);
    ++state.tick;
    state.happening = Happening::Nothing;

    // Only entering a cell has an effect, so an exit that the hero arrives on is quiet until he has left it.
    const Cell cell = state.hero.cell();
    if (cell == before || movement == Movement::Fly)
        return state;
    if (const Exit* exit = here.exitAt(cell)) {
        const bool leads = m_project.levels.find(exit->level) != nullptr;
        state.happening = leads ? Happening::PassedDoor : Happening::BrokenDoor;
        if (leads)
            enter(state, exit->level, exit->entry);
    } else if (here.passageAt(cell) == Passage::Hazard || cell.y() > here.level().size.height()) {
        state.happening = Happening::Died;
        enter(state, state.level, state.entered);
    }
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

QPoint Game::heroPixel(const GameState& state) const
{
    const QSize tile = view(state.level).level().settings.tileSize;
    const auto pixel = [](qint64 units, int side) { return static_cast<int>(floorDiv<qint64>(units * side, unitsPerCell)); };
    return {pixel(state.hero.position.x(), tile.width()), pixel(state.hero.position.y(), tile.height())};
}

QPoint Game::camera(const GameState& state) const
{
    const Level& level = view(state.level).level();
    const QSize tile = level.settings.tileSize;
    const QSize viewport = level.settings.viewport;
    const QPoint hero = heroPixel(state);
    return {cameraAlong(hero.x(), viewport.width(), level.size.width() * tile.width()),
            cameraAlong(hero.y(), viewport.height(), level.size.height() * tile.height())};
}

} // namespace tilestride
