local Duck = {}
Duck.__index = Duck

local POND = 520

function Duck.new(x)
    local self = setmetatable({}, Duck)
    self.x, self.y = x, POND
    self.dy = 0
    self.gravity = 1200
    self.flap = 0
    self.sprite = love.graphics.newImage("duck.png")
    self.quack = love.audio.newSource("quack.ogg", "static")
    return self
end

function Duck:keypressed(key)
    if key == "space" and self.y == POND then
        self.dy = -300
        self.flap = 0.25
        self.quack:play()
    end
end

function Duck:update(dt)
    if self.flap > 0 and love.keyboard.isDown("space") then
        self.dy = self.dy - 16
    end
    self.flap = self.flap - dt
    self.dy = self.dy + self.gravity * dt
    self.y = self.y + self.dy * dt
    if self.y > POND then
        self.y, self.dy = POND, 0
    end
end

function Duck:draw()
    love.graphics.draw(self.sprite, self.x, self.y, self.dy / 1500)
end

return Duck
