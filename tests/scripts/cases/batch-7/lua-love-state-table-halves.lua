-- alley cat, weekend prototype
cat = { x = 200, y = 450, vy = 0, state = "sit", frame = 1 }
tuning = { height = 130, time = 0.45, floor = 450 }
states = {}

states.sit = function(dt)
	if love.keyboard.isDown("up", "w") then
		cat.vy = -2 * tuning.height / tuning.time
		cat.state = "leap"
		meow:play()
	end
end

states.leap = function(dt)
	local g = 2 * tuning.height / tuning.time ^ 2
	local old = cat.vy
	cat.vy = cat.vy + g * dt
	cat.y = cat.y + (old + cat.vy) / 2 * dt
	if cat.y >= tuning.floor then
		cat.y = tuning.floor
		cat.state = "sit"
	end
end

function love.load()
	meow = love.audio.newSource("meow.wav", "static")
	love.window.setTitle("Alley Cat")
end

function love.update(dt)
	states[cat.state](dt)
	if love.keyboard.isDown("right") then cat.x = cat.x + 150 * dt end
	if love.keyboard.isDown("left") then cat.x = cat.x - 150 * dt end
	cat.frame = cat.frame % 4 + 6 * dt
end

function love.draw()
	love.graphics.print(cat.state, 10, 10)
	love.graphics.circle("fill", cat.x, cat.y, 14)
end
