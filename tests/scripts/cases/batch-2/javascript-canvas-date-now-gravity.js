// Santa rooftop game
let board = document.getElementById("board");
let pen = board.getContext("2d");

let santaImg = new Image();
santaImg.src = "./santa.png";
let bells = new Audio("./bells.mp3");

let altitude = 0;     // pixels above the roof
let climb = 0;        // pixels per second
let scroll = 0;
let paused = false;
let lastUpdate = Date.now();

document.body.addEventListener("keydown", handleKey);

function handleKey(event) {
    if (event.key == "p") {
        paused = !paused;
    }
    else if (event.key == " " && altitude == 0) {
        climb = 540;
        bells.play();
    }
}

function update(elapsed) {
    scroll += 180 * elapsed;

    altitude += climb * elapsed;
    if (altitude > 0) {
        climb -= 20;
    }
    else {
        altitude = 0;
        climb = 0;
    }
}

function render() {
    pen.fillStyle = "midnightblue";
    pen.fillRect(0, 0, board.width, board.height);
    pen.drawImage(santaImg, 70, board.height - 100 - altitude, 48, 60);
    pen.fillStyle = "white";
    pen.font = "18px Arial";
    pen.fillText(Math.floor(scroll / 50) + " m", 520, 30);
}

function main() {
    let now = Date.now();
    if (!paused) update((now - lastUpdate) / 1000);
    lastUpdate = now;
    render();
    requestAnimationFrame(main);
}

main();
