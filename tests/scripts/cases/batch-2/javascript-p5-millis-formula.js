/*
 * Physics class project: projectile motion
 * h = v0 * t - 1/2 * g * t^2
 */
const PIXELS_PER_METER = 60;
const G = 9.8;
const V0 = 6.2;

let kangaroo = { x: 140, y: 0, takeoff: -1 };
let baseline;
let best = 0;
let trail = [];

function setup() {
  createCanvas(720, 400);
  baseline = height * 0.85;
  kangaroo.y = baseline;
  textSize(16);
}

function heightAt(t) {
  return V0 * t - 0.5 * G * pow(t, 2);
}

function draw() {
  background('#fdf0d5');

  let meters = 0;
  if (kangaroo.takeoff >= 0) {
    meters = heightAt((millis() - kangaroo.takeoff) / 1000);
    if (meters < 0) {
      meters = 0;
      kangaroo.takeoff = -1;
    }
  }
  kangaroo.y = baseline - meters * PIXELS_PER_METER;
  best = max(best, meters);

  trail.unshift(kangaroo.y);
  if (trail.length > 60) trail.pop();
  trail.forEach((ty, i) => circle(kangaroo.x - i * 2, ty, 3));

  line(0, baseline, width, baseline);
  text('🦘', kangaroo.x, kangaroo.y);
  text('height ' + meters.toFixed(2) + ' m   best ' + best.toFixed(2) + ' m', 16, 28);
}

function keyPressed() {
  if (keyCode === 32 && kangaroo.takeoff < 0) {
    kangaroo.takeoff = millis();
  }
  return false; // don't scroll the page
}
