-- Holds the number of the current frame, and what follows from it: the time and the state of the jump key.
local fps, press, release, last = os.getenv("JUMP_TIMELINE"):match("(%d+) (%d+) (%d+) (%d+)")

local timeline = {
  frame = 0,
  fps = tonumber(fps),
  press = tonumber(press),
  release = tonumber(release),
  last = tonumber(last),
}

function timeline.seconds()
  return timeline.frame / timeline.fps
end

function timeline.isHeld()
  return timeline.press <= timeline.frame and timeline.frame < timeline.release
end

return timeline
