// physics homework: s = ut + 1/2 at^2
const PIXELS_PER_METRE = 80;
const g = 9.8;
const u = 6;
let ball;

function setup() {
  createCanvas(400, 400);
  ball = { x: width / 2, y: 360, launchedAt: null };
}

function draw() {
  background(240);
  if (ball.launchedAt !== null) {
    let t = (millis() - ball.launchedAt) / 1000;
    let s = u * t - 0.5 * g * t ** 2;
    if (s < 0) {
      s = 0;
      ball.launchedAt = null;
    }
    ball.y = 360 - s * PIXELS_PER_METRE;
  }
  line(0, 375, width, 375);
  circle(ball.x, ball.y, 30);
}

function keyPressed() {
  if (key == ' ' && ball.launchedAt === null) {
    ball.launchedAt = millis();
  }
}
