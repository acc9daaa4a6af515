var canvas = document.getElementById('canvas');
var ctx = canvas.getContext('2d');
canvas.width = 700;
canvas.height = 320;

var 공룡 = {
  x: 30, y: 240, w: 40, h: 40,
  그리기() {
    ctx.fillStyle = 'green';
    ctx.fillRect(this.x, this.y, this.w, this.h);
  }
}

class 구름 {
  constructor() { this.x = 700; this.y = 20 + Math.random() * 50 }
  그리기() { ctx.fillStyle = '#ddd'; ctx.fillRect(this.x, this.y, 60, 16) }
}

var 구름들 = []
var 상태 = '땅'   // 땅, 상승, 하강
var 상승시간 = 0
var 점수 = 0
var 이전 = performance.now()

function 루프() {
  requestAnimationFrame(루프)
  var 지금 = performance.now()
  var 초 = (지금 - 이전) / 1000
  이전 = 지금
  ctx.clearRect(0, 0, canvas.width, canvas.height)

  if (++점수 % 150 === 0) 구름들.push(new 구름())
  구름들 = 구름들.filter(a => a.x > -60)
  구름들.forEach(a => { a.x -= 80 * 초; a.그리기() })

  if (상태 == '상승') {
    공룡.y -= 330 * 초
    상승시간++
    if (상승시간 > 20) 상태 = '하강'
  } else if (상태 == '하강') {
    공룡.y += 380 * 초
    if (공룡.y >= 240) { 공룡.y = 240; 상태 = '땅' }
  }
  공룡.그리기()
  ctx.fillText(`점수 ${점수}`, 600, 20)
}
루프()

document.addEventListener('keydown', function (e) {
  // 공중에서 연타 막기
  if (e.code === 'Space' && 상태 == '땅') {
    상태 = '상승'
    상승시간 = 0
  }
})
