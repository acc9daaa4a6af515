// Physics 11 - projectile lab
// UP to jump, LEFT / RIGHT to roll

const PX_PER_M = 60;
const G = 9.8 * PX_PER_M;
const U = 6.5 * PX_PER_M; // launch speed

let ball;
let floorY;
let trail = [];

function setup() {
  createCanvas(640, 420);
  floorY = height - 40;
  ball = { x: width / 2, y: floorY - 15, r: 15, v: 0, resting: true };
}

function draw() {
  const t = deltaTime / 1000;
  background(235, 245, 255);

  if (keyIsDown(LEFT_ARROW)) ball.x -= 150 * t;
  if (keyIsDown(RIGHT_ARROW)) ball.x += 150 * t;

  if (!ball.resting) {
    ball.y += ball.v * t + 0.5 * G * t * t; // s = ut + 1/2 at^2
    ball.v += G * t;                        // v = u + at
    trail.push([ball.x, ball.y]);

    if (ball.y + ball.r > floorY) {
      ball.y = floorY - ball.r;
      ball.resting = true;
    }
  }

  noStroke();
  fill(180);
  for (const [x, y] of trail) circle(x, y, 3);
  fill(90, 160, 90);
  rect(0, floorY, width, height - floorY);
  fill("orange");
  circle(ball.x, ball.y, ball.r * 2);
  fill(0);
  text("h = " + ((floorY - ball.r - ball.y) / PX_PER_M).toFixed(2) + " m", 10, 20);
}

function keyPressed() {
  if (keyCode === UP_ARROW && ball.resting) {
    ball.v = -U;
    ball.resting = false;
    trail = [];
  }
}
