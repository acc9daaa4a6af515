--[[ Bouncy Knight
     jam entry, sorry about the globals ]]
gamestate = "game"

function love.load()
	love.window.setMode(960, 540)
	floorY = love.graphics.getHeight() - 60
	ball = {}
	ball.x = 120
	ball.r = 16
	ball.y = floorY - ball.r
	ball.yvel = 0
	ball.power = 430
	gravity = 700
	coins = {}
	spawn = 0
end

function love.update(dt)
	dt = math.min(dt, 1/60) -- dragging the window made you fall thru the floor
	if gamestate == "menu" then return end

	spawn = spawn - dt
	if spawn <= 0 then
		table.insert(coins, {x = 980, y = love.math.random(300, 420)})
		spawn = 1.5
	end
	for i = #coins, 1, -1 do
		coins[i].x = coins[i].x - 200*dt
		if coins[i].x < -20 then table.remove(coins, i) end
	end

	ball.y = ball.y + ball.yvel*dt + 0.5*gravity*dt*dt
	ball.yvel = ball.yvel + gravity*dt
	if ball.y + ball.r > floorY then
		ball.y = floorY - ball.r
		ball.yvel = 0
		canJump = true
	end
end

function love.keypressed(key)
	if gamestate == "menu" then
		gamestate = "game"
	elseif key == "up" and canJump then
		ball.yvel = -ball.power
		canJump = false
	end
end

function love.draw()
	love.graphics.circle("fill", ball.x, ball.y, ball.r)
	for _, c in pairs(coins) do love.graphics.circle("line", c.x, c.y, 8) end
end
