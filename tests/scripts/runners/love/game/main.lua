-- Sets the scene, and then loads the game. LÖVE's love.run calls the game's callbacks from there on.
local settings = require("driver-settings")
local timeline = require("driver-timeline")
local readerOf = require("driver-reader")

io.stdout:setvbuf("line")
require("driver-devices")
if settings.pico8 then require("driver-pico8") end
for _, name in ipairs { "bump", "lib.bump", "libs.bump" } do
  package.preload[name] = function() return require("driver-bump") end
end
for name, value in pairs(settings.values) do _G[name] = value end

local readPosition = readerOf(settings.y)
local up = settings.yUp and 1 or -1

-- A frame ends when it is shown. The next frame's key event then goes into LÖVE's own queue.
function love.graphics.present()
  if timeline.frame >= timeline.press - 1 then
    io.write(string.format("sample %d %.17g\n", timeline.frame, up * readPosition()))
  end
  timeline.frame = timeline.frame + 1
  if timeline.frame == timeline.press then love.event.push("keypressed", settings.key, settings.key, false) end
  if timeline.frame == timeline.release then love.event.push("keyreleased", settings.key, settings.key) end
  if timeline.frame == timeline.last then os.exit(0) end
end

require("host")
