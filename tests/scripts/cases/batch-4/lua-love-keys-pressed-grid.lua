--[[
    Lecture 4 homework: tiles + jumping
]]

TILE_SIZE = 16
MAP_W, MAP_H = 32, 18
SKY, BRICK = 0, 1

GRAVITY = 14
JUMP_VELOCITY = -4.6
WALK_SPEED = 70

function love.load()
    love.graphics.setDefaultFilter('nearest', 'nearest')
    keysPressed = {}

    tiles = {}
    for y = 1, MAP_H do
        tiles[y] = {}
        for x = 1, MAP_W do
            tiles[y][x] = y >= 15 and BRICK or SKY
        end
    end

    alien = { x = 5 * TILE_SIZE, y = 14 * TILE_SIZE - 20, width = 16, height = 20, dy = 0, state = 'idle' }
end

function love.keypressed(key)
    keysPressed[key] = true
end

function tileAt(x, y)
    local row = tiles[math.floor(y / TILE_SIZE) + 1]
    return row and row[math.floor(x / TILE_SIZE) + 1] or SKY
end

function love.update(dt)
    if alien.state == 'idle' then
        if keysPressed['space'] then
            alien.dy = JUMP_VELOCITY
            alien.state = 'jumping'
        end
    end

    if alien.state == 'jumping' then
        alien.dy = alien.dy + GRAVITY * dt
        alien.y = alien.y + alien.dy

        local feet = alien.y + alien.height
        if alien.dy > 0 and tileAt(alien.x + alien.width / 2, feet) == BRICK then
            alien.y = math.floor(feet / TILE_SIZE) * TILE_SIZE - alien.height
            alien.dy = 0
            alien.state = 'idle'
        end
    end

    if love.keyboard.isDown('left') then
        alien.x = alien.x - WALK_SPEED * dt
    elseif love.keyboard.isDown('right') then
        alien.x = alien.x + WALK_SPEED * dt
    end

    -- reset for the next frame
    keysPressed = {}
end

function love.draw()
    for y, row in ipairs(tiles) do
        for x, id in ipairs(row) do
            if id == BRICK then
                love.graphics.rectangle('line', (x - 1) * TILE_SIZE, (y - 1) * TILE_SIZE, TILE_SIZE, TILE_SIZE)
            end
        end
    end
    love.graphics.rectangle('fill', alien.x, alien.y, alien.width, alien.height)
end
