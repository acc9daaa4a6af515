-- pond.lua : game logic runs at a steady 50 ticks a second
local TICK = 0.02
local acc = 0

local input = { down = false, pressed = false }
function input.poll()
  local now = love.keyboard.isDown("x", "up")
  input.pressed = now and not input.down
  input.down = now
end

local frog = { x = 120, y = 420, vy = 0, sitting = true, tongue = 0 }
local lily = 420
local flies = {}

local function spawnFly()
  flies[#flies + 1] = { x = 820, y = love.math.random(220, 340), phase = 0 }
end

local ticks = 0
local function tick()
  ticks = ticks + 1
  if ticks % 90 == 0 then spawnFly() end

  if input.pressed and frog.sitting then
    frog.vy, frog.sitting = -15, false
  end

  if not frog.sitting then
    frog.y = frog.y + frog.vy
    frog.vy = frog.vy + 0.8
    if frog.y >= lily then
      frog.y, frog.sitting = lily, true
    end
  end

  for i = #flies, 1, -1 do
    local f = flies[i]
    f.x, f.phase = f.x - 3, f.phase + 0.2
    if f.x < -10 then table.remove(flies, i) end
  end
end

function love.update(dt)
  input.poll()
  acc = acc + dt
  while acc >= TICK do
    acc = acc - TICK
    tick()
  end
end

function love.draw()
  love.graphics.setColor(0.2, 0.8, 0.3)
  love.graphics.circle("fill", frog.x, frog.y, 18)
  love.graphics.setColor(1, 1, 1)
  for _, f in pairs(flies) do
    love.graphics.points(f.x, f.y + math.sin(f.phase) * 6)
  end
end
