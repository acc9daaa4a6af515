-- Stands in for LÖVE: runs main.lua, and reports where it draws its square.
-- The argument is the number of pixels in one of the reader's units.
local scale = tonumber(arg[1])
local WIDTH, HEIGHT = 800, 600

local function upvalue(callback, wanted)
  for index = 1, debug.getinfo(callback, "u").nups do
    local name, value = debug.getupvalue(callback, index)
    if name == wanted then return value end
  end
end

local function play(steer, count)
  local floor
  local love = {
    keyboard = { isDown = function(key) return steer == ({ left = -1, right = 1 })[key] end },
    graphics = {
      getDimensions = function() return WIDTH, HEIGHT end,
      line = function(_, y) floor = y end,
      rectangle = function(_, x, y, width, height)
        local across, up = x + width / 2 - WIDTH / 2, floor - y - height
        io.write(string.format(" %.17g %.17g", across / scale, up / scale))
      end,
    },
  }
  local globals = setmetatable({ love = love, math = math }, {
    __index = function(_, name) error("reads the global " .. name) end,
    __newindex = function(_, name) error("writes the global " .. name) end,
  })
  assert(loadfile("main.lua", "t", globals))()

  -- The hook runs as each function returns, so it sees every step within a frame.
  local player, top, wasHeld = upvalue(love.draw, "player"), 0, false
  debug.sethook(function() top = math.max(top, player.y) end, "r")
  io.write("trace")
  for _ = 1, count do
    local dt, button = io.read("n", "n")
    local held = button == 1
    if held and not wasHeld then love.keypressed("space") end
    if wasHeld and not held and love.keyreleased then love.keyreleased("space") end
    wasHeld = held
    love.update(dt)
    love.draw()
  end
  debug.sethook()
  io.write(string.format(" %.17g\n", top))
end

for _, steer, count in io.lines(nil, "n", "n", "n") do
  play(steer, count)
end
