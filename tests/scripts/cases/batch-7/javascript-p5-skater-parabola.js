class Skater {
  constructor(x) {
    this.x = x;
    this.lift = 0;
    this.startedAt = null;
    this.spin = 0;
  }
  ollie() {
    if (this.startedAt === null) this.startedAt = millis();
  }
  move() {
    if (this.startedAt === null) return;
    const t = (millis() - this.startedAt) / 1000;
    // s = ut + 1/2 a t^2 from physics class
    this.lift = 540 * t - 0.5 * 1300 * t * t;
    this.spin += 0.1;
    if (this.lift < 0) {
      this.lift = 0;
      this.spin = 0;
      this.startedAt = null;
      tricks++;
    }
  }
  show() {
    push();
    translate(this.x, height - 40 - this.lift);
    rotate(this.spin);
    rect(-20, 0, 40, 6);
    pop();
  }
}

let skater, tricks = 0;
function setup() {
  createCanvas(640, 360);
  skater = new Skater(100);
}
function draw() {
  background(235);
  skater.move();
  skater.show();
  text("tricks: " + tricks, 12, 20);
}
function keyPressed() {
  if (key == " ") skater.ollie();
}
