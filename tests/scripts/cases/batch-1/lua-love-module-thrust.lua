-- player.lua
local Player = {}
Player.__index = Player

local FLOOR = 480

function Player.new(x, y)
	local self = setmetatable({}, Player)
	self.x = x
	self.y = y
	self.yvel = 0
	self.weight = 1400
	self.hop = -300
	self.extra = 26 -- added while you keep the key down
	self.fuel = 0
	self.img = love.graphics.newImage("gfx/bunny.png")
	self.facing = 1
	return self
end

function Player:update(dt)
	local kb = love.keyboard

	if kb.isDown("a") then
		self.x, self.facing = self.x - 180 * dt, -1
	elseif kb.isDown("d") then
		self.x, self.facing = self.x + 180 * dt, 1
	end

	if kb.isDown("space") then
		if self.y == FLOOR then
			self.yvel = self.hop
			self.fuel = 0.22
		elseif self.fuel > 0 then
			self.yvel = self.yvel - self.extra
			self.fuel = self.fuel - dt
		end
	else
		self.fuel = 0
	end

	self.yvel = self.yvel + self.weight * dt
	self.y = math.min(self.y + self.yvel * dt, FLOOR)
	if self.y == FLOOR then self.yvel = 0 end
end

function Player:draw()
	love.graphics.draw(self.img, self.x, self.y, 0, self.facing, 1, self.img:getWidth() / 2, self.img:getHeight())
end

return Player
