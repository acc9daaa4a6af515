local bump = require 'lib.bump'

local world = bump.newWorld(32)
local hero = { x = 64, y = 380, w = 20, h = 28, vx = 0, vy = 0 }
local solids = {}
local cam = { x = 0 }
local G, LEAP, RUN = 1600, 520, 180

local function addSolid(x, y, w, h)
  local s = { x = x, y = y, w = w, h = h }
  solids[#solids + 1] = s
  world:add(s, x, y, w, h)
end

function love.load()
  world:add(hero, hero.x, hero.y, hero.w, hero.h)
  addSolid(0, 448, 2000, 64)
  for i = 1, 4 do
    addSolid(200 + i * 96, 448 - i * 32, 32, 32)
  end
end

function love.update(dt)
  local kb = love.keyboard.isDown
  hero.vx = (kb('right') and RUN or 0) - (kb('left') and RUN or 0)
  hero.vy = hero.vy + G * dt

  local cols, n
  hero.x, hero.y, cols, n = world:move(hero, hero.x + hero.vx * dt, hero.y + hero.vy * dt)
  hero.grounded = false
  for i = 1, n do
    local ny = cols[i].normal.y
    if ny ~= 0 then hero.vy = 0 end
    if ny < 0 then hero.grounded = true end
  end
  cam.x = cam.x + (hero.x - 400 - cam.x) * 4 * dt
end

function love.keypressed(k)
  if k == 'escape' then love.event.quit() end
  if k == 'x' and hero.grounded then hero.vy = -LEAP end
end

function love.keyreleased(k)
  if k == 'x' and hero.vy < 0 then hero.vy = hero.vy / 2 end
end

function love.draw()
  love.graphics.translate(-math.floor(cam.x), 0)
  for _, s in ipairs(solids) do love.graphics.rectangle('line', s.x, s.y, s.w, s.h) end
  love.graphics.rectangle('fill', hero.x, hero.y, hero.w, hero.h)
end
