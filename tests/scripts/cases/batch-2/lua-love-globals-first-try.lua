function love.load()
love.window.setTitle("potato jump")
potato = love.graphics.newImage("potato.png")
px = 300
ground = love.graphics.getHeight() - 100
py = ground
jumpspeed = 0
jumping = false
timesjumped = 0
end

function love.update(dt)
    if love.keyboard.isDown("d") then
        px = px + 250*dt
    end
    if love.keyboard.isDown("a") then
        px = px - 250*dt
    end

    if love.keyboard.isDown("space") and jumping == false then
        jumping = true
        jumpspeed = 30000*dt
        timesjumped = timesjumped + 1
    end

  if jumping == true then
      py = py - jumpspeed*dt
      jumpspeed = jumpspeed - 1200*dt
      if py > ground then -- hit the ground
      py = ground
      jumping = false
      end
  end
end

function love.draw()
love.graphics.setBackgroundColor(0.4,0.7,1)
love.graphics.draw(potato,px,py)
love.graphics.print("jumps: "..timesjumped,10,10)
love.graphics.print("fps: "..love.timer.getFPS(),10,30)
end
