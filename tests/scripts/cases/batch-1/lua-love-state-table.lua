-- beat 'em up: x and depth are on the street, z is the height above it
fox = { x = 200, depth = 400, z = 0, vz = 0, state = "walk", anim = 0 }

local tuning = { gravity = 1250, takeoff = 470, recover = 0.15 }
local states = {}

states.walk = function(f, dt)
    if love.keyboard.isDown("left") then f.x = f.x - 140 * dt end
    if love.keyboard.isDown("right") then f.x = f.x + 140 * dt end
    if love.keyboard.isDown("up") then f.depth = f.depth - 80 * dt end
    if love.keyboard.isDown("down") then f.depth = f.depth + 80 * dt end
end

states.air = function(f, dt)
    local before = f.vz
    f.vz = f.vz - tuning.gravity * dt
    f.z = f.z + (before + f.vz) * 0.5 * dt
    if f.z <= 0 then
        f.z, f.vz = 0, 0
        f.state, f.wait = "land", tuning.recover
    end
end

states.land = function(f, dt)
    f.wait = f.wait - dt
    if f.wait <= 0 then f.state = "walk" end
end

function love.load()
    love.window.setMode(960, 540)
    sheet = love.graphics.newImage("fox.png")
end

function love.keypressed(k)
    if k == "x" and fox.state == "walk" then
        fox.vz = tuning.takeoff
        fox.state = "air"
    end
end

function love.update(dt)
    fox.anim = fox.anim + dt
    states[fox.state](fox, dt)
end

function love.draw()
    love.graphics.setColor(0, 0, 0, 0.4)
    love.graphics.ellipse("fill", fox.x, fox.depth, 20 - fox.z / 10, 6)
    love.graphics.setColor(1, 1, 1)
    love.graphics.draw(sheet, fox.x - 16, fox.depth - fox.z - 32)
    love.graphics.print("state: " .. fox.state, 8, 8)
end
