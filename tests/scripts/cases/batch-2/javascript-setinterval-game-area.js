var piece;
var walls = [];

var area = {
    canvas : document.createElement("canvas"),
    start : function() {
        this.canvas.width = 500;
        this.canvas.height = 280;
        this.context = this.canvas.getContext("2d");
        document.body.appendChild(this.canvas);
        this.ticks = 0;
        this.keys = [];
        this.interval = setInterval(updateArea, 1000 / 40);
        window.addEventListener('keydown', function (e) { area.keys[e.key] = true; });
        window.addEventListener('keyup', function (e) { area.keys[e.key] = false; });
    },
    clear : function() {
        this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    }
}

function Box(w, h, color, x, y) {
    this.w = w;
    this.h = h;
    this.x = x;
    this.y = y;
    this.fallSpeed = 0;
    this.resting = false;
    this.paint = function() {
        area.context.fillStyle = color;
        area.context.fillRect(this.x, this.y, this.w, this.h);
    }
    this.fall = function() {
        this.fallSpeed += 1.1;
        this.fallSpeed *= 0.96;
        this.y += this.fallSpeed;
        var lowest = area.canvas.height - this.h;
        this.resting = this.y > lowest;
        if (this.resting) {
            this.y = lowest;
            this.fallSpeed = 0;
        }
    }
}

function updateArea() {
    area.clear();
    area.ticks += 1;
    if (area.ticks % 120 == 0) {
        walls.push(new Box(12, 45, "green", 500, 235));
    }
    for (i = 0; i < walls.length; i += 1) {
        walls[i].x += -3;
        walls[i].paint();
    }
    if (area.keys["ArrowUp"] && piece.resting) { piece.fallSpeed = -19; }
    piece.fall();
    piece.paint();
}

function startGame() {
    piece = new Box(30, 30, "purple", 40, 120);
    area.start();
}

startGame();
