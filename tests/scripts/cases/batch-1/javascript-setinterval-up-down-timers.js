var cat = document.getElementById("cat");
var scoreLabel = document.getElementById("score");
var bottom = 0;
var isJumping = false;
var points = 0;
var cucumberX = 900;

function jump() {
    if (isJumping) return;
    isJumping = true;
    cat.classList.add("jumping");

    var upTimer = setInterval(function () {
        bottom += 12;
        cat.style.bottom = bottom + "px";

        if (bottom >= 150) {
            clearInterval(upTimer);
            // now go back down
            var downTimer = setInterval(function () {
                bottom -= 8;
                if (bottom <= 0) {
                    bottom = 0;
                    clearInterval(downTimer);
                    isJumping = false;
                    cat.classList.remove("jumping");
                }
                cat.style.bottom = bottom + "px";
            }, 20);
        }
    }, 20);
}

function control(e) {
    if (e.keyCode === 32) {
        jump();
    }
}
document.addEventListener("keydown", control);

// move the cucumber and count points
setInterval(function () {
    cucumberX -= 6;
    if (cucumberX < -40) {
        cucumberX = 900;
        points++;
        scoreLabel.innerHTML = "Score: " + points;
    }
    document.getElementById("cucumber").style.left = cucumberX + "px";
}, 25);
