local Actor = {}
Actor.__index = Actor

function Actor.new(x, y)
  return setmetatable({ x = x, y = y, base = y, vy = 0 }, Actor)
end

function Actor:jump(power)
  if self.y == self.base then self.vy = -power end
end

function Actor:update(dt)
  local before = self.vy
  self.vy = self.vy + 900 * dt
  self.y = self.y + (before + self.vy) / 2 * dt
  if self.y >= self.base then
    self.y, self.vy = self.base, 0
  end
end

local hero = Actor.new(100, 500)
local slime = Actor.new(500, 516)

function love.update(dt)
  dt = math.min(dt, 0.02) -- dragging the window made me fall through
  slime:jump(200)
  slime:update(dt)
  hero:update(dt)
end

function love.keypressed(key)
  if key == "space" then hero:jump(460) end
end

function love.draw()
  love.graphics.rectangle("fill", hero.x, hero.y, 24, 40)
  love.graphics.circle("fill", slime.x, slime.y, 12)
end
