pico-8 cartridge // http://www.pico-8.com
version 41
__lua__
-- carrot dash
-- by mo

function _init()
 px=20 py=104
 dy=0
 jt=0 --jump frames left
 air=false
 carrots=0
 cx=128
end

function _update()
 if (btn(0)) px-=2
 if (btn(1)) px+=2

 if btnp(5) and not air then
  air=true
  jt=7
  sfx(1)
 end

 if jt>0 and btn(5) then
  dy=-3.2
  jt-=1
 else
  jt=0
  dy=min(dy+0.55,5)
 end

 py+=dy
 if py>=104 then
  py=104
  dy=0
  air=false
 end

 --the carrot
 cx-=1.5
 if (cx<-8) cx=128
 if abs(cx-px)<6 and abs(76-py)<6 then
  carrots+=1
  cx=140
  sfx(2)
 end
end

function _draw()
 cls(12)
 rectfill(0,112,127,127,3)
 spr(16,cx,76)
 spr(air and 2 or 1,px,py)
 print("carrots "..carrots,2,2,7)
end
__sfx__
000100001805019050200502405000000
