const canvas = document.querySelector('canvas')
const c = canvas.getContext('2d')
canvas.width = 1024
canvas.height = 576
const gravity = 0.7

class Fighter {
  constructor({ position, color = 'red' }) {
    this.position = position
    this.velocity = { x: 0, y: 0 }
    this.color = color
    this.height = 150
  }
  update() {
    c.fillStyle = this.color
    c.fillRect(this.position.x, this.position.y, 50, this.height)
    this.position.y += this.velocity.y
    if (this.position.y + this.height + this.velocity.y >= canvas.height) {
      this.velocity.y = 0
      this.position.y = canvas.height - this.height
    } else this.velocity.y += gravity
  }
}
const player = new Fighter({ position: { x: 80, y: 300 } })
const enemy = new Fighter({ position: { x: 700, y: 100 }, color: 'blue' })

function animate() {
  window.requestAnimationFrame(animate)
  c.clearRect(0, 0, canvas.width, canvas.height)
  player.update()
  enemy.update()
}
animate()

window.addEventListener('keydown', (event) => {
  switch (event.key) {
    case 'w':
      if (player.velocity.y === 0) player.velocity.y = -17
      break
  }
})
