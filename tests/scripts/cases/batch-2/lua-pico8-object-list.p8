pico-8 cartridge // http://www.pico-8.com
version 38
__lua__
-- tiny tower
floor_y=112

function approach(v,target,amt)
  return v>target and max(v-amt,target) or min(v+amt,target)
end

function make_hero(x)
  return {
    x=x,y=floor_y,vx=0,vy=0,
    grace=0,buf=0,was=false,

    update=function(self)
      local j=btn(⬆️)
      if (j and not self.was) self.buf=6
      self.was=j

      local dir=0
      if (btn(⬅️)) dir=-1
      if (btn(➡️)) dir=1
      self.vx=approach(self.vx,dir,0.2)

      -- lighter at the top
      local g=0.14
      if (abs(self.vy)<0.3) g*=0.5
      if (self.vy<0 and not j) g*=3
      self.vy=approach(self.vy,2.5,g)

      if self.buf>0 and self.grace>0 then
        self.vy=-2.6
        self.buf=0
        self.grace=0
        sfx(3)
      end
      self.buf=max(self.buf-1,0)
      self.grace=max(self.grace-1,0)

      self.x+=self.vx
      self.y+=self.vy
      if self.y>=floor_y then
        self.y=floor_y
        self.vy=0
        self.grace=5
      end
    end,

    draw=function(self)
      spr(1+flr(t()*8)%2,self.x,self.y-8,1,1,self.vx<0)
    end
  }
end
-->8
-- main
function _init()
  hero=make_hero(60)
  music(0)
end

function _update60()
  hero:update()
end

function _draw()
  cls()
  map(0,0,0,0,16,16)
  hero:draw()
end
