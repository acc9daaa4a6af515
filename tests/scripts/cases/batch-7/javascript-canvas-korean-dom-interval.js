// 자바스크립트 과제: 장애물 피하기
const cat = document.getElementById('cat');
const rock = document.getElementById('rock');
const board = document.getElementById('score');

let bottom = 0;
let rockX = 600;
let 점수 = 0;
let isJumping = false;

function jump() {
  if (isJumping) return;
  isJumping = true;
  let power = 14;
  const timer = setInterval(() => {
    bottom += power;
    power -= 0.8; // 중력
    if (bottom <= 0) {
      bottom = 0;
      isJumping = false;
      clearInterval(timer);
    }
    cat.style.bottom = bottom + 'px';
  }, 20);
}

document.addEventListener('keydown', function (e) {
  if (e.key === ' ') jump();
});

// 장애물 이동
setInterval(function () {
  rockX -= 5;
  if (rockX < -30) {
    rockX = 600;
    점수++;
  }
  if (rockX < 60 && rockX > 20 && bottom < 30) 점수 = 0;
  rock.style.left = `${rockX}px`;
  board.innerText = '점수: ' + 점수;
}, 20);
