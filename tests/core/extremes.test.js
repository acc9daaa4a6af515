// The smallest and the largest numbers that a call takes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { core } from './examples.js';

const INTEGRATORS = ['explicit-euler', 'semi-implicit-euler', 'velocity-verlet', 'rk4'];

test('the shortest fall that a double holds takes the time that the formula gives', () => {
  const { exact } = core.simulate({ speed: 0, gravity: 0.1, drop: 5e-324 });
  const expected = Math.sqrt(5e-324) * Math.sqrt(2 / 0.1);
  assert.ok(Math.abs(exact.airTime / expected - 1) < 1e-9, `${exact.airTime}`);
});

test('a tiny drop, speed or time gives finite numbers', () => {
  const tiny = [0, 5e-324, 1e-310, 1e-200];
  let count = 0;
  for (const [i, integrator] of INTEGRATORS.entries()) {
    for (const gravity of [1e-3, 0.1, 10, 1e30]) {
      for (const more of [{}, { drag: 1 }, { maxFall: 1 }, { fallGravity: 2 }, { releaseAt: tiny[i] }]) {
        for (const [drop, speed] of tiny.flatMap((a) => tiny.map((b) => [a, b]))) {
          const options = { integrator, gravity, drop, speed, ...more };
          const { stepped, exact, error } = core.simulate(options);
          const numbers = [stepped, exact, error].flatMap(({ apex, airTime, range }) => [
            apex,
            airTime,
            range,
          ]);
          assert.ok([...numbers, ...exact.y].every(Number.isFinite), JSON.stringify(options));
          count++;
        }
      }
    }
  }
  assert.equal(count, 1280);
});

test('any 1,000 jumps fit in a sweep, and more that never land are refused', () => {
  const never = (count) => Array.from({ length: count }, (_, i) => 1e6 + i);
  assert.ok(core.sweep({}, never(1000)).every(Number.isNaN));
  assert.throws(() => core.sweep({}, never(10000)), /more than 100000000 steps in all. Give fewer rates/);
});

test('10,000 ordinary jumps fit in a sweep', () => {
  const rates = Array.from({ length: 10000 }, (_, i) => i + 1);
  assert.equal(core.sweep({}, rates).at(-1), core.simulate({ fps: 10000 }).stepped.apex);
});
