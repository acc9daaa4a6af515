local bump = require "lib.bump"

local world = bump.newWorld(64)
local blocks = {}
local hero = { x = 60, y = 380, w = 24, h = 40, vx = 0, vy = 0, onGround = false }

local GRAVITY, JUMP, RUN = 1900, 640, 230

local function addBlock(x, y, w, h)
  local b = { x = x, y = y, w = w, h = h }
  blocks[#blocks + 1] = b
  world:add(b, x, y, w, h)
end

function love.load()
  world:add(hero, hero.x, hero.y, hero.w, hero.h)
  addBlock(0, 500, 800, 100)
  for i = 1, 3 do
    addBlock(120 + i * 140, 500 - i * 80, 90, 16)
  end
  thud = love.audio.newSource("thud.ogg", "static")
end

function love.update(dt)
  hero.vx = 0
  if love.keyboard.isDown("left") then hero.vx = -RUN end
  if love.keyboard.isDown("right") then hero.vx = RUN end

  hero.vy = hero.vy + GRAVITY * dt

  local goalX, goalY = hero.x + hero.vx * dt, hero.y + hero.vy * dt
  local cols, len
  hero.x, hero.y, cols, len = world:move(hero, goalX, goalY)

  local was = hero.onGround
  hero.onGround = false
  for i = 1, len do
    local n = cols[i].normal
    if n.y ~= 0 then hero.vy = 0 end
    if n.y == -1 then hero.onGround = true end
  end
  if hero.onGround and not was then thud:play() end
end

function love.keypressed(key)
  if key == "escape" then love.event.quit() end
  if key == "up" and hero.onGround then
    hero.vy = -JUMP
  end
end

function love.draw()
  for _, b in ipairs(blocks) do
    love.graphics.rectangle("line", b.x, b.y, b.w, b.h)
  end
  love.graphics.rectangle("fill", hero.x, hero.y, hero.w, hero.h)
end
