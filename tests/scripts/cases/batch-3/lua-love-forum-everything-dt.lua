function love.load()
	love.window.setMode(800, 640)
	guy = {}
	guy.img = love.graphics.newImage("guy.png")
	guy.x = 100
	guy.y = 560
	guy.yvel = 0
	guy.speed = 220
	guy.jump = 480
	guy.state = "stand"

	gravity = 62000 -- no idea why this has to be so big
	groundlevel = 560

	clouds = {}
	for i=1,5 do
		table.insert(clouds, {x = math.random(0,800), y = math.random(20,200)})
	end
end

function love.update(dt)
	if love.keyboard.isDown("d") then
		guy.x = guy.x + guy.speed*dt
	elseif love.keyboard.isDown("a") then
		guy.x = guy.x - guy.speed*dt
	end

	if love.keyboard.isDown("w") and guy.state == "stand" then
		guy.yvel = guy.jump
		guy.state = "air"
	end

	if guy.state == "air" then
		local pull = gravity*dt
		guy.yvel = guy.yvel - pull*dt
		guy.y = guy.y - guy.yvel*dt
		if guy.y > groundlevel then
			guy.y = groundlevel
			guy.yvel = 0
			guy.state = "stand"
		end
	end

	for i,v in ipairs(clouds) do
		v.x = (v.x - 15*dt) % 800
	end
end

function love.draw()
	for i,v in ipairs(clouds) do
		love.graphics.ellipse("fill", v.x, v.y, 50, 18)
	end
	love.graphics.draw(guy.img, guy.x, guy.y)
	love.graphics.print("state: " .. guy.state, 10, 10)
end
