-- Turns off every module that needs a device. driver-devices.lua stands in for them.
function love.conf(config)
  local devices = { "audio", "font", "graphics", "joystick", "keyboard", "mouse", "timer", "touch", "video", "window" }
  for _, name in ipairs(devices) do config.modules[name] = false end
end

-- LÖVE's own handler would wait in a window, and then end as if all were well.
function love.errorhandler(message)
  io.write(debug.traceback(tostring(message), 2), "\n")
  os.exit(1)
end
