const llama = document.querySelector('.llama')
const scoreBoard = document.querySelector('#score')
let bottom = 0
let left = 40
let isJumping = false
let isGameOver = false
let score = 0

function jump() {
  if (isJumping || isGameOver) return
  isJumping = true
  llama.classList.add('tucked')

  let upTimer = setInterval(function () {
    bottom += 12
    llama.style.bottom = bottom + 'px'

    if (bottom >= 170) {
      clearInterval(upTimer)
      // come back down
      let downTimer = setInterval(function () {
        bottom -= 9
        if (bottom <= 0) {
          bottom = 0
          clearInterval(downTimer)
          isJumping = false
          llama.classList.remove('tucked')
        }
        llama.style.bottom = bottom + 'px'
      }, 20)
    }
  }, 20)
}

function slide(amount) {
  left += amount
  llama.style.left = left + 'px'
}

function control(e) {
  switch (e.code) {
    case 'Space':
      jump()
      break
    case 'ArrowLeft':
      slide(-10)
      break
    case 'ArrowRight':
      slide(10)
      break
  }
}
document.addEventListener('keydown', control)

setInterval(() => {
  if (!isGameOver) scoreBoard.innerHTML = `Score: ${++score}`
}, 250)
