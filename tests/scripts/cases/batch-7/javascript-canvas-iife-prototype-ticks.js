(function () {
  'use strict';
  var TICK = 1000 / 100;
  var ctx = document.getElementById('screen').getContext('2d');
  var held = false;

  function Hero(floor) {
    this.floor = floor;
    this.y = floor;
    this.dy = 0;
    this.state = 'stand';
  }
  Hero.prototype.tick = function () {
    switch (this.state) {
      case 'stand':
        if (held) { this.dy = -5.5; this.state = 'air'; }
        break;
      case 'air':
        this.dy += held && this.dy < 0 ? 0.12 : 0.28;
        this.y += this.dy;
        if (this.y >= this.floor) { this.y = this.floor; this.state = 'stand'; }
        break;
    }
  };
  Hero.prototype.draw = function () {
    ctx.fillStyle = '#e33';
    ctx.fillRect(80, this.y, 24, 24);
  };

  var hero = new Hero(300), lag = 0, then = Date.now(), scroll = 0;
  document.onkeydown = function (ev) { if (ev.which === 87) held = true; };
  document.onkeyup = function (ev) { if (ev.which === 87) held = false; };

  function main() {
    var now = Date.now();
    lag += now - then;
    then = now;
    for (; lag >= TICK; lag -= TICK) { hero.tick(); scroll += 2; }
    ctx.fillStyle = '#9cf';
    ctx.fillRect(0, 0, 640, 360);
    ctx.fillText(Math.floor(scroll / 50) + ' m', 10, 20);
    hero.draw();
    window.requestAnimationFrame(main);
  }
  main();
})();
