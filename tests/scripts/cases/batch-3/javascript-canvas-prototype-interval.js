var ninja;
var ledges = [];

var area = {
    canvas : document.createElement("canvas"),
    keys : [],
    start : function() {
        this.canvas.width = 600;
        this.canvas.height = 340;
        this.context = this.canvas.getContext("2d");
        document.body.appendChild(this.canvas);
        this.interval = setInterval(tick, 25);
        window.addEventListener("keydown", function (e) { area.keys[e.keyCode] = true; });
        window.addEventListener("keyup", function (e) { area.keys[e.keyCode] = false; });
    }
};

function Box(x, y, w, h, color) {
    this.x = x; this.y = y;
    this.w = w; this.h = h;
    this.color = color;
    this.fallSpeed = 0;
    this.standing = false;
}

Box.prototype.draw = function() {
    area.context.fillStyle = this.color;
    area.context.fillRect(this.x, this.y, this.w, this.h);
};

Box.prototype.fall = function(g) {
    var oldFeet = this.y + this.h;
    this.fallSpeed += g;
    this.y += this.fallSpeed;
    this.standing = false;
    for (var i = 0; i < ledges.length; i++) {
        var l = ledges[i];
        if (this.x + this.w > l.x && this.x < l.x + l.w && oldFeet <= l.y && this.y + this.h >= l.y) {
            this.y = l.y - this.h;
            this.fallSpeed = 0;
            this.standing = true;
        }
    }
};

function tick() {
    if (area.keys[65]) { ninja.x -= 4; }
    if (area.keys[68]) { ninja.x += 4; }
    if (area.keys[87] && ninja.standing) { ninja.fallSpeed = -13; }
    ninja.fall(0.75);

    area.context.clearRect(0, 0, 600, 340);
    for (var i = 0; i < ledges.length; i++) ledges[i].draw();
    ninja.draw();
}

window.onload = function() {
    ninja = new Box(30, 120, 26, 34, "black");
    ledges.push(new Box(0, 310, 600, 30, "sienna"));
    ledges.push(new Box(200, 230, 110, 12, "sienna"));
    ledges.push(new Box(390, 160, 110, 12, "sienna"));
    area.start();
};
