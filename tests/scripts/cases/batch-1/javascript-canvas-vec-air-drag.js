"use strict";

class Vec {
  constructor(x = 0, y = 0) { this.x = x; this.y = y; }
  addScaled(v, s) { this.x += v.x * s; this.y += v.y * s; return this; }
  scale(s) { this.x *= s; this.y *= s; return this; }
}

const cvs = document.getElementById("stage");
const ctx = cvs.getContext("2d");
const boing = new Audio("sfx/boing.wav");

const GRAVITY = new Vec(0, 1300); // px/s^2
const AIR_DRAG = 0.975;
const FLOOR = cvs.height - 40;

const down = new Set();
document.addEventListener("keydown", e => down.add(e.code));
document.addEventListener("keyup", e => down.delete(e.code));

const slime = {
  pos: new Vec(120, FLOOR),
  vel: new Vec(),
  squash: 1,
  grounded: true,

  update(dt) {
    if (down.has("ArrowLeft")) this.vel.x -= 900 * dt;
    if (down.has("ArrowRight")) this.vel.x += 900 * dt;
    if (down.has("Space") && this.grounded) {
      this.vel.y = -820;
      this.grounded = false;
      this.squash = 1.4;
      boing.play();
    }

    this.vel.addScaled(GRAVITY, dt);
    this.vel.scale(AIR_DRAG);
    this.pos.addScaled(this.vel, dt);

    if (this.pos.y > FLOOR) {
      this.pos.y = FLOOR;
      this.vel.y = 0;
      this.grounded = true;
    }
    this.squash += (1 - this.squash) * 0.2;
  },

  draw() {
    const h = 30 * this.squash, w = 30 / this.squash;
    ctx.fillStyle = "#6c6";
    ctx.fillRect(this.pos.x - w / 2, this.pos.y - h, w, h);
  },
};

let then = performance.now();
function frame(now) {
  const dt = (now - then) / 1000;
  then = now;
  slime.update(dt);
  ctx.clearRect(0, 0, cvs.width, cvs.height);
  slime.draw();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
