const context = document.getElementById('screen').getContext('2d');
const STEP = 1 / 120;
const camera = { y: 0 };
const hero = { pos: { x: 64, y: 400 }, vel: { x: 0, y: 0 }, ready: false, engage: 0 };

function update(step) {
  if (hero.engage > 0) {
    hero.vel.y = -240;
    hero.engage -= step;
  }
  hero.pos.y += hero.vel.y * step;
  hero.ready = hero.pos.y >= 400;
  if (hero.ready) {
    hero.pos.y = 400;
    hero.vel.y = 0;
  }
  hero.vel.y += 1500 * step;
}

let lag = 0, previous = 0;
function frame(time) {
  lag += (time - previous) / 1000;
  previous = time;
  for (; lag >= STEP; lag -= STEP) update(STEP);
  camera.y += (hero.pos.y - 300 - camera.y) * 0.08;
  context.clearRect(0, 0, 512, 480);
  context.fillRect(hero.pos.x, hero.pos.y - camera.y, 16, 16);
  requestAnimationFrame(frame);
}

addEventListener('keydown', ({ code }) => {
  if (code === 'Space' && hero.ready) hero.engage = 0.28;
});
addEventListener('keyup', ({ code }) => {
  if (code === 'Space') hero.engage = 0;
});
requestAnimationFrame(frame);
