const canvas = document.querySelector('canvas')
const c = canvas.getContext('2d')
canvas.width = 1024
canvas.height = 576

const gravity = 0.7
let score = 0

const platforms = [
  { x: 0, y: 520, w: 1024, h: 56 },
  { x: 380, y: 400, w: 180, h: 20 },
  { x: 660, y: 290, w: 160, h: 20 },
]
let coins = [{ x: 460, y: 360 }, { x: 730, y: 250 }]

class Player {
  constructor({ position }) {
    this.position = position
    this.velocity = { x: 0, y: 0 }
    this.width = 36
    this.height = 52
    this.canJump = false
  }

  update() {
    this.position.x += this.velocity.x
    this.velocity.y += gravity
    this.canJump = false

    platforms.forEach((p) => {
      const feet = this.position.y + this.height
      const over = this.position.x + this.width > p.x && this.position.x < p.x + p.w
      if (over && feet <= p.y && feet + this.velocity.y >= p.y) {
        this.position.y = p.y - this.height
        this.velocity.y = 0
        this.canJump = true
      }
    })
    this.position.y += this.velocity.y
  }
}

const player = new Player({ position: { x: 80, y: 200 } })
const keys = { a: { pressed: false }, d: { pressed: false } }

function animate() {
  window.requestAnimationFrame(animate)
  c.clearRect(0, 0, canvas.width, canvas.height)

  player.velocity.x = keys.d.pressed ? 5 : keys.a.pressed ? -5 : 0
  player.update()

  coins = coins.filter((coin) => {
    const hit = Math.hypot(coin.x - player.position.x, coin.y - player.position.y) < 40
    if (hit) score += 10
    return !hit
  })

  c.fillStyle = 'green'
  for (const p of platforms) c.fillRect(p.x, p.y, p.w, p.h)
  c.fillStyle = 'red'
  c.fillRect(player.position.x, player.position.y, player.width, player.height)
  c.fillText(`Score: ${score}`, 20, 30)
}
animate()

addEventListener('keydown', ({ key }) => {
  switch (key) {
    case 'a': keys.a.pressed = true; break
    case 'd': keys.d.pressed = true; break
    case 'w':
      if (player.canJump) player.velocity.y = -15
      break
  }
})
addEventListener('keyup', ({ key }) => {
  if (keys[key]) keys[key].pressed = false
})
