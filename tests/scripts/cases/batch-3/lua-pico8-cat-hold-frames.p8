pico-8 cartridge // http://www.pico-8.com
version 41
__lua__
-- roof cat
-- hold x to jump higher

function _init()
 cat={x=20,y=96,dy=0,hold=0,sp=1,gnd=true}
 roof=96
 grav=0.55
 fish={x=140,y=70}
 pts=0
end

function _update()
 if (btn(⬅️)) cat.x-=1.5
 if (btn(➡️)) cat.x+=1.5
 cat.x=mid(0,cat.x,120)

 if btn(❎) then
  if cat.gnd then
   cat.hold=6
   cat.gnd=false
   sfx(0)
  end
  if cat.hold>0 then
   cat.dy=-3.6
   cat.hold-=1
  end
 else
  cat.hold=0
 end

 cat.dy=min(cat.dy+grav,4)
 cat.y+=cat.dy
 if cat.y>=roof then
  cat.y=roof
  cat.dy=0
  cat.gnd=true
 end

 fish.x-=2
 if (fish.x<-8) fish.x=140
 if abs(fish.x-cat.x)<6 and abs(fish.y-cat.y)<6 then
  pts+=1
  fish.x=160
 end
 cat.sp=cat.gnd and 1+flr(t()*8)%2 or 3
end

function _draw()
 cls(1)
 rectfill(0,roof+8,127,127,4)
 spr(16,fish.x,fish.y)
 spr(cat.sp,cat.x,cat.y)
 print("fish:"..pts,2,2,7)
end
__gfx__
00000000090009000900090009000900000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
