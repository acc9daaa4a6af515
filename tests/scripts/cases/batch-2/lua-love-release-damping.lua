local GROUND_Y = 420

local knight = {
  x = 120, y = GROUND_Y,
  speed = { x = 0, y = 0 },
  grounded = true,
}
local bats, spawnTimer = {}, 2

local function updateBats(dt)
  spawnTimer = spawnTimer - dt
  if spawnTimer < 0 then
    table.insert(bats, { x = 820, y = love.math.random(150, 300) })
    spawnTimer = 2
  end
  for i = #bats, 1, -1 do
    bats[i].x = bats[i].x - 160 * dt
    if bats[i].x < -20 then table.remove(bats, i) end
  end
end

local function updateKnight(dt)
  local s = knight.speed
  local dir = (love.keyboard.isDown("right") and 1 or 0) - (love.keyboard.isDown("left") and 1 or 0)
  s.x = dir * 200

  --[[ variable jump:
       bleed off the upward speed once the button is up ]]
  if s.y < 0 and not love.keyboard.isDown("z") then
    s.y = s.y * 0.8
  end

  local g = 1300
  knight.x = knight.x + s.x * dt
  knight.y = knight.y + s.y * dt + g * dt ^ 2 / 2
  s.y = s.y + g * dt

  knight.grounded = knight.y >= GROUND_Y
  if knight.grounded then
    knight.y = GROUND_Y
    s.y = 0
  end
end

function love.update(dt)
  updateKnight(dt)
  updateBats(dt)
end

function love.keypressed(_, scancode)
  if scancode == "z" and knight.grounded then
    knight.speed.y = -650
  end
end

function love.draw()
  love.graphics.line(0, GROUND_Y, 800, GROUND_Y)
  love.graphics.rectangle("fill", knight.x, knight.y - 44, 22, 44)
  for _, bat in pairs(bats) do
    love.graphics.circle("line", bat.x, bat.y, 8)
  end
end
