const CONFIG = Object.freeze({
  tile: 32,
  jumpTiles: 3.5,
  timeToApex: 0.38,
  runSpeed: 240,
  bufferMs: 120,
});

class Hero {
  constructor(game) {
    this.game = game;
    this.x = 64;
    this.y = game.floorY;
    this.vy = 0;
    this.frame = 0;

    const h = CONFIG.jumpTiles * CONFIG.tile;
    this.gravity = (2 * h) / CONFIG.timeToApex ** 2;
    this.launch = (2 * h) / CONFIG.timeToApex;
  }

  get standing() {
    return this.y >= this.game.floorY;
  }

  update(dt, input) {
    this.x += input.axis * CONFIG.runSpeed * dt;
    this.frame = (this.frame + 10 * dt) % 6;

    if (this.standing && performance.now() - input.jumpAt < CONFIG.bufferMs) {
      this.vy = -this.launch;
      input.jumpAt = -Infinity;
    }

    // s = ut + at^2 / 2
    this.y += this.vy * dt + 0.5 * this.gravity * dt * dt;
    this.vy += this.gravity * dt;

    if (this.standing) {
      this.y = this.game.floorY;
      this.vy = 0;
    }
  }
}

class Game {
  constructor(canvas) {
    this.ctx = canvas.getContext('2d');
    this.floorY = canvas.height - 2 * CONFIG.tile;
    this.input = { axis: 0, jumpAt: -Infinity };
    this.sheet = new Image();
    this.sheet.src = 'img/hero.png';
    this.hero = new Hero(this);
    this.last = null;
    this.tick = this.tick.bind(this);

    window.addEventListener('keydown', (e) => {
      if (e.repeat) return;
      if (e.code === 'Space') this.input.jumpAt = performance.now();
      if (e.code === 'KeyA') this.input.axis = -1;
      if (e.code === 'KeyD') this.input.axis = 1;
    });
    window.addEventListener('keyup', (e) => {
      if (e.code === 'KeyA' || e.code === 'KeyD') this.input.axis = 0;
    });
  }

  tick(time) {
    const dt = Math.min((time - (this.last ?? time)) / 1000, 0.1);
    this.last = time;
    this.hero.update(dt, this.input);

    const { x, y, frame } = this.hero;
    this.ctx.clearRect(0, 0, 720, 480);
    this.ctx.drawImage(this.sheet, (frame | 0) * 32, 0, 32, 32, x, y - 32, 32, 32);
    requestAnimationFrame(this.tick);
  }
}

const game = new Game(document.querySelector('#game'));
requestAnimationFrame(game.tick);
