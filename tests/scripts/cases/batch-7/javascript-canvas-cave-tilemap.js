var c = document.getElementById("game");
var ctx = c.getContext("2d");
var T = 32;
var level = [
  "#........#",
  "#........#",
  "#........#",
  "#.....##.#",
  "#........#",
  "#....#...#",
  "#........#",
  "##########"
];
var guy = { x: 48, y: 160, w: 20, h: 28, vy: 0, ground: false };
var down = {};
onkeydown = function (e) { down[e.keyCode] = true; };
onkeyup = function (e) { down[e.keyCode] = false; };

function solid(x, y) {
  var row = level[Math.floor(y / T)];
  return row !== undefined && row[Math.floor(x / T)] === "#";
}

function tick() {
  if (down[37] && !solid(guy.x - 3, guy.y)) guy.x -= 3;
  if (down[39] && !solid(guy.x + guy.w + 3, guy.y)) guy.x += 3;
  if (down[38] && guy.ground) guy.vy = -9.5;
  guy.vy += 0.45;
  guy.y += guy.vy;
  guy.ground = false;
  if (guy.vy > 0 && (solid(guy.x, guy.y + guy.h) || solid(guy.x + guy.w, guy.y + guy.h))) {
    guy.y = Math.floor((guy.y + guy.h) / T) * T - guy.h;
    guy.vy = 0;
    guy.ground = true;
  }
  ctx.clearRect(0, 0, c.width, c.height);
  for (var r = 0; r < level.length; r++)
    for (var k = 0; k < 10; k++)
      if (level[r][k] == "#") ctx.fillRect(k * T, r * T, T, T);
  ctx.fillRect(guy.x, guy.y, guy.w, guy.h);
  requestAnimationFrame(tick);
}
tick();
