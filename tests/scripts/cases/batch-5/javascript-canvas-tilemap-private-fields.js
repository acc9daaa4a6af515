'use strict';
const T = 32;
const LEVEL = [
  '................',
  '................',
  '................',
  '..........o.....',
  '.........###....',
  '................',
  '......##........',
  '..............#.',
  '################',
];
const solid = (x, y) => LEVEL[Math.floor(y / T)]?.[Math.floor(x / T)] === '#';
const held = new Set();
addEventListener('keydown', ({ code }) => held.add(code));
addEventListener('keyup', ({ code }) => held.delete(code));

class Hero {
  static GRAVITY = 1_800;
  static JUMP = 620;
  #vy = 0;
  #standing = false;
  size = 24;

  constructor(x, y) {
    this.pos = { x, y };
  }

  update(dt) {
    const { pos, size } = this;
    const dx = (held.has('KeyD') - held.has('KeyA')) * 170 * dt;
    if (!solid(pos.x + dx + (dx > 0 ? size : 0), pos.y + size / 2)) pos.x += dx;

    if (this.#standing && held.has('Space')) this.#vy = -Hero.JUMP;
    this.#vy += Hero.GRAVITY * dt;
    pos.y += this.#vy * dt;

    this.#standing = false;
    if (this.#vy > 0 && [pos.x, pos.x + size].some((x) => solid(x, pos.y + size))) {
      pos.y = Math.floor((pos.y + size) / T) * T - size;
      this.#vy = 0;
      this.#standing = true;
    }
  }
}

const ctx = document.querySelector('canvas').getContext('2d');
const game = { hero: new Hero(48, 200), camX: 0, last: null };

function frame(now) {
  const dt = (now - (game.last ?? now)) / 1000;
  game.last = now;
  game.hero.update(dt);
  game.camX += (game.hero.pos.x - 200 - game.camX) * 0.1;

  ctx.clearRect(0, 0, 512, 288);
  LEVEL.forEach((row, r) => [...row].forEach((ch, c) => {
    ctx.fillStyle = ch === '#' ? '#543' : 'gold';
    if (ch !== '.') ctx.fillRect(c * T - game.camX, r * T, T, T);
  }));
  ctx.fillStyle = 'tomato';
  ctx.fillRect(game.hero.pos.x - game.camX, game.hero.pos.y, 24, 24);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
