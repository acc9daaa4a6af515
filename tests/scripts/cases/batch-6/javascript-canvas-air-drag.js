var ctx = document.getElementById("game").getContext("2d");
var FLOOR = 420;
var box = { x: 60, y: FLOOR, vx: 0, vy: 0, jumping: false };
var keys = {};
var then = performance.now();

onkeydown = onkeyup = function (e) {
  keys[e.code] = e.type == "keydown";
};

function loop() {
  var now = performance.now();
  var dt = (now - then) / 1000;
  then = now;

  if (keys.ArrowUp && !box.jumping) {
    box.vy = -950;
    box.jumping = true;
  }
  if (keys.ArrowRight) box.vx += 900 * dt;
  box.vy += 1800 * dt;
  box.vx *= 0.9;
  box.vy *= 0.97; // air resistance
  box.x += box.vx * dt;
  box.y += box.vy * dt;
  if (box.y > FLOOR) {
    box.y = FLOOR;
    box.vy = 0;
    box.jumping = false;
  }
  ctx.clearRect(0, 0, 640, 480);
  ctx.fillRect(box.x, box.y, 32, 32);
  requestAnimationFrame(loop);
}
requestAnimationFrame(loop);
