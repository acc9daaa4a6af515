var Game = { scene: "play", keys: {}, FPS: 50, fish: 0 };
var floes = [
    { x: 0, y: 350, w: 260, h: 50 },
    { x: 320, y: 290, w: 90, h: 20 },
    { x: 460, y: 230, w: 120, h: 20 }
];

function Penguin(x, y) {
    this.x = x; this.y = y;
    this.w = 22; this.h = 30;
    this.dy = 0;
    this.safe = false;
}

Penguin.prototype.step = function () {
    if (Game.keys[37]) this.x -= 3;
    if (Game.keys[39]) this.x += 3;
    if (Game.keys[38] && this.safe) { this.dy = -11.5; }
    if (!Game.keys[38] && this.dy < -4) { this.dy = -4; }

    var oldFeet = this.y + this.h;
    this.dy = Math.min(this.dy + 0.6, 12);
    this.y += this.dy;
    this.safe = false;
    for (var i = 0; i < floes.length; i++) {
        var f = floes[i];
        if (this.x + this.w < f.x || this.x > f.x + f.w) continue;
        if (oldFeet <= f.y && this.y + this.h >= f.y) {
            this.y = f.y - this.h;
            this.dy = 0;
            this.safe = true;
        }
    }
    if (this.y > 420) Game.scene = "splash";
};

Game.tick = function () {
    var c = Game.ctx;
    c.clearRect(0, 0, 600, 400);
    switch (Game.scene) {
        case "play":
            Game.penguin.step();
            floes.forEach(function (f) { c.fillRect(f.x, f.y, f.w, f.h); });
            c.fillRect(Game.penguin.x, Game.penguin.y, 22, 30);
            break;
        case "splash":
            c.fillText("Splash! F5 to retry", 240, 200);
            break;
    }
};

window.onload = function () {
    Game.ctx = document.getElementById("ice").getContext("2d");
    Game.penguin = new Penguin(60, 300);
    document.onkeydown = function (e) { Game.keys[e.keyCode] = true; };
    document.onkeyup = function (e) { Game.keys[e.keyCode] = false; };
    setInterval(Game.tick, 1000 / Game.FPS);
};
