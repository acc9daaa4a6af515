local lg, lk = love.graphics, love.keyboard

local function lerp(a, b, t) return a + (b - a) * t end

local FLOOR = 480
local ghost = {
  body = { x = 200, y = FLOOR },
  speed = { x = 0, y = 0 },
  maxFall = 420,
  spook = -950,
  resting = true,
  trail = {},
}

function ghost:jump()
  if not self.resting then return false end
  self.speed.y = self.spook
  self.resting = false
  return true
end

function ghost:update(dt)
  local want = 0
  if lk.isDown("a") then want = -220 elseif lk.isDown("d") then want = 220 end
  self.speed.x = lerp(self.speed.x, want, 8 * dt)

  -- no real gravity, just ease towards the fall speed. feels floatier
  if not self.resting then
    self.speed.y = lerp(self.speed.y, self.maxFall, 0.05)
  end

  local b = self.body
  b.x = b.x + self.speed.x * dt
  b.y = b.y + self.speed.y * dt
  if b.y > FLOOR then
    b.y, self.speed.y, self.resting = FLOOR, 0, true
  end

  table.insert(self.trail, 1, { b.x, b.y })
  self.trail[12] = nil
end

function love.update(dt) ghost:update(dt) end

function love.keypressed(key)
  if key == "space" and ghost:jump() then print("boo") end
end

function love.draw()
  for i, p in ipairs(ghost.trail) do
    lg.setColor(1, 1, 1, 1 / i)
    lg.circle("fill", p[1], p[2], 18)
  end
end
