-- A whole game on the Tilestride runtime, with LÖVE.
--
--   love . FOLDER              plays from the start
--   love . FOLDER LEVEL X Y    plays from a cell
--   love . FOLDER REPLAY       winds through a replay
--
-- With no FOLDER it plays the folder "game" beside this file, also from inside a .love file.
-- Arrows move, Space jumps, Shift dashes, F2 saves the run as run.replay, and Esc quits.
local tilestride = require("tilestride")

local buttonsOfKeys = { left = "left", right = "right", up = "up", down = "down", space = "jump", lshift = "dash" }
local game, atlas, quad, replays
local owed = 0 -- The game ticks sixty times a second, however often the screen is drawn.

local function readFile(path)
    local file = assert(io.open(path, "rb"))
    local bytes = file:read("*a")
    file:close()
    return bytes
end

function love.errorhandler(message)
    io.stderr:write(tostring(message), "\n")
    return function() return 1 end
end

function love.load(arguments)
    local folder = arguments[1]
    local function read(name)
        return folder and readFile(folder .. "/" .. name) or love.filesystem.read("game/" .. name)
    end
    game = tilestride.open(read)
    replays = #arguments == 2
    if replays then
        game:parseReplay(readFile(arguments[2]))
    elseif #arguments == 4 then
        game:start(arguments[2], tonumber(arguments[3]), tonumber(arguments[4]))
    end
    love.window.setMode(game:state().viewWidth, game:state().viewHeight, { resizable = true })
    atlas = love.graphics.newImage(love.filesystem.newFileData(read(game.atlas), game.atlas))
    atlas:setFilter("nearest")
    quad = love.graphics.newQuad(0, 0, 1, 1, atlas:getDimensions())
    io.stdout:setvbuf("line")
end

local function heldButtons()
    local buttons = 0
    for key, name in pairs(buttonsOfKeys) do
        buttons = buttons + (love.keyboard.isDown(key) and tilestride.buttons[name] or 0)
    end
    return buttons
end

function love.update(seconds)
    owed = replays and 60 or math.min(owed + seconds * tilestride.ticksPerSecond, 10)
    while owed >= 1 do
        if replays and not game:replayButtons() then
            return love.event.quit()
        end
        for _, event in ipairs(game:tick(replays and game:replayButtons() or heldButtons())) do
            if event.kind == "itemChanged" then -- This is where a game plays its sounds.
                print(("%+d %s"):format(event.amount, event.name))
            elseif event.kind == "enteredLevel" then
                print("entered " .. event.name)
            end
        end
        owed = owed - 1
    end
end

function love.draw()
    local state = game:state()
    local function part(shift) return bit.band(bit.rshift(state.background, shift), 255) / 255 end
    love.graphics.clear(part(16), part(8), part(0))
    love.graphics.scale(math.min(love.graphics.getWidth() / state.viewWidth, love.graphics.getHeight() / state.viewHeight))
    game:eachSprite(function(sprite)
        quad:setViewport(sprite.atlasX, sprite.atlasY, sprite.width, sprite.height)
        love.graphics.setColor(1, 1, 1, sprite.alpha / 255)
        love.graphics.draw(atlas, quad, sprite.x, sprite.y)
    end)
    love.graphics.setColor(1, 1, 1)
    for line, item in ipairs(game:carried()) do
        love.graphics.print(item.name .. " x" .. item.count, 8, 16 * line - 8)
    end
    love.graphics.print(state.finished ~= 0 and "The end" or game:words(), 8, state.viewHeight - 24)
end

function love.keypressed(key)
    if key == "escape" then
        love.event.quit()
    elseif key == "f2" then
        love.filesystem.write("run.replay", game:replayText())
        print("saved " .. love.filesystem.getSaveDirectory() .. "/run.replay")
    end
end

function love.quit()
    local state = game:state()
    print(("%s in %s at %d,%d, camera %d,%d, %d ticks, %d deaths"):format(
        state.finished ~= 0 and "finished" or "stopped", game:levelName(state.level),
        state.cellX, state.cellY, state.cameraX, state.cameraY, tonumber(state.tick), state.deaths))
    for _, item in ipairs(game:carried()) do
        print(("carries %d %s"):format(item.count, item.name))
    end
end
