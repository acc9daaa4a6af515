(function () {
  const cv = document.getElementById("game");
  const c = cv.getContext("2d");
  const TARGET = 1000 / 60;
  const input = { w: false, a: false, d: false };

  let me = { x: 60, y: 300, w: 28, h: 40, vx: 0, vy: 0, air: true, hp: 3 };
  let bats = [{ x: 500, y: 180, t: 0 }, { x: 700, y: 240, t: 2 }];
  let then = 0;

  document.addEventListener("keydown", e => { input[e.key.toLowerCase()] = true; });
  document.addEventListener("keyup", e => { input[e.key.toLowerCase()] = false; });

  function touches(a, b) {
    return Math.abs(a.x - b.x) < 24 && Math.abs(a.y - b.y) < 24;
  }

  function physics(k) {
    me.vx = input.a ? -4 : input.d ? 4 : 0;
    if (input.w && !me.air) {
      me.vy = -12;
      me.air = true;
    }
    me.vy += 0.55; // gravity
    me.x += me.vx * k;
    me.y += me.vy * k;

    if (me.y + me.h > cv.height - 40) {
      me.y = cv.height - 40 - me.h;
      me.vy = 0;
      me.air = false;
    }
    bats.forEach(b => {
      b.t += 0.05 * k;
      b.y += Math.sin(b.t) * k;
      if (touches(me, b)) { me.hp--; me.vy = -6; me.x -= 40; }
    });
  }

  function paint() {
    c.fillStyle = "#112"; c.fillRect(0, 0, cv.width, cv.height);
    c.fillStyle = "#a6f"; bats.forEach(b => c.fillRect(b.x, b.y, 20, 12));
    c.fillStyle = "#e33"; c.fillRect(me.x, me.y, me.w, me.h);
  }

  function main(now) {
    const k = (now - then) / TARGET; // 1 at 60hz
    then = now;
    physics(k);
    paint();
    if (me.hp > 0) window.requestAnimationFrame(main);
  }
  window.requestAnimationFrame(main);
})();
