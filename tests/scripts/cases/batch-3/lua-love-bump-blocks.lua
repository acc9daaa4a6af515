local bump = require 'lib.bump'

local world = bump.newWorld(32)
local blocks = {}
local player = { x = 48, y = 400, w = 20, h = 28, vx = 0, vy = 0, onGround = false }

local GRAVITY, JUMP, ACCEL, FRICTION = 1900, 600, 1400, 8

local function addBlock(x, y, w, h)
  local b = { x = x, y = y, w = w, h = h }
  blocks[#blocks + 1] = b
  world:add(b, x, y, w, h)
end

function love.load()
  world:add(player, player.x, player.y, player.w, player.h)
  addBlock(0, 480, 800, 32)
  for i = 1, 4 do
    addBlock(100 + i * 120, 480 - i * 70, 80, 16)
  end
end

function love.keypressed(k)
  if k == "escape" then love.event.quit() end
  if (k == "up" or k == "z") and player.onGround then
    player.vy = -JUMP
  end
end

function love.update(dt)
  if love.keyboard.isDown("left") then player.vx = player.vx - ACCEL * dt end
  if love.keyboard.isDown("right") then player.vx = player.vx + ACCEL * dt end
  player.vx = player.vx * (1 - math.min(dt * FRICTION, 1))
  player.vy = player.vy + GRAVITY * dt

  local cols, len
  player.x, player.y, cols, len = world:move(player, player.x + player.vx * dt, player.y + player.vy * dt)

  player.onGround = false
  for i = 1, len do
    local n = cols[i].normal
    if n.y ~= 0 then player.vy = 0 end
    if n.y == -1 then player.onGround = true end
    if n.x ~= 0 then player.vx = 0 end
  end
end

function love.draw()
  love.graphics.setColor(0.5, 0.5, 0.6)
  for _, b in ipairs(blocks) do
    love.graphics.rectangle("line", b.x, b.y, b.w, b.h)
  end
  love.graphics.setColor(0.3, 1, 0.4)
  love.graphics.rectangle("fill", player.x, player.y, player.w, player.h)
end
