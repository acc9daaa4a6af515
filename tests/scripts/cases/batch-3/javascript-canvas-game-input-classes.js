class InputHandler {
    constructor() {
        this.keys = new Set();
        window.addEventListener('keydown', e => this.keys.add(e.key));
        window.addEventListener('keyup', e => this.keys.delete(e.key));
    }
}

class Player {
    constructor(game) {
        this.game = game;
        this.width = 64;
        this.height = 72;
        this.x = 40;
        this.y = this.game.height - this.height - this.game.groundMargin;
        this.vy = 0;
        this.weight = 0.04;
        this.image = document.getElementById('wolf');
        this.frameX = 0;
        this.frameTimer = 0;
    }
    update(keys, deltaTime) {
        // horizontal
        if (keys.has('ArrowRight')) this.x += 0.3 * deltaTime;
        else if (keys.has('ArrowLeft')) this.x -= 0.3 * deltaTime;
        // vertical
        if (keys.has(' ') && this.onGround()) this.vy = -14;
        this.y += this.vy;
        if (!this.onGround()) {
            this.vy += this.weight * deltaTime;
        } else {
            this.vy = 0;
            this.y = this.game.height - this.height - this.game.groundMargin;
        }
        // sprite animation
        this.frameTimer += deltaTime;
        if (this.frameTimer > 50) {
            this.frameTimer = 0;
            this.frameX = (this.frameX + 1) % 7;
        }
    }
    draw(context) {
        context.drawImage(this.image, this.frameX * this.width, 0, this.width, this.height, this.x, this.y, this.width, this.height);
    }
    onGround() {
        return this.y >= this.game.height - this.height - this.game.groundMargin;
    }
}

class Game {
    constructor(width, height) {
        this.width = width;
        this.height = height;
        this.groundMargin = 60;
        this.player = new Player(this);
        this.input = new InputHandler();
    }
    render(context, deltaTime) {
        this.player.update(this.input.keys, deltaTime);
        this.player.draw(context);
    }
}

const canvas = document.getElementById('canvas1');
const ctx = canvas.getContext('2d');
canvas.width = 800;
canvas.height = 720;
const game = new Game(canvas.width, canvas.height);
let lastTime = 0;

function animate(timeStamp) {
    const deltaTime = timeStamp - lastTime;
    lastTime = timeStamp;
    ctx.clearRect(0, 0, canvas.width, canvas.height);
    game.render(ctx, deltaTime);
    requestAnimationFrame(animate);
}
animate(0);
