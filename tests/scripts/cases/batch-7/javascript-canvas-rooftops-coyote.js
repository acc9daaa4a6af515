const cv = document.querySelector('#c'), g = cv.getContext('2d')
const roofs = [
  { x: 0, y: 420, w: 300, h: 60 },
  { x: 360, y: 380, w: 140, h: 100 },
  { x: 560, y: 330, w: 160, h: 150 },
]
const p = { x: 60, y: 390, w: 18, h: 30, vx: 0, vy: 0, coyote: 0, buffer: 0 }
const keys = {}
let camX = 0, prev = 0

document.addEventListener('keydown', e => {
  if (e.code === 'Space' && !e.repeat) p.buffer = 0.12
  keys[e.code] = true
})
document.addEventListener('keyup', e => {
  keys[e.code] = false
  if (e.code === 'Space' && p.vy < 0) p.vy /= 2
})

const overlaps = (a, b) => a.x < b.x + b.w && a.x + a.w > b.x && a.y < b.y + b.h && a.y + a.h > b.y

function step(dt) {
  p.vx = keys.ArrowRight ? 240 : keys.ArrowLeft ? -240 : 0
  if (p.buffer > 0 && p.coyote > 0) {
    p.vy = -680
    p.buffer = p.coyote = 0
  }
  p.buffer -= dt
  p.coyote -= dt
  p.vy += 2100 * dt
  p.x += p.vx * dt
  p.y += p.vy * dt
  for (const r of roofs) {
    if (!overlaps(p, r) || p.vy < 0) continue
    p.y = r.y - p.h
    p.vy = 0
    p.coyote = 0.1
  }
  camX += (p.x - 200 - camX) * 0.1
}

function loop(ms) {
  step(Math.min((ms - prev) / 1000, 0.05))
  prev = ms
  g.clearRect(0, 0, cv.width, cv.height)
  ;[...roofs, p].forEach(o => g.fillRect(o.x - camX, o.y, o.w, o.h))
  requestAnimationFrame(loop)
}
requestAnimationFrame(loop)
