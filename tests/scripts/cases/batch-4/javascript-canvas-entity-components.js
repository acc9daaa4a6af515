const ctx = document.querySelector('#screen').getContext('2d');

class Vec2 {
  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }
  addScaled(v, s) {
    this.x += v.x * s;
    this.y += v.y * s;
    return this;
  }
}

class JumpTrait {
  duration = 0.205;
  speed = 250;
  engaged = 0;

  start(entity) {
    if (entity.grounded) this.engaged = this.duration;
  }
  cancel() {
    this.engaged = 0;
  }
  update(entity, step) {
    if (this.engaged > 0) {
      entity.velocity.y = -this.speed;
      this.engaged -= step;
    }
  }
}

class Entity {
  constructor(x, y) {
    this.position = new Vec2(x, y);
    this.velocity = new Vec2();
    this.grounded = false;
    this.traits = [];
  }
  update(step) {
    this.velocity.addScaled(GRAVITY, step);
    this.traits.forEach(trait => trait.update(this, step));
    this.position.addScaled(this.velocity, step);

    this.grounded = this.position.y >= FLOOR;
    if (this.grounded) {
      this.position.y = FLOOR;
      this.velocity.y = 0;
    }
  }
}

const GRAVITY = new Vec2(0, 900);
const FLOOR = 208;
const STEP = 1 / 120;

const hero = new Entity(48, 160);
const jump = new JumpTrait();
hero.traits.push(jump);

window.addEventListener('keydown', e => {
  if (e.code === 'Space') jump.start(hero);
  if (e.code === 'KeyD') hero.velocity.x = 90;
});
window.addEventListener('keyup', e => {
  if (e.code === 'Space') jump.cancel();
  if (e.code === 'KeyD') hero.velocity.x = 0;
});

let banked = 0, previous = 0;
function onFrame(time) {
  banked += (time - previous) / 1000;
  previous = time;
  while (banked > STEP) {
    hero.update(STEP);
    banked -= STEP;
  }
  ctx.clearRect(0, 0, 256, 240);
  ctx.fillRect(hero.position.x, hero.position.y - 16, 14, 16);
  requestAnimationFrame(onFrame);
}
requestAnimationFrame(onFrame);
