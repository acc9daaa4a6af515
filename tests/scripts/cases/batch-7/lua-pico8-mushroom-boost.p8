pico-8 cartridge // http://www.pico-8.com
version 41
__lua__
-- shroom hop
function _init()
 px=20
 py=104
 dy=0
 jt=0
 gnd=true
 spores={}
end

function _update()
 if (btn(⬅️)) px-=1.5
 if (btn(➡️)) px+=1.5
 if btnp(❎) and gnd then
  jt=7
  gnd=false
  sfx(1)
 end
 if btn(❎) and jt>0 then
  dy=-3
  jt-=1
 else
  jt=0
  dy=min(dy+0.45,4)
 end
 py+=dy
 if py>=104 then
  py=104
  dy=0
  gnd=true
 end
 px=mid(0,px,120)
end

function _draw()
 cls(1)
 map(0,0)
 spr(gnd and 1 or 2,px,py)
end
