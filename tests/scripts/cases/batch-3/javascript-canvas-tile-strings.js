var canvas = document.getElementById("game");
var c = canvas.getContext("2d");
var TILE = 32;

var level = [
  "####################",
  "#..................#",
  "#..................#",
  "#..............o...#",
  "#............####..#",
  "#..................#",
  "#.......o..........#",
  "#......###.........#",
  "#..................#",
  "#..................#",
  "####################"
];
canvas.width = level[0].length * TILE;
canvas.height = level.length * TILE;

var player = { x: 64, y: 280, w: 24, h: 30, dx: 0, dy: 0, canJump: false };
var down = {};
onkeydown = function (e) { down[e.keyCode] = true; };
onkeyup = function (e) { delete down[e.keyCode]; };

function wall(x, y) {
  return level[Math.floor(y / TILE)][Math.floor(x / TILE)] === "#";
}

function step() {
  player.dx = (39 in down ? 3 : 0) - (37 in down ? 3 : 0);
  var edge = player.x + player.dx + (player.dx > 0 ? player.w : 0);
  if (!wall(edge, player.y + player.h / 2)) player.x += player.dx;

  if (38 in down && player.canJump) player.dy = -10.5;
  player.canJump = false;

  player.dy = Math.min(player.dy + 0.45, 12);
  player.y += player.dy;

  var feet = player.y + player.h;
  if (player.dy > 0 && (wall(player.x, feet) || wall(player.x + player.w, feet))) {
    player.y = Math.floor(feet / TILE) * TILE - player.h;
    player.dy = 0;
    player.canJump = true;
  } else if (player.dy < 0 && (wall(player.x, player.y) || wall(player.x + player.w, player.y))) {
    player.y = Math.ceil(player.y / TILE) * TILE;
    player.dy = 0;
  }
}

function paint() {
  c.clearRect(0, 0, canvas.width, canvas.height);
  for (var r = 0; r < level.length; r++)
    for (var k = 0; k < level[r].length; k++) {
      if (level[r][k] === ".") continue;
      c.fillStyle = level[r][k] === "#" ? "#444" : "yellow";
      c.fillRect(k * TILE, r * TILE, TILE, TILE);
    }
  c.fillStyle = "crimson";
  c.fillRect(player.x, player.y, player.w, player.h);
}

(function loop() {
  step();
  paint();
  window.requestAnimationFrame(loop);
})();
