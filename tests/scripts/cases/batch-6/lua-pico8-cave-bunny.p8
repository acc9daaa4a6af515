pico-8 cartridge // http://www.pico-8.com
version 41
__lua__
-- cave bunny
function _init()
 grav=0.35
 bun={x=20,y=104,dy=0,boost=3.9,landed=true}
end

function _update()
 if (btn(⬅️)) bun.x-=1
 if (btn(➡️)) bun.x+=1
 if btnp(❎) and bun.landed then
  bun.dy-=bun.boost
  bun.landed=false
  sfx(0)
 end
 bun.dy+=grav
 if (bun.dy<0 and not btn(❎)) bun.dy*=0.6
 bun.dy=mid(-4,bun.dy,3)
 bun.y+=bun.dy
 if bun.y>=104 then
  bun.y=104
  bun.dy=0
  bun.landed=true
 end
end

function _draw()
 cls(1)
 camera(bun.x-64,0)
 spr(1,bun.x,bun.y)
end
