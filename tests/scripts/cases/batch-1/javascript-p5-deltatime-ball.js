// bouncing astronaut - week 6 homework
let ballX = 100;
let ballY;
let speedY = 0;
let g = 24;
let lift = -10;
let groundLevel;
let stars = [];

function setup() {
  createCanvas(600, 700);
  groundLevel = height - 60;
  ballY = groundLevel;
  for (let i = 0; i < 40; i++) {
    stars.push([random(width), random(height)]);
  }
}

function draw() {
  background(10, 10, 40);
  let secs = deltaTime / 1000;

  stroke(255);
  for (let i = 0; i < stars.length; i++) {
    circle(stars[i][0], stars[i][1], 2);
  }

  if (keyIsDown(LEFT_ARROW)) ballX -= 200 * secs;
  if (keyIsDown(RIGHT_ARROW)) ballX += 200 * secs;

  speedY = speedY + g * secs;
  ballY = ballY + speedY;

  if (ballY > groundLevel) {
    ballY = groundLevel;
    speedY = 0;
  }

  noStroke();
  fill(150);
  rect(0, groundLevel + 20, width, 40);
  fill('white');
  ellipse(ballX, ballY, 40, 40);
}

function keyPressed() {
  if (keyCode === UP_ARROW && ballY === groundLevel) {
    speedY = lift;
  }
}
