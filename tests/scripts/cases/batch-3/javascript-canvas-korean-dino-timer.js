var canvas = document.getElementById('canvas');
var ctx = canvas.getContext('2d');

canvas.width = window.innerWidth - 100;
canvas.height = window.innerHeight - 100;

var 바닥 = 400;
var 공룡 = {
  x : 30,
  y : 400,
  width : 40,
  height : 50,
  draw(){
    ctx.fillStyle = 'green';
    ctx.fillRect(this.x, this.y, this.width, this.height);
  }
}

var 장애물들 = [];
var 생성시간 = 0;
var 점프중 = false;
var 점프타이머 = 0;
var 이전시간 = performance.now();

function 매프레임(){
  requestAnimationFrame(매프레임);

  // 모니터마다 속도가 달라서 시간 곱해줌
  var 지금 = performance.now();
  var 초 = (지금 - 이전시간) / 1000;
  이전시간 = 지금;

  ctx.clearRect(0, 0, canvas.width, canvas.height);

  생성시간 += 초;
  if (생성시간 > 2){
    생성시간 = 0;
    장애물들.push({ x : canvas.width, y : 바닥 + 10 });
  }
  장애물들 = 장애물들.filter((a) => a.x > -30);
  장애물들.forEach((a) => {
    a.x -= 300 * 초;
    ctx.fillStyle = 'red';
    ctx.fillRect(a.x, a.y, 30, 40);
  })

  if (점프중 == true){
    공룡.y -= 330 * 초;
    점프타이머++;
  } else if (공룡.y < 바닥){
    공룡.y = Math.min(공룡.y + 330 * 초, 바닥);
  }
  if (점프타이머 > 24){
    점프중 = false;
    점프타이머 = 0;
  }

  공룡.draw();
}
매프레임();

document.addEventListener('keydown', function(e){
  if (e.code === 'Space' && 공룡.y == 바닥){
    점프중 = true;
  }
})
