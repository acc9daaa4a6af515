import assert from 'node:assert/strict';
import { test } from 'node:test';
import { core, LESSON } from './examples.js';
import { assertColumn } from './near.js';

test('a sweep gives the apex at each rate, in place of the pace in the options', () => {
  const expected = [1.97826, 1.94809, 1.89632];
  for (const pace of [{}, { dt: 1 }, { frameTimes: [0.1, 0.2] }]) {
    assertColumn(core.sweep(pace, [144, 60, 30]), expected, 1e-5);
  }
});

test('a fixed step gives one height at every rate', () => {
  assertColumn(core.sweep({ ...LESSON, fixedStep: 0.2, scale: 10 }, [10, 1000]), [24, 24]);
});

test('a refused jump is NaN, and the others stand', () => {
  const doom = { gravity: 1, speed: 8, integrator: 'explicit-euler', roundSpeed: true };
  assert.deepEqual(core.sweep(doom, [1, 3, 1e9, 1]), Float64Array.of(36, NaN, NaN, 36));
});

test('no rates give no heights', () => assert.deepEqual(core.sweep({}, []), new Float64Array()));

test('doubling the rate halves, quarters or doubles the height under each missing or extra dt', () => {
  const ratios = { 'gravity-without-dt': 0.5, 'launch-times-dt': 0.25, 'move-without-dt': 2 };
  for (const [mistake, ratio] of Object.entries(ratios)) {
    const [slow, fast] = core.sweep({ speed: 600, gravity: 10, integrator: 'rk4', mistake }, [30, 60]);
    assertColumn([fast / slow], [ratio]);
  }
});
