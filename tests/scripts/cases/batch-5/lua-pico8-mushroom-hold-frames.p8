pico-8 cartridge // http://www.pico-8.com
version 41
__lua__
-- shroom hop
-- ❎ jumps, hold for more

function _init()
 pl={x=20,y=104,dx=0,dy=0,jt=0,gnd=true,f=false}
 grav=0.45
 snail={x=100,d=-0.25}
 mode="game"
end

function _update()
 if mode=="game" then
  upd_pl()
  snail.x+=snail.d
  if (snail.x<70 or snail.x>110) snail.d*=-1
 elseif btnp(🅾️) then
  _init()
 end
end

function upd_pl()
 pl.dx*=0.7
 if (btn(⬅️)) pl.dx-=0.6
 if (btn(➡️)) pl.dx+=0.6

 if btn(❎) then
  if pl.gnd and not was then
   pl.jt=7
   pl.gnd=false
   sfx(1)
  end
  if pl.jt>0 then
   pl.dy=-2.8
   pl.jt-=1
  end
 else
  pl.jt=0
 end
 was=btn(❎)

 pl.dy=min(pl.dy+grav,4)
 pl.x=mid(0,pl.x+pl.dx,120)
 pl.y+=pl.dy
 if pl.y>=104 then
  pl.y=104
  pl.dy=0
  pl.gnd=true
 end
 if (abs(pl.x-snail.x)<6 and pl.y>98) mode="over"
end

function _draw()
 cls(1)
 map(0,0,0,0,16,16)
 spr(pl.gnd and 1 or 2,pl.x,pl.y,1,1,pl.f)
 spr(8,snail.x,104)
end
__gfx__
00000000008888000088880000000000
