local Player = {}

local JUMP_HEIGHT = 110
local TIME_TO_APEX = 0.42
local GRAVITY = 2 * JUMP_HEIGHT / TIME_TO_APEX ^ 2

function Player:new(world, x, y)
  local o = { world = world, x = x, y = y, vx = 0, vy = 0, grounded = false }
  setmetatable(o, self)
  self.__index = self
  world:add(o, x, y, 20, 32)
  return o
end

function Player:keypressed(key)
  if key == "space" and self.grounded then
    self.vy = -GRAVITY * TIME_TO_APEX
  end
end

function Player:update(dt)
  local goalY = self.y + self.vy * dt + GRAVITY * dt * dt / 2
  self.vy = self.vy + GRAVITY * dt
  local cols, len
  self.x, self.y, cols, len = self.world:move(self, self.x + self.vx * dt, goalY)
  self.grounded = false
  for i = 1, len do
    if cols[i].normal.y ~= 0 then
      self.vy = 0
      self.grounded = cols[i].normal.y < 0
    end
  end
end

return Player
