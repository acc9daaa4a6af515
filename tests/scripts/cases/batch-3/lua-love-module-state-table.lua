local Player = {}
Player.__index = Player

local APEX_HEIGHT = 110
local APEX_TIME = 0.4
local GRAVITY = 2 * APEX_HEIGHT / APEX_TIME ^ 2
local LAUNCH = -GRAVITY * APEX_TIME

local states = {}

states.ground = {
    enter = function(self)
        self.y, self.dy = self.floor, 0
    end,
    update = function(self, dt)
        self.frame = self.dx == 0 and 1 or (self.frame + 10 * dt) % 4
    end,
}

states.air = {
    enter = function(self)
        self.dy = LAUNCH
        self.sounds.jump:play()
    end,
    update = function(self, dt)
        local before = self.dy
        self.dy = self.dy + GRAVITY * dt
        self.y = self.y + (before + self.dy) * 0.5 * dt
        if self.y >= self.floor then
            self:switch('ground')
        end
    end,
}

function Player.new(x, y)
    local self = setmetatable({}, Player)
    self.x, self.y, self.floor = x, y, y
    self.dx, self.dy = 0, 0
    self.frame = 1
    self.sounds = { jump = love.audio.newSource('sounds/jump.wav', 'static') }
    self:switch('ground')
    return self
end

function Player:switch(name)
    self.state = name
    states[name].enter(self)
end

function Player:keypressed(key)
    if key == 'space' and self.state == 'ground' then
        self:switch('air')
    end
end

function Player:update(dt)
    self.dx = love.keyboard.isDown('right') and 140 or love.keyboard.isDown('left') and -140 or 0
    self.x = self.x + self.dx * dt
    states[self.state].update(self, dt)
end

function Player:draw()
    love.graphics.rectangle('fill', math.floor(self.x), math.floor(self.y) - 20, 16, 20)
end

return Player
