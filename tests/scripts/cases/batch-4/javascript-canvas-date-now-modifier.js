// Create the canvas
var canvas = document.createElement("canvas");
var ctx = canvas.getContext("2d");
canvas.width = 640;
canvas.height = 600;
document.body.appendChild(canvas);

var knightImage = new Image();
knightImage.src = "images/knight.png";

// Game objects
var knight = {
	speed: 200, // pixels per second
	leap: 520,
	x: 50,
	y: 540,
	velY: 0,
	grounded: true
};
var bat = { x: 500, y: 430 };
var batsCaught = 0;
var GRAVITY = 18;

var keysDown = {};
addEventListener("keydown", function (e) { keysDown[e.key] = true; }, false);
addEventListener("keyup", function (e) { keysDown[e.key] = false; }, false);

var update = function (modifier) {
	if (keysDown.ArrowLeft) knight.x -= knight.speed * modifier;
	if (keysDown.ArrowRight) knight.x += knight.speed * modifier;
	if (keysDown.ArrowUp && knight.grounded) {
		knight.grounded = false;
		knight.velY = knight.leap;
	}

	if (!knight.grounded) {
		knight.velY -= GRAVITY;
		knight.y -= knight.velY * modifier;
		if (knight.y >= 540) {
			knight.y = 540;
			knight.grounded = true;
		}
	}

	// Are they touching?
	if (Math.hypot(knight.x - bat.x, knight.y - bat.y) < 28) {
		++batsCaught;
		bat.x = 32 + Math.random() * (canvas.width - 64);
	}
};

var render = function () {
	ctx.clearRect(0, 0, canvas.width, canvas.height);
	ctx.drawImage(knightImage, knight.x, knight.y);
	ctx.fillRect(bat.x, bat.y, 20, 12);
	ctx.fillText("Bats: " + batsCaught, 32, 32);
};

var main = function () {
	var now = Date.now();
	update((now - then) / 1000);
	render();
	then = now;
	requestAnimationFrame(main);
};

var then = Date.now();
main();
