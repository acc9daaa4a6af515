(function () {
  var canvas = document.getElementById('c'),
      ctx = canvas.getContext('2d'),
      FRAME = 1000 / 60,
      GROUND = 300,
      lastTime = 0,
      input = {},
      clouds = [{ x: 100, y: 50 }, { x: 420, y: 90 }];

  function Runner() {
    this.x = 60;
    this.y = GROUND;
    this.dy = 0;
    this.jumping = false;
  }

  Runner.GRAVITY = 0.9;
  Runner.JUMP = -14;

  Runner.prototype.startJump = function () {
    if (!this.jumping) {
      this.dy = Runner.JUMP;
      this.jumping = true;
    }
  };

  // step is 1 at 60 fps, 2 at 30 fps and so on
  Runner.prototype.update = function (step) {
    if (!this.jumping) return;
    this.y += Math.round(this.dy * step);
    this.dy += Runner.GRAVITY * step;
    if (this.y >= GROUND) {
      this.y = GROUND;
      this.jumping = false;
    }
  };

  var runner = new Runner();

  function loop(time) {
    var step = lastTime ? (time - lastTime) / FRAME : 1;
    lastTime = time;

    if (input[32] || input[38]) runner.startJump();
    runner.update(step);

    ctx.clearRect(0, 0, canvas.width, canvas.height);
    ctx.fillStyle = '#ddd';
    for (var i = 0; i < clouds.length; i++) {
      clouds[i].x = (clouds[i].x - 0.5 * step + 700) % 700;
      ctx.fillRect(clouds[i].x - 60, clouds[i].y, 60, 18);
    }
    ctx.fillStyle = '#e44';
    ctx.fillRect(runner.x, runner.y, 28, 40);

    requestAnimationFrame(loop);
  }

  document.onkeydown = function (e) { input[e.which] = true; };
  document.onkeyup = function (e) { input[e.which] = false; };
  window.onload = function () { requestAnimationFrame(loop); };
})();
