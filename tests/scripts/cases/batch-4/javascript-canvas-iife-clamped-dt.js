(() => {
  'use strict';

  const CONFIG = Object.freeze({
    width: 720,
    height: 400,
    groundY: 350,
    physics: { gravity: 2100, jump: 740, maxStep: 1 / 60 },
  });

  const view = document.querySelector('canvas');
  view.width = CONFIG.width;
  view.height = CONFIG.height;
  const g = view.getContext('2d');

  const state = {
    runner: { x: 90, y: CONFIG.groundY - 40, size: 40, vy: 0, airborne: false },
    stars: Array.from({ length: 30 }, () => ({ x: Math.random() * 720, y: Math.random() * 250 })),
    metres: 0,
  };

  const tryJump = () => {
    const { runner } = state;
    if (runner.airborne) return;
    runner.airborne = true;
    runner.vy = -CONFIG.physics.jump;
  };

  document.addEventListener('keydown', ({ code, repeat }) => {
    if (!repeat && ['Space', 'ArrowUp'].includes(code)) tryJump();
  });
  view.addEventListener('pointerdown', tryJump);

  const update = (dt) => {
    const { runner, stars } = state;
    const { gravity } = CONFIG.physics;
    state.metres += 6 * dt;
    stars.forEach((s) => { s.x = (s.x - 20 * dt + 720) % 720; });

    runner.y += (runner.vy + gravity * dt / 2) * dt;
    runner.vy += gravity * dt;
    if (runner.y + runner.size >= CONFIG.groundY) {
      runner.y = CONFIG.groundY - runner.size;
      runner.vy = 0;
      runner.airborne = false;
    }
  };

  const render = () => {
    g.clearRect(0, 0, view.width, view.height);
    g.fillStyle = '#fff';
    state.stars.forEach(({ x, y }) => g.fillRect(x, y, 2, 2));
    g.fillText(`${state.metres | 0} m`, 12, 20);
    g.fillStyle = '#e94f37';
    g.fillRect(state.runner.x, state.runner.y, state.runner.size, state.runner.size);
  };

  let then;
  const frame = (now) => {
    // never simulate too much at once (tab switches!)
    const dt = Math.min((now - (then ?? now)) / 1000, CONFIG.physics.maxStep);
    then = now;
    update(dt);
    render();
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
})();
