const CONFIG = Object.freeze({ gravity: 32, jump: 11, slide: 260, ice: 380 });

class Penguin {
  constructor() {
    this.pos = { x: 90, y: CONFIG.ice };
    this.vel = { x: 0, y: 0 };
  }
  get onIce() { return this.pos.y >= CONFIG.ice; }

  update(dt, input) {
    this.vel.x = (input.has('KeyD') - input.has('KeyA')) * CONFIG.slide;
    if (input.has('Space') && this.onIce) this.vel.y = -CONFIG.jump;
    this.vel.y += CONFIG.gravity * dt;
    this.pos.x += this.vel.x * dt;
    this.pos.y += this.vel.y;
    if (this.onIce) {
      this.pos.y = CONFIG.ice;
      this.vel.y = 0;
    }
  }
}

class Game {
  constructor(canvas) {
    this.ctx = canvas.getContext('2d');
    this.input = new Set();
    this.penguin = new Penguin();
    this.last = performance.now();
    window.addEventListener('keydown', ({ code }) => this.input.add(code));
    window.addEventListener('keyup', ({ code }) => this.input.delete(code));
  }

  frame(now) {
    const dt = (now - this.last) / 1000;
    this.last = now;
    this.penguin.update(dt, this.input);
    const { x, y } = this.penguin.pos;
    this.ctx.clearRect(0, 0, 800, 450);
    this.ctx.fillRect(x, y - 40, 28, 40);
    requestAnimationFrame((t) => this.frame(t));
  }
}

const game = new Game(document.querySelector('canvas'));
requestAnimationFrame((t) => game.frame(t));
