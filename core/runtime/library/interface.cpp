#include "../sights.h"
#include "../tick.h"
#include "disk.h"
#include "events.h"
#include "frame.h"
#include "recording.h"

using namespace tilestride;
using namespace tilestride::library;

struct TilestrideGame {
    /// One run, from its start.
    struct Play {
        World world;
        std::vector<bool> switched;
        GameState state;
        Recording recording;
        std::vector<std::uint8_t> toReplay;
        std::vector<TilestrideEvent> events;
    };

    GameFolder folder;
    std::unique_ptr<Play> play;
    std::vector<TilestrideSprite> sprites;
    std::string replay;
};

namespace {

static_assert(int{TilestrideTicksPerSecond} == ticksPerSecond && int{TilestrideUnitsPerCell} == unitsPerCell);
static_assert(int{TilestrideLeft} == ButtonLeft && int{TilestrideRight} == ButtonRight &&
              int{TilestrideUp} == ButtonUp && int{TilestrideDown} == ButtonDown && int{TilestrideJump} == ButtonJump &&
              int{TilestrideNoClip} == ButtonNoClip && int{TilestrideDash} == ButtonDash);
static_assert(TilestrideFacesDown == static_cast<int>(Pose::Down) && TilestrideFacesUp == static_cast<int>(Pose::Up) &&
              TilestrideFacesLeft == static_cast<int>(Pose::Left) &&
              TilestrideFacesRight == static_cast<int>(Pose::Right));

/// It takes no memory to set, so that it can say that there is none.
thread_local std::array<char, 2048> lastError;

int32_t failed(TilestrideStatus status, std::string_view message)
{
    std::size_t length = std::min(message.size(), lastError.size() - 1);
    while (length < message.size() && length > 0 && (message[length] & 0xc0) == 0x80) // It ends between two letters.
        --length;
    lastError[message.copy(lastError.data(), length)] = '\0';
    return status;
}

/// No exception crosses into C.
template <typename Call>
int32_t guarded(std::initializer_list<const void*> needed, const Call& call)
{
    if (std::ranges::count(needed, nullptr) > 0)
        return failed(TilestrideMisuse, "a pointer that is needed is null");
    try {
        call();
        return TilestrideOk;
    } catch (const Failure& failure) {
        return failed(failure.status, failure.what());
    } catch (const std::bad_alloc&) {
        return failed(TilestrideOutOfMemory, "there is not enough memory");
    } catch (const std::exception& other) { // Such as a path that the system cannot spell.
        return failed(TilestrideMisuse, other.what());
    }
}

/// The recording's inputs are what is then to be replayed.
void begin(TilestrideGame& game, Recording recording)
{
    ItemNames names = game.folder.items;
    Amounts items;
    for (const auto& [name, count] : recording.items)
        items.push_back({names.numberOf(name), count});
    auto play = std::make_unique<TilestrideGame::Play>(TilestrideGame::Play{World(game.folder.compiled, names.all())});
    play->switched = switchedItems(play->world);
    recording.start.cell = play->world[recording.start.level].clamped(recording.start.cell);
    play->state = beginPlay(play->world, recording.start, recording.withMobs, items);
    play->toReplay = std::exchange(recording.inputs, {});
    play->recording = std::move(recording);
    game.play = std::move(play);
}

TilestrideGame* opened(int32_t version, const std::function<std::string(const std::string&)>& read,
                       const std::string& prefix)
{
    if (version != TILESTRIDE_INTERFACE)
        throw Failure(TilestrideWrongVersion, "the program was written for version " + std::to_string(version) +
                                                  " of the interface, and this library has version " +
                                                  std::to_string(TILESTRIDE_INTERFACE));
    auto game = std::make_unique<TilestrideGame>(TilestrideGame{readGameFolder(read, prefix)});
    begin(*game, {{game->folder.start, game->folder.compiled[game->folder.start]->start}});
    return game.release();
}

std::string runSoFar(const TilestrideGame& game)
{
    const TilestrideGame::Play& play = *game.play;
    return replayText(game.folder, play.recording, play.state.tick <= Recording::mostTicks ? &play.state : nullptr);
}

bool hasLevel(const TilestrideGame* game, int32_t level)
{
    return level >= 0 && level < tilestrideLevelCount(game);
}

bool hasItem(const TilestrideGame* game, int32_t item)
{
    return item >= 0 && item < tilestrideItemCount(game);
}

} // namespace

int32_t tilestrideInterface()
{
    return TILESTRIDE_INTERFACE;
}

const char* tilestrideError()
{
    return lastError.data();
}

int32_t tilestrideOpen(int32_t version, const char* folder, TilestrideGame** game)
{
    return guarded({folder, game}, [&] {
        const std::string_view name = folder;
        const std::string prefix = std::string(name) + (name.empty() || name.ends_with('/') ? "" : "/");
        *game = opened(
            version, [&](const std::string& file) { return readBytes(prefix + file); }, prefix);
    });
}

int32_t tilestrideOpenWith(int32_t version, TilestrideReader reader, void* context, TilestrideGame** game)
{
    const auto read = [&](const std::string& file) {
        int64_t size = -1;
        const char* bytes = reader(context, file.c_str(), &size);
        if (!bytes || size < 0)
            throw Failure(TilestrideFileError, file + ": it could not be read");
        return std::string(bytes, static_cast<std::size_t>(size));
    };
    return guarded({reader ? game : nullptr}, [&] { *game = opened(version, read, {}); });
}

void tilestrideClose(TilestrideGame* game)
{
    delete game;
}

const char* tilestrideAtlas(const TilestrideGame* game)
{
    return game ? game->folder.atlas.c_str() : "";
}

int32_t tilestrideLevelCount(const TilestrideGame* game)
{
    return game ? static_cast<int32_t>(game->folder.levels.size()) : 0;
}

const char* tilestrideLevelName(const TilestrideGame* game, int32_t level)
{
    return hasLevel(game, level) ? game->folder.levels[level].name.c_str() : "";
}

const char* tilestrideLevelFile(const TilestrideGame* game, int32_t level)
{
    return hasLevel(game, level) ? game->folder.levels[level].file.c_str() : "";
}

int32_t tilestrideItemCount(const TilestrideGame* game)
{
    return game ? static_cast<int32_t>(game->play->world.itemNames().size()) : 0;
}

const char* tilestrideItemName(const TilestrideGame* game, int32_t item)
{
    return hasItem(game, item) ? game->play->world.itemNames()[item].c_str() : "";
}

int32_t tilestrideCarried(const TilestrideGame* game, int32_t item)
{
    return hasItem(game, item) ? game->play->state.ledger.items[item] : 0;
}

int32_t tilestrideStart(TilestrideGame* game, const char* level, int32_t cellX, int32_t cellY, int32_t withMobs)
{
    return guarded({game}, [&] {
        const int index = level && *level ? game->folder.levelNamed(level) : game->folder.start;
        const CompiledLevel& compiled = *game->folder.compiled[index];
        const Point cell = cellX < 0 ? compiled.start : Point{cellX, cellY};
        if (!compiled.contains(cell))
            throw Failure(TilestrideMisuse, "the cell lies outside \"" + game->folder.levels[index].name + '"');
        begin(*game, {{index, cell}, withMobs != 0});
    });
}

int32_t tilestrideTick(TilestrideGame* game, uint32_t buttons)
{
    return guarded({game}, [&] {
        if (buttons >= 2 * TilestrideDash)
            throw Failure(TilestrideMisuse, "there are no such buttons");
        TilestrideGame::Play& play = *game->play;
        if (play.state.isFinished())
            return play.events.clear();
        GameState next = play.state;
        std::vector<Port> steps;
        tick(play.world, next, buttons, {{.ghost = (buttons & ButtonNoClip) != 0}, decksOf(play.world, next), &steps});
        std::vector<TilestrideEvent> events = eventsBetween(game->folder, play.world, play.state, next, steps);
        if (next.tick <= Recording::mostTicks)
            play.recording.inputs.push_back(static_cast<std::uint8_t>(buttons));
        play.events = std::move(events);
        play.state = std::move(next);
    });
}

int32_t tilestrideState(const TilestrideGame* game, TilestrideState* state)
{
    return guarded({game, state}, [&] {
        const GameState& now = game->play->state;
        const CompiledLevel& level = game->play->world[now.level()];
        const Point hero = pixelOf(level, now.hero.position);
        const Point camera = cameraOf(game->play->world, now);
        *state = {.tick = now.tick,
                  .level = now.level(),
                  .cellX = now.hero.cell().x,
                  .cellY = now.hero.cell().y,
                  .heroX = hero.x,
                  .heroY = hero.y,
                  .exactX = now.hero.position.x,
                  .exactY = now.hero.position.y,
                  .facing = static_cast<int32_t>(now.hero.facing),
                  .moving = now.hero.moving,
                  .grounded = now.hero.grounded,
                  .climbing = now.hero.climbing,
                  .cameraX = camera.x,
                  .cameraY = camera.y,
                  .viewWidth = level.viewport.x,
                  .viewHeight = level.viewport.y,
                  .background = game->folder.levels[now.level()].scene.background,
                  .deaths = now.deaths,
                  .finished = now.isFinished()};
    });
}

int32_t tilestrideEvents(const TilestrideGame* game, const TilestrideEvent** events, int32_t* count)
{
    return guarded({game, events, count}, [&] {
        *events = game->play->events.data();
        *count = static_cast<int32_t>(game->play->events.size());
    });
}

int32_t tilestrideSprites(TilestrideGame* game, const TilestrideSprite** sprites, int32_t* count)
{
    return guarded({game, sprites, count}, [&] {
        game->sprites = spritesOf(game->folder, game->play->world, game->play->state, game->play->switched);
        *sprites = game->sprites.data();
        *count = static_cast<int32_t>(game->sprites.size());
    });
}

const char* tilestrideWords(const TilestrideGame* game)
{
    // They are a whole string of the level, and so end in a null.
    const std::string_view words = game ? wordsFor(game->play->world, game->play->state) : std::string_view();
    return words.empty() ? "" : words.data();
}

int32_t tilestrideReadReplay(TilestrideGame* game, const char* path)
{
    return guarded({game, path}, [&] { begin(*game, parseReplay(game->folder, path, readBytes(path))); });
}

int32_t tilestrideParseReplay(TilestrideGame* game, const char* bytes, int64_t size)
{
    return guarded({game, bytes}, [&] {
        if (size < 0)
            throw Failure(TilestrideMisuse, "the size is negative");
        begin(*game, parseReplay(game->folder, "the replay", {bytes, static_cast<std::size_t>(size)}));
    });
}

int32_t tilestrideReplayButtons(const TilestrideGame* game)
{
    if (!game || game->play->state.isFinished() || game->play->state.tick >= std::ssize(game->play->toReplay))
        return -1;
    return game->play->toReplay[game->play->state.tick];
}

int32_t tilestrideWriteReplay(const TilestrideGame* game, const char* path)
{
    return guarded({game, path}, [&] { writeBytes(path, runSoFar(*game)); });
}

int32_t tilestrideReplayText(TilestrideGame* game, const char** text)
{
    return guarded({game, text}, [&] {
        game->replay = runSoFar(*game);
        *text = game->replay.c_str();
    });
}
