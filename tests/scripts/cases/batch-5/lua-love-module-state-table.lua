-- goat.lua
local Goat = {}
Goat.__index = Goat

local HEIGHT, TIME_UP = 110, 0.38
local PULL = 2 * HEIGHT / TIME_UP ^ 2
local KICK = PULL * TIME_UP

local states = {}

states.graze = function(self, dt)
    self.chew = self.chew + dt
    if love.keyboard.isDown("space", "w") then
        self.vy = -KICK
        self:switch("leap")
    end
end

states.leap = function(self, dt)
    local g = self.vy > 0 and PULL * 1.3 or PULL
    self.vy = self.vy + g * dt * 0.5
    self.y = self.y + self.vy * dt
    self.vy = self.vy + g * dt * 0.5
    if self.y >= self.meadow then
        self.y, self.vy = self.meadow, 0
        self:switch("recover")
    end
end

states.recover = function(self)
    if self.clock > 0.15 then self:switch("graze") end
end

function Goat.new(x, y)
    local self = setmetatable({}, Goat)
    self.x, self.y, self.meadow = x, y, y
    self.vy, self.chew, self.clock = 0, 0, 0
    self.state = "graze"
    self.img = love.graphics.newImage("gfx/goat.png")
    return self
end

function Goat:switch(name)
    self.state, self.clock = name, 0
end

function Goat:update(dt)
    self.clock = self.clock + dt
    states[self.state](self, dt)
end

function Goat:draw()
    love.graphics.draw(self.img, self.x, self.y, 0, 1, 1, 16, 32)
end

return Goat
