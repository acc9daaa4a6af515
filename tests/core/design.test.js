// design: its constants are tried in a loop that is written out here.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { halves } from './arbitrary.js';
import { core, SHAPE } from './examples.js';

const { design } = core;

/** The share of a step's gravity that comes before its move. */
const BEFORE = { 'explicit-euler': 0, 'semi-implicit-euler': 1, 'velocity-verlet': 0.5 };

function heightsOf({ gravity, fallGravity, speed, releaseCut }, { fps, integrator }, isTap) {
  const heights = [0];
  for (let velocity = speed; heights.length < 10 * fps;) {
    if (isTap && heights.length === 2 && velocity > 0) velocity *= releaseCut;
    const loss = (velocity > 0 ? gravity : gravity * fallGravity) / fps;
    heights.push(heights.at(-1) + (velocity - BEFORE[integrator] * loss) / fps);
    velocity -= loss;
  }
  return heights;
}

test('gravity is 2h / t², from the height and the time to the top', () => {
  assert.equal(design({ ...SHAPE, topDistance: 4 }).gravity, (2 * 4) / 0.5 ** 2);
});

test('the stepped jump reaches the top, is just above the edge, and hops as high as asked', () => {
  const shapes = fc.record({
    topDistance: halves(1, 6),
    topHeight: halves(2, 7),
    further: halves(1, 5),
    lower: halves(0.5, 8),
    runSpeed: halves(3, 12),
    fps: fc.constantFrom(30, 50, 60, 144),
    integrator: fc.constantFrom(...Object.keys(BEFORE)),
  });
  const property = fc.property(shapes, ({ further, lower, ...given }) => {
    const { topDistance, topHeight, runSpeed, fps } = given;
    const landing = { landingDistance: topDistance + further, landingHeight: topHeight - lower };
    const shape = { ...given, ...landing, hopHeight: 0.8 * topHeight };
    const constants = design(shape);
    const heights = heightsOf(constants, shape, false);
    const apex = Math.max(...heights);
    assert.ok(apex >= topHeight && apex < 1.005 * topHeight, `apex ${apex}`);
    const atEdge = heights[Math.floor((landing.landingDistance / runSpeed) * fps + 1e-6) + 1];
    assert.ok(atEdge > landing.landingHeight && atEdge < landing.landingHeight + 0.1, `edge ${atEdge}`);
    const hop = Math.max(...heightsOf(constants, shape, true));
    assert.ok(Math.abs(hop - shape.hopHeight) < 0.005 * topHeight, `hop ${hop}`);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

for (const [changes, message] of [
  [{ landingHeight: 4 }, /landingHeight must be a finite number below 4/],
  [{ landingDistance: 3 }, /landingDistance must be a finite number above 3/],
  [{ hopHeight: 5 }, /hopHeight must be from 0 to 4/],
  [{ runSpeed: 0 }, /runSpeed must be a finite number above 0/],
  [{ fps: 1e9 }, /With fps 1000000000 the step is too small/],
  [{ fps: undefined }, /fps must be a number/],
  [{ integrator: 'leapfrog' }, /integrator must be one of/],
  [{ height: 2 }, /height is not an option here/],
]) {
  test(`design says ${message}`, () => assert.throws(() => design({ ...SHAPE, ...changes }), message));
}
