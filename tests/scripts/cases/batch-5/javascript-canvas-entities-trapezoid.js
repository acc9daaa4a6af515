const CONFIG = Object.freeze({
  world: { gravity: 2100, floor: 430 },
  skater: { ollie: 760, push: 240 },
});

const view = document.getElementById('park').getContext('2d');

class Body {
  constructor({ x = 0, y = 0, color = '#fff' } = {}) {
    Object.assign(this, { x, y, color });
    this.vx = 0;
    this.vy = 0;
  }
  get grounded() { return this.y >= CONFIG.world.floor; }
  update(dt) {
    const before = this.vy;
    this.vy += CONFIG.world.gravity * dt;
    this.x += this.vx * dt;
    this.y += (before + this.vy) / 2 * dt;
    if (this.grounded) {
      this.y = CONFIG.world.floor;
      this.vy = 0;
    }
  }
  render(g) {
    g.fillStyle = this.color;
    g.fillRect(this.x, this.y - 40, 20, 40);
  }
}

class Skater extends Body {
  tricks = 0;
  ollie() {
    if (!this.grounded) return;
    this.vy = -CONFIG.skater.ollie;
    this.tricks += 1;
  }
  update(dt) {
    this.vx *= 0.99;
    super.update(dt);
  }
}

const skater = new Skater({ x: 100, y: 430, color: 'hotpink' });
const things = [skater, new Body({ x: 600, y: 100, color: 'orange' })];
let paused = false;

window.addEventListener('keydown', (ev) => {
  if (ev.repeat) return;
  switch (ev.key) {
    case ' ': ev.preventDefault(); skater.ollie(); break;
    case 'd': skater.vx += CONFIG.skater.push; break;
    case 'p': paused = !paused; break;
  }
});

let prev = 0;
const loop = (ms) => {
  const dt = Math.min((ms - prev) * 0.001, 0.1);
  prev = ms;
  view.clearRect(0, 0, 900, 500);
  for (const t of things) {
    if (!paused) t.update(dt);
    t.render(view);
  }
  requestAnimationFrame(loop);
};
requestAnimationFrame(loop);
