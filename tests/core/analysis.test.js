import assert from 'node:assert/strict';
import { test } from 'node:test';
import { order } from '../../web/engine/analysis.js';
import { core, INTEGRATORS, LESSON, PER_FRAME } from './examples.js';
import { assertColumn, assertFields, assertNear, assertStarts } from './near.js';

test('a moment splits the height into the straight line and the pull', () => {
  const expected = { t: 0.5, x: 1, y: 2.75, vx: 2, vy: 3, straight: 4, pulled: 1.25, average: 5.5 };
  assertFields(core.moment(LESSON, 0.5), expected);
  assertFields(core.moment(LESSON, 0), { y: 0, average: 8 });
  assertFields(core.moment(LESSON, 2), { y: -4, vy: -12 });
});

test('each slice uses a speed 1 below the true average, and loses 0.2', () => {
  const { rise, speed, average, sliver } = core.slices(LESSON);
  assertColumn(rise, [1.2, 0.8, 0.4, 0, -0.4, -0.8, -1.2]);
  assertColumn(speed, [6, 4, 2, 0, -2, -4, -6]);
  assertColumn(average, [7, 5, 3, 1, -1, -3, -5]);
  assertColumn(sliver, Array(7).fill(-0.2));
});

test('without a fixed step, each frame shows one step', () => {
  const { y, steps } = core.frames(LESSON);
  assertColumn(y, [0, 1.2, 2, 2.4, 2.4, 2, 1.2, 0]);
  assertColumn(steps, [0, 1, 1, 1, 1, 1, 1, 1]);
});

test('short frames blend the last two fixed steps, one step late', () => {
  const { t, y, steps } = core.frames({ ...LESSON, dt: 0.1, fixedStep: 0.2 });
  assertStarts(steps, [0, 0, 1, 0, 1, 0]);
  assertStarts(y, [0, 0, 0, 0.6, 1.2, 1.6, 2]);
  assertColumn([t.at(-1), y.at(-1)], [1.6, 0]);
});

test('a long frame catches up with several fixed steps', () => {
  const { y, steps } = core.frames({ gravity: 10, speed: 8, frameTimes: [0.2, 0.5], fixedStep: 0.2 });
  assertStarts(steps, [0, 1, 2, 1, 3]);
  assertStarts(y, [0, 0, 2.2, 2.4, 1.2]);
});

test('the per-frame dots lie on a parabola launched at 5.5', () => {
  assert.equal(core.fittedSpeed({ ...PER_FRAME, scale: 3, maxFall: 1, drop: 9 }), 5.5);
});

test('line order shifts the fitted speed by half of gravity × dt, and no launch gravity by all of it', () => {
  const fitted = (more) =>
    INTEGRATORS.map((integrator) => core.fittedSpeed({ ...LESSON, integrator, ...more }));
  assertColumn(fitted({}), [9, 7, 8, 8]);
  assertColumn(fitted({ launchGravity: false }), [11, 9, 10, 10]);
});

test('the fitted speed leaves out whatever makes gravity vary', () => {
  const rules = { drag: 1, fallGravity: 3, maxFall: 0.1, roundSpeed: true, releaseAt: 0, secondJumpAt: 1 };
  assertNear(core.fittedSpeed({ ...PER_FRAME, speed: 0.3, ...rules }), 0.8);
});

test('the order is the slope between two errors on log axes', () => {
  assertNear(order(0.1, 3e-2, 0.01, 3e-4), 2);
  assertNear(order(0.1, 1, 0.2, 16), 4);
});

test('an elevator teleports up and sinks at one speed', () => {
  const { t, y, vy } = core.elevator(2, 4);
  assert.deepEqual(
    [[...t], [...y], [...vy]],
    [
      [0, 0, 0.5],
      [0, 2, 0],
      [0, -4, -4],
    ],
  );
});
