local bump = require "lib.bump"

local world = bump.newWorld(32)
local hero = { x = 64, y = 468, w = 24, h = 32, vx = 0, vy = 0 }
local blocks = {}
local GRAVITY, JUMP, RUN = 900, 480, 180

local function block(x, y, w, h)
  local b = { x = x, y = y, w = w, h = h }
  table.insert(blocks, b)
  world:add(b, x, y, w, h)
end

function love.load()
  world:add(hero, hero.x, hero.y, hero.w, hero.h)
  block(0, 500, 800, 100)
  block(300, 420, 96, 16)
end

function love.update(dt)
  dt = math.min(dt, 1 / 60) -- stops tunnelling when the window is dragged
  hero.vx = love.keyboard.isDown("d") and RUN or love.keyboard.isDown("a") and -RUN or 0
  hero.vy = hero.vy + GRAVITY * dt
  local cols, n
  hero.x, hero.y, cols, n = world:move(hero, hero.x + hero.vx * dt, hero.y + hero.vy * dt)
  hero.onGround = false
  for i = 1, n do
    if cols[i].normal.y ~= 0 then hero.vy = 0 end
    if cols[i].normal.y == -1 then hero.onGround = true end
  end
end

function love.keypressed(k)
  if k == "escape" then love.event.quit() end
  if k == "space" and hero.onGround then hero.vy = -JUMP end
end

function love.draw()
  for _, b in ipairs(blocks) do love.graphics.rectangle("line", b.x, b.y, b.w, b.h) end
  love.graphics.rectangle("fill", hero.x, hero.y, hero.w, hero.h)
end
