-- The Tilestride runtime for LuaJIT, which LÖVE runs on. tilestride.h says what each part means.
local ffi = require("ffi")

ffi.cdef([[
typedef struct TilestrideGame TilestrideGame;
typedef struct {
    int64_t tick;
    int32_t level, cellX, cellY, heroX, heroY, exactX, exactY, facing, moving, grounded, climbing;
    int32_t cameraX, cameraY, viewWidth, viewHeight, background, deaths, finished;
} TilestrideState;
typedef struct { int32_t atlasX, atlasY, width, height, x, y, alpha, blend, kind; } TilestrideSprite;
typedef struct { const char *name, *object; int32_t kind, level, cellX, cellY, amount; } TilestrideEvent;
typedef const char* (*TilestrideReader)(void* context, const char* name, int64_t* size);

const char* tilestrideError(void);
int32_t tilestrideOpenWith(int32_t version, TilestrideReader reader, void* context, TilestrideGame** game);
void tilestrideClose(TilestrideGame* game);
const char* tilestrideAtlas(const TilestrideGame* game);
const char* tilestrideLevelName(const TilestrideGame* game, int32_t level);
const char* tilestrideLevelFile(const TilestrideGame* game, int32_t level);
int32_t tilestrideItemCount(const TilestrideGame* game);
const char* tilestrideItemName(const TilestrideGame* game, int32_t item);
int32_t tilestrideCarried(const TilestrideGame* game, int32_t item);
int32_t tilestrideStart(TilestrideGame* game, const char* level, int32_t cellX, int32_t cellY, int32_t withMobs);
int32_t tilestrideTick(TilestrideGame* game, uint32_t buttons);
int32_t tilestrideState(const TilestrideGame* game, TilestrideState* state);
int32_t tilestrideEvents(const TilestrideGame* game, const TilestrideEvent** events, int32_t* count);
int32_t tilestrideSprites(TilestrideGame* game, const TilestrideSprite** sprites, int32_t* count);
const char* tilestrideWords(const TilestrideGame* game);
int32_t tilestrideParseReplay(TilestrideGame* game, const char* bytes, int64_t size);
int32_t tilestrideReplayButtons(const TilestrideGame* game);
int32_t tilestrideReplayText(TilestrideGame* game, const char** text);
]])

local files = { Windows = "tilestride-runtime.dll", OSX = "libtilestride-runtime.1.dylib" }
local c = ffi.load(os.getenv("TILESTRIDE_RUNTIME") or files[ffi.os] or "libtilestride-runtime.so.1")

local tilestride = {
    interface = 1,
    ticksPerSecond = 60,
    buttons = { left = 1, right = 2, up = 4, down = 8, jump = 16, noClip = 32, dash = 64 },
}
local eventKinds = {
    [0] = "stepped", "took", "itemChanged", "pushed", "checkpoint", "jumped", "landed",
    "passedDoor", "brokenDoor", "died", "enteredLevel", "finished",
}
local Game = {}
Game.__index = Game

local function check(status)
    if status ~= 0 then
        error(ffi.string(c.tilestrideError()), 0)
    end
end

-- `read` gives the bytes of a file of the game folder, such as "game.json", or nil.
function tilestride.open(read)
    local bytes -- It keeps them from being collected.
    local reader = ffi.cast("TilestrideReader", function(_, name, size)
        local succeeded, result = pcall(read, ffi.string(name))
        bytes = succeeded and result or nil
        size[0] = bytes and #bytes or 0
        return bytes
    end)
    local handle = ffi.new("TilestrideGame*[1]")
    local status = c.tilestrideOpenWith(tilestride.interface, reader, nil, handle)
    reader:free()
    check(status)
    local game = ffi.gc(handle[0], c.tilestrideClose)
    return setmetatable({ handle = game, atlas = ffi.string(c.tilestrideAtlas(game)) }, Game)
end
jit.off(tilestride.open) -- Compiled code may not call C that calls back.

function Game:start(level, x, y, withMobs)
    check(c.tilestrideStart(self.handle, level, x or -1, y or -1, withMobs == false and 0 or 1))
end

-- Plays a sixtieth of a second, and gives what happened.
function Game:tick(buttons)
    check(c.tilestrideTick(self.handle, buttons))
    local raw, count = ffi.new("const TilestrideEvent*[1]"), ffi.new("int32_t[1]")
    check(c.tilestrideEvents(self.handle, raw, count))
    local events = {}
    for index = 1, count[0] do
        local event = raw[0][index - 1]
        events[index] = {
            kind = eventKinds[event.kind], name = ffi.string(event.name), object = ffi.string(event.object),
            level = event.level, cellX = event.cellX, cellY = event.cellY, amount = event.amount,
        }
    end
    return events
end

function Game:state()
    local state = ffi.new("TilestrideState")
    check(c.tilestrideState(self.handle, state))
    return state
end

-- Calls `draw` with each sprite, first to last. Do not keep them.
function Game:eachSprite(draw)
    local sprites, count = ffi.new("const TilestrideSprite*[1]"), ffi.new("int32_t[1]")
    check(c.tilestrideSprites(self.handle, sprites, count))
    for index = 0, count[0] - 1 do
        draw(sprites[0][index])
    end
end

function Game:levelName(level)
    return ffi.string(c.tilestrideLevelName(self.handle, level))
end

function Game:levelFile(level)
    return ffi.string(c.tilestrideLevelFile(self.handle, level))
end

-- A list of tables with a `name` and a `count`.
function Game:carried()
    local items = {}
    for item = 0, c.tilestrideItemCount(self.handle) - 1 do
        local count = c.tilestrideCarried(self.handle, item)
        if count > 0 then
            items[#items + 1] = { name = ffi.string(c.tilestrideItemName(self.handle, item)), count = count }
        end
    end
    return items
end

function Game:words()
    return ffi.string(c.tilestrideWords(self.handle))
end

function Game:parseReplay(text)
    check(c.tilestrideParseReplay(self.handle, text, #text))
end

-- Those of the replay's next tick, or nil once it is over.
function Game:replayButtons()
    local buttons = c.tilestrideReplayButtons(self.handle)
    return buttons >= 0 and buttons or nil
end

function Game:replayText()
    local text = ffi.new("const char*[1]")
    check(c.tilestrideReplayText(self.handle, text))
    return ffi.string(text[0])
end

return tilestride
