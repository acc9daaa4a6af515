var canvas = document.getElementById('canvas');
var ctx = canvas.getContext('2d');

canvas.width = window.innerWidth - 100;
canvas.height = window.innerHeight - 100;

// 주인공
var dino = {
  x : 30,
  y : 320,
  width : 50,
  height : 50,
  draw(){
    ctx.fillStyle = 'green';
    ctx.fillRect(this.x, this.y, this.width, this.height);
  }
}

var timer = 0;
var 장애물들 = [];
var 점프중 = false;
var 점프timer = 0;

function 매프레임실행(){
  requestAnimationFrame(매프레임실행);
  timer++;
  ctx.clearRect(0,0, canvas.width, canvas.height);

  if (timer % 180 === 0){
    장애물들.push({ x : canvas.width, y : 330 });
  }
  장애물들.forEach((a, i, o)=>{
    if (a.x < -40) o.splice(i, 1); // 화면 밖이면 제거
    a.x -= 4;
    ctx.fillStyle = 'red';
    ctx.fillRect(a.x, a.y, 40, 40);
  })

  if (점프중 == true){
    dino.y -= 6;
    점프timer++;
  } else if (dino.y < 320){
    dino.y += 4;
  }
  if (점프timer > 21){
    점프중 = false;
    점프timer = 0;
  }

  dino.draw();
}

매프레임실행();

document.addEventListener('keydown', function(e){
  if (e.code === 'Space' && dino.y >= 320){
    점프중 = true;
  }
})
