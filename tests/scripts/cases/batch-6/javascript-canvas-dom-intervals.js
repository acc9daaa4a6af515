const dino = document.querySelector('.dino');
const cactus = document.querySelector('.cactus');
let bottom = 0;
let cactusLeft = 900;
let isJumping = false;

function jump() {
  isJumping = true;
  const upTimer = setInterval(() => {
    bottom += 10;
    dino.style.bottom = bottom + 'px';
    if (bottom >= 140) {
      clearInterval(upTimer);
      const downTimer = setInterval(() => {
        bottom -= 7;
        if (bottom <= 0) {
          bottom = 0;
          clearInterval(downTimer);
          isJumping = false;
        }
        dino.style.bottom = bottom + 'px';
      }, 20);
    }
  }, 20);
}

setInterval(function () {
  cactusLeft = cactusLeft < -40 ? 900 : cactusLeft - 6;
  cactus.style.left = `${cactusLeft}px`;
}, 20);

document.addEventListener('keydown', e => {
  if (e.keyCode === 32 && !isJumping) jump();
});
