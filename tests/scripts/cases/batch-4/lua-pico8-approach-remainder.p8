pico-8 cartridge // http://www.pico-8.com
version 38
__lua__
--summit demake
k_jump=4
ground=112

function appr(v,target,amt)
 return v>target and max(v-amt,target) or min(v+amt,target)
end

function make_player(x,y)
 return {
  x=x,y=y,
  spd={x=0,y=0},
  rem=0,
  jbuf=0,grace=0,
  was_down=false,

  solid=function(this,oy)
   return this.y+8+oy>ground
  end,

  update=function(this)
   local on_ground=this:solid(1)
   local jump=btn(k_jump) and not this.was_down
   this.was_down=btn(k_jump)

   if jump then this.jbuf=8 elseif this.jbuf>0 then this.jbuf-=1 end
   if on_ground then this.grace=10 elseif this.grace>0 then this.grace-=1 end

   local dir=btn(1) and 1 or (btn(0) and -1 or 0)
   this.spd.x=appr(this.spd.x,dir,0.2)
   this.x+=this.spd.x

   local g=0.125
   if (abs(this.spd.y)<=0.25) g*=0.5
   if (not on_ground) this.spd.y=appr(this.spd.y,2,g)

   if this.jbuf>0 and this.grace>0 then
    this.jbuf,this.grace=0,0
    this.spd.y=-2.5
    sfx(1)
   end

   --move one pixel at a time
   this.rem+=this.spd.y
   local n=flr(this.rem+0.5)
   this.rem-=n
   for i=1,abs(n) do
    if this:solid(sgn(n)) then
     this.spd.y,this.rem=0,0
     break
    end
    this.y+=sgn(n)
   end
  end
 }
end

function _init()
 pl=make_player(16,96)
 music(0)
end

function _update60()
 pl:update()
end

function _draw()
 cls()
 rectfill(0,ground,127,127,7)
 spr(pl.spd.y<0 and 3 or 1,pl.x,pl.y)
end
