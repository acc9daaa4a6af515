-- Stands in for the collision library bump.lua. Boxes stop each other only on the way up or down.
local World = {}
World.__index = World

-- Boxes that overlap by less than this are only touching.
local TOLERANCE = 1e-10

function World:add(item, x, y, width, height)
  self.boxes[item] = { x = x, y = y, width = width, height = height }
  return item
end

function World:update(item, x, y)
  local box = self.boxes[item]
  box.x, box.y = x, y
end

function World:getRect(item)
  local box = self.boxes[item]
  return box.x, box.y, box.width, box.height
end

-- Gives where `box` stops on its way to `goal`, and the normal there, if `obstacle` is in the way.
local function stopAt(box, goal, obstacle)
  local above, below = obstacle.y - box.height, obstacle.y + obstacle.height
  if box.y <= above + TOLERANCE and goal > above then return above, -1 end
  if box.y >= below - TOLERANCE and goal < below then return below, 1 end
end

function World:check(item, x, y)
  local box, collisions = self.boxes[item], {}
  for other, obstacle in pairs(self.boxes) do
    local isInLine = other ~= item and x + box.width > obstacle.x and obstacle.x + obstacle.width > x
    local stop, normal = stopAt(box, y, obstacle)
    if isInLine and stop then
      y = stop
      table.insert(collisions, { item = item, other = other, normal = { x = 0, y = normal } })
    end
  end
  return x, y, collisions, #collisions
end

function World:move(item, goalX, goalY)
  local x, y, collisions, count = self:check(item, goalX, goalY)
  self:update(item, x, y)
  return x, y, collisions, count
end

return { newWorld = function() return setmetatable({ boxes = {} }, World) end }
