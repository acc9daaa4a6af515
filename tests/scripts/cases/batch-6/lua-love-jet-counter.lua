GRAVITY = 1400

function love.load()
    floor = love.graphics.getHeight() - 80
    player = {}
    player.x = 120
    player.y = floor
    player.yvel = 0
    player.fuel = 0
    player.img = love.graphics.newImage("robot.png")
end

function love.update(dt)
    if love.keyboard.isDown("up") and player.fuel > 0 then
        player.yvel = -330
        player.fuel = player.fuel - 1
    else
        player.fuel = 0
        player.yvel = player.yvel + GRAVITY * dt
    end

    player.y = player.y + player.yvel * dt
    if player.y >= floor then
        player.y = floor
        player.yvel = 0
        player.fuel = 15
    end
end

function love.draw()
    love.graphics.draw(player.img, player.x, player.y)
end
