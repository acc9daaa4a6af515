let frogY, ground;
let speedY = 0;
let flyX = 600;
const weight = 28;
const hop = 11;

function setup() {
  createCanvas(600, 400);
  ground = height - 50;
  frogY = ground;
}

function draw() {
  background(190, 225, 255);
  const seconds = deltaTime / 1000;
  speedY += weight * seconds;
  frogY += speedY;
  if (frogY > ground) {
    frogY = ground;
    speedY = 0;
  }
  flyX -= 140 * seconds;
  if (flyX < 0) flyX = width;
  fill('green');
  ellipse(100, frogY, 40, 30);
  circle(flyX, 220, 8);
}

function keyPressed() {
  if (keyCode === UP_ARROW && frogY === ground) {
    speedY = -hop;
  }
}
