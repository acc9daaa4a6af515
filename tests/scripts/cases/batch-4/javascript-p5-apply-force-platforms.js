var jumper;
var platforms = [];
var points = 0;

function setup() {
  createCanvas(500, 600);
  jumper = new Jumper(60, 500);
  platforms.push({ x: 0, y: 570, w: 500 });
  for (var i = 0; i < 4; i++) {
    platforms.push({ x: 180 + (i % 2) * 160, y: 470 - i * 105, w: 110 });
  }
}

function draw() {
  background(51);

  jumper.applyForce(0.9); // gravity
  if (keyIsDown(65)) jumper.x -= 4;
  if (keyIsDown(68)) jumper.x += 4;
  jumper.update();

  fill(120, 220, 120);
  for (var i = 0; i < platforms.length; i++) {
    rect(platforms[i].x, platforms[i].y, platforms[i].w, 30);
    if (jumper.landOn(platforms[i])) points = max(points, i);
  }
  jumper.show();
  text("best floor: " + points, 10, 20);
}

function keyPressed() {
  if (keyCode == 32 && jumper.vel == 0 && jumper.safe) {
    jumper.applyForce(-24);
    jumper.safe = false;
  }
}

function Jumper(x, y) {
  this.x = x;
  this.y = y;
  this.vel = 0;
  this.acc = 0;
  this.mass = 1.5;
  this.safe = false;

  this.applyForce = function(f) {
    this.acc += f / this.mass;
  }

  this.update = function() {
    this.vel += this.acc;
    this.y += this.vel;
    this.acc = 0;
  }

  this.landOn = function(p) {
    if (this.vel > 0 && this.x > p.x && this.x < p.x + p.w && this.y >= p.y && this.y <= p.y + 30) {
      this.y = p.y;
      this.vel = 0;
      this.safe = true;
      return true;
    }
    return false;
  }

  this.show = function() {
    fill(255);
    ellipse(this.x, this.y - 15, 30, 30);
  }
}
