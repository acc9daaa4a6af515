// 웹프로그래밍 기말 과제 - 줄넘기 게임
const board = document.getElementById("board");
const pen = board.getContext("2d");
const jumpSound = new Audio("./sound/jump.mp3");

const BASE_Y = 260;      // 서 있을 때 y좌표
const JUMP_HEIGHT = 85;  // 점프 높이(px)
const DELAY = 15;        // 화면 갱신 간격(ms)

let heroY = BASE_Y;
let angle = 0;           // 0 ~ 180도
let jumping = false;
let ropeAngle = 0;
let count = 0;

document.onkeydown = function (event) {
    if (event.keyCode != 32) return;
    event.preventDefault();
    if (!jumping) {
        jumping = true;
        angle = 0;
        jumpSound.play();
    }
};

function toRadian(degree) {
    return degree * Math.PI / 180;
}

function moveHero() {
    if (!jumping) return;
    angle += 4;
    heroY = BASE_Y - Math.sin(toRadian(angle)) * JUMP_HEIGHT;
    if (angle >= 180) {   // 착지
        heroY = BASE_Y;
        jumping = false;
    }
}

function moveRope() {
    ropeAngle += 3;
    if (ropeAngle >= 360) {
        ropeAngle = 0;
        count = heroY < BASE_Y - 15 ? count + 1 : 0;   // 줄에 걸리면 0부터
        document.getElementById("count").innerText = count + "회";
    }
}

function gameLoop() {
    moveHero();
    moveRope();

    pen.clearRect(0, 0, board.width, board.height);
    pen.fillRect(180, heroY, 40, 70);
    pen.beginPath();
    pen.moveTo(40, 250);
    pen.quadraticCurveTo(200, 250 + 170 * Math.cos(toRadian(ropeAngle)), 360, 250);
    pen.stroke();

    setTimeout(gameLoop, DELAY);
}

gameLoop();
