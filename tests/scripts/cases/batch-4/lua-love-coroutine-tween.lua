-- counting sheep: press enter to hop the fence
local sheep = { x = 300, y = 380, tilt = 0 }
local counted = 0
local action

local HOP_HEIGHT = 130
local UP_TIME, DOWN_TIME = 0.38, 0.3

local ease = {
   outQuad = function(p) return 1 - (1 - p) * (1 - p) end,
   inQuad = function(p) return p * p end,
}

local function tween(obj, field, goal, seconds, curve)
   local from, elapsed = obj[field], 0
   repeat
      elapsed = elapsed + coroutine.yield()
      obj[field] = from + (goal - from) * curve(math.min(elapsed / seconds, 1))
   until elapsed >= seconds
end

local function hop()
   local grass = sheep.y
   sheep.tilt = -0.3
   tween(sheep, "y", grass - HOP_HEIGHT, UP_TIME, ease.outQuad)
   sheep.tilt = 0.3
   tween(sheep, "y", grass, DOWN_TIME, ease.inQuad)
   sheep.tilt = 0
   counted = counted + 1
end

function love.load()
   sheep.image = love.graphics.newImage("sheep.png")
   love.graphics.setBackgroundColor(0.08, 0.08, 0.25)
end

function love.keypressed(key)
   if key == "return" and not action then
      action = coroutine.create(hop)
      coroutine.resume(action)
   end
end

function love.update(dt)
   sheep.x = (sheep.x + 120 * dt) % love.graphics.getWidth()
   if action then
      coroutine.resume(action, dt)
      if coroutine.status(action) == "dead" then action = nil end
   end
end

function love.draw()
   love.graphics.rectangle("fill", 400, 350, 8, 60)
   love.graphics.draw(sheep.image, sheep.x, sheep.y, sheep.tilt)
   love.graphics.printf(("%d sheep"):format(counted), 0, 40, 800, "center")
end
