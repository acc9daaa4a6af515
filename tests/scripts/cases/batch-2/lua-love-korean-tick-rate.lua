-- 플레이어 (main.lua 에서 load / update / draw / keypressed 를 불러 준다)
Player = {}

local TICK = 0.01 -- 물리는 초당 100번
local FLOOR = 500

function Player:load()
  self.x, self.y = 160, FLOOR
  self.vy = 0
  self.acc = 0
  self.buffer = 0 -- 선입력 (틱 단위)
  self.hp = 3
  self.blink = 0
  self.sfx = love.audio.newSource("sound/jump.wav", "static")
end

function Player:keypressed(key)
  if key == "space" or key == "w" then
    self.buffer = 10
  end
end

function Player:tick()
  if self.buffer > 0 then
    self.buffer = self.buffer - 1
    if self.y >= FLOOR then
      self.vy = -7.5
      self.buffer = 0
      self.sfx:play()
    end
  end

  -- 중력과 공기 저항
  self.vy = (self.vy + 0.2) * 0.995
  self.y = self.y + self.vy

  if self.y > FLOOR then
    self.y, self.vy = FLOOR, 0
  end
end

function Player:update(dt)
  self.blink = math.max(0, self.blink - dt)
  self.acc = self.acc + dt
  while self.acc >= TICK do
    self:tick()
    self.acc = self.acc - TICK
  end
end

function Player:hit()
  if self.blink > 0 then return end -- 무적 시간
  self.hp = self.hp - 1
  self.blink = 1.5
end

function Player:draw()
  if math.floor(self.blink * 10) % 2 == 0 then
    love.graphics.rectangle("fill", self.x, self.y - 48, 32, 48)
  end
end
