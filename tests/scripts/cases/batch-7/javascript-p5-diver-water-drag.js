// Creative coding, sketch 6: sea floor
let diver;
let bubbles = [];
const SINK = 420;
const WATER = 0.96;

function setup() {
  createCanvas(600, 500);
  diver = { x: 120, y: height - 60, speedY: 0, standing: true };
}

function draw() {
  background(10, 50, 90);
  let secs = deltaTime / 1000;

  if (keyIsDown(LEFT_ARROW)) diver.x -= 90 * secs;
  if (keyIsDown(RIGHT_ARROW)) diver.x += 90 * secs;

  diver.speedY += SINK * secs;
  diver.speedY *= WATER;
  diver.y = constrain(diver.y + diver.speedY * secs, 0, height - 60);
  diver.standing = diver.y == height - 60;
  if (diver.standing) diver.speedY = 0;

  if (frameCount % 40 === 0) bubbles.push({ x: diver.x, y: diver.y, r: random(3, 9) });
  for (let b of bubbles) {
    b.y -= 1;
    circle(b.x, b.y, b.r);
  }
  bubbles = bubbles.filter((b) => b.y > 0);

  fill("orange");
  ellipse(diver.x, diver.y, 30, 50);
}

function keyPressed() {
  if (keyCode === UP_ARROW && diver.standing) {
    diver.speedY = -520;
  }
}
