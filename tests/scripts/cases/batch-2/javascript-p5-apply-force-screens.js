var mode = "play";
var penguin;
var fish = [];
var eaten = 0;

function setup() {
  createCanvas(640, 480);
  frameRate(60);
  penguin = new Penguin(2);
  for (var i = 0; i < 4; i++) fish[i] = { x: 260 + i * 90, y: 300 };
}

function draw() {
  if (mode == "play") {
    playScreen();
  } else {
    background(0);
    text("YOU WIN", width / 2, height / 2);
  }
}

function playScreen() {
  background(200, 230, 255);
  penguin.applyForce(0.45 * penguin.mass); // weight
  penguin.update();
  penguin.edges();
  penguin.display();

  for (var i = fish.length - 1; i >= 0; i--) {
    ellipse(fish[i].x, fish[i].y, 20, 10);
    if (abs(fish[i].x - penguin.x) < 20 && abs(fish[i].y - penguin.y) < 30) {
      fish.splice(i, 1);
      eaten++;
    }
  }
  if (eaten == 4) mode = "win";
}

function keyPressed() {
  if ((key == 'w' || key == 'W') && penguin.onIce) penguin.applyForce(-23);
}

function keyReleased() {
  if ((key == 'w' || key == 'W') && penguin.vel < -3) penguin.vel = -3;
}

function Penguin(m) {
  this.mass = m;
  this.x = 80;
  this.y = height - 50;
  this.vel = 0;
  this.acc = 0;
  this.onIce = true;

  this.applyForce = function(f) {
    this.acc += f / this.mass;
  };

  this.update = function() {
    if (keyIsDown(68)) this.x += 3;
    if (keyIsDown(65)) this.x -= 3;
    this.vel += this.acc;
    this.y += this.vel;
    this.acc = 0;
  };

  this.edges = function() {
    this.onIce = this.y >= height - 50;
    if (this.onIce) {
      this.y = height - 50;
      this.vel = 0;
    }
  };

  this.display = function() {
    fill(30);
    ellipse(this.x, this.y, 30, 46);
  };
}
