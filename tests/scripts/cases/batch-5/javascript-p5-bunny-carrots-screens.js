// Creative coding wk 6 - bunny game
let screen = 1; // 0 = title, 1 = game, 2 = win
let bunnyX = 80, bunnyY;
let fallSpeed = 0;
let grass;
let carrots = [];
let eaten = 0;

function setup() {
  createCanvas(640, 420);
  grass = height - 70;
  bunnyY = grass;
  for (let i = 0; i < 5; i++) {
    carrots.push({ x: 220 + i * 85, y: random(190, 300), gone: false });
  }
}

function draw() {
  background(190, 225, 255);
  if (screen == 0) {
    text("click to start", width / 2, height / 2);
  } else if (screen == 1) {
    playGame();
  } else {
    text("full tummy!", width / 2, height / 2);
  }
}

function playGame() {
  if (keyIsDown(LEFT_ARROW)) bunnyX -= 4;
  if (keyIsDown(RIGHT_ARROW)) bunnyX += 4;

  bunnyY = bunnyY + fallSpeed;
  if (bunnyY < grass) {
    fallSpeed = fallSpeed + 0.7;
  } else {
    fallSpeed = 0;
  }
  bunnyY = constrain(bunnyY, 0, grass);

  for (const c of carrots) {
    if (c.gone) continue;
    fill("orange");
    ellipse(c.x, c.y, 12, 30);
    if (abs(c.x - bunnyX) < 25 && abs(c.y - bunnyY) < 30) { c.gone = true; eaten++; }
  }
  if (eaten == carrots.length) screen = 2;
  fill(255);
  circle(bunnyX, bunnyY, 44);
}

function keyPressed() {
  if (keyCode === UP_ARROW && bunnyY >= grass) fallSpeed = -14;
}

function mousePressed() { if (screen == 0) screen = 1; }
