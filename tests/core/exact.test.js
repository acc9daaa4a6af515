import assert from 'node:assert/strict';
import { test } from 'node:test';
import { core, LESSON } from './examples.js';
import { assertFields, assertNear } from './near.js';

const exactOf = (options) => core.simulate({ ...LESSON, ...options }).exact;

test('plain gravity gives the parabola, from launch to landing', () => {
  const exact = exactOf({});
  assertFields(exact, { apex: 3.2, apexTime: 0.8, airTime: 1.6, range: 3.2 });
  exact.t.forEach((t, i) => {
    const point = { x: exact.x[i], y: exact.y[i], vy: exact.vy[i] };
    assertFields(point, { x: 2 * t, y: 8 * t - 5 * t * t, vy: 8 - 10 * t });
  });
  assert.deepEqual([exact.t[0], exact.t.at(-1), exact.y.at(-1)], [0, exact.airTime, 0]);
});

test('lines between its points stray by under a pixel when it is drawn 400 high', () => {
  for (const forces of [{}, { drag: 3 }, { drag: 40 }, { fallGravity: 4, secondJumpAt: 0.5 }]) {
    const options = { gravity: 10, speed: 8, dt: 0.001, ...forces };
    const { t, y, apex } = core.simulate(options).exact;
    for (let i = 1; i < t.length; i++) {
      assertNear((y[i - 1] + y[i]) / 2, core.moment(options, (t[i - 1] + t[i]) / 2).y, apex / 400);
    }
  }
});

test("it ignores the loop's step, order, rounding and mistake", () => {
  const loop = {
    dt: 0.13,
    integrator: 'rk4',
    launchGravity: false,
    roundSpeed: true,
    mistake: 'half-gravity',
  };
  assert.deepEqual(exactOf(loop), exactOf({}));
});

test('a drop, fall gravity and a cap each change only the fall', () => {
  assertFields(exactOf({ drop: 1.8 }), { apex: 3.2, airTime: 0.8 + 1 });
  assertFields(exactOf({ fallGravity: 4 }), { apex: 3.2, airTime: 0.8 + 0.4 });
  assertFields(exactOf({ maxFall: 4 }), { apex: 3.2, airTime: 0.8 + 0.4 + 2.4 / 4 });
});

test('events start a new parabola', () => {
  assertFields(exactOf({ releaseAt: 0.4 }), { apex: 2.4 + 0.2, apexTime: 0.6 });
  assertFields(exactOf({ secondJumpAt: 0.4 }), { apex: 2.4 + 3.2, apexTime: 1.2 });
  assertFields(exactOf({ secondJumpAt: 0.4, secondJumpMode: 'add' }), { apex: 2.4 + 7.2, apexTime: 1.6 });
});

test('a cannon fired down faster than the cap falls at the cap', () => {
  const { exact } = core.simulate({ power: 9, angle: -90, maxFall: 2, drop: 6 });
  assertFields(exact, { apex: 0, airTime: 3, range: 0 });
});

test('with drag it follows the textbook solution', () => {
  const exact = exactOf({ drag: 2 });
  const height = (t) => 6.5 * (1 - Math.exp(-2 * t)) - 5 * t;
  const apexTime = Math.log(13 / 5) / 2;
  assertFields(exact, { apexTime, apex: height(apexTime), range: 1 - Math.exp(-2 * exact.airTime) }, 1e-13);
  assertNear(height(exact.airTime), 0, 1e-13);
  assert.ok(exact.airTime > apexTime);
});

test('it stays accurate as drag goes to zero', () => {
  for (const drag of [1e-8, 1e-11, 1e-14, 1e-100, 5e-324]) {
    // To first order, drag takes drag·v³/3g² off the top and drag·2v²/3g² off the time.
    const expected = { apex: 3.2 - (drag * 512) / 300, airTime: 1.6 - (drag * 128) / 300 };
    assertFields(exactOf({ drag }), expected, 1e-14);
  }
});

test('exactY goes on below the ground, and the errors are stepped minus exact', () => {
  const { stepped, error } = core.simulate({ ...LESSON, integrator: 'explicit-euler' });
  assertNear(stepped.exactY.at(-1), -1.8);
  assertFields(error, { apex: 0.8, airTime: 0.2, range: 0.4, path: 1.8 });
});

for (const [integrator, order] of Object.entries({
  'explicit-euler': 1,
  'semi-implicit-euler': 1,
  'velocity-verlet': 2,
  rk4: 4,
})) {
  test(`under drag, the path error of ${integrator} falls with slope ${order}`, () => {
    const [coarse, fine] = [0.02, 0.002].map(
      (dt) => core.simulate({ ...LESSON, drag: 1, integrator, dt }).error.path,
    );
    assertNear(Math.log10(coarse / fine), order, 0.03);
  });
}
