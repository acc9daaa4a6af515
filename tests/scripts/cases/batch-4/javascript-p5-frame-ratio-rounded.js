let catX = 80;
let catY = 330;
let catSpeedY = 0;
let gameState = "play";
let yarnX = 500;
let catImg, meow;

const groundY = 330;

function preload() {
  catImg = loadImage("cat.png");
  meow = loadSound("meow.mp3");
}

function setup() {
  createCanvas(600, 400);
  textSize(18);
}

function draw() {
  background("pink");
  if (gameState == "play") {
    playScreen();
  } else {
    text("paused - press P", 220, 200);
  }
}

function playScreen() {
  // 1 when we run at 60fps
  let k = deltaTime / 16.667;

  if (keyIsPressed && key == "w" && catY == groundY) {
    catSpeedY = -11;
    meow.play();
  }

  if (catY < groundY || catSpeedY < 0) {
    catSpeedY = catSpeedY + 0.5 * k;
    catY = floor(catY + catSpeedY * k); // pixel art gets blurry otherwise
  }
  if (catY > groundY) {
    catY = groundY;
  }

  yarnX = yarnX - 4 * k;
  if (yarnX < -20) {
    yarnX = width + random(200);
  }

  fill("purple");
  circle(yarnX, groundY + 35, 30);
  image(catImg, catX, catY, 50, 50);
}

function keyReleased() {
  if (key == "p") {
    gameState = gameState == "play" ? "pause" : "play";
  }
}
