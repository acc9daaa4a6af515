import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { core, LESSON, PER_FRAME } from './examples.js';
import { assertColumn, assertFields, assertNear, assertStarts } from './near.js';

const lesson = (options) => core.simulate({ ...LESSON, ...options }).stepped;
const perFrame = (options) => core.simulate({ ...PER_FRAME, ...options }).stepped;

describe('events', () => {
  test('an event waits for the first step that starts at or after its time', () => {
    assertStarts(perFrame({ secondJumpAt: 2 }).y, [0, 5, 9, 14, 18]);
    assertStarts(perFrame({ secondJumpAt: 2.01 }).y, [0, 5, 9, 12, 17]);
  });

  test('an event that is late by rounding noise is on time', () => {
    assertStarts(perFrame({ secondJumpAt: 2 + 1e-10 }).y, [0, 5, 9, 14]);
    assertStarts(perFrame({ secondJumpAt: 2 + 1e-8 }).y, [0, 5, 9, 12]);
  });

  test('an event is still on time after 50,000 steps', () => {
    const { vy } = core.simulate({
      gravity: 1,
      speed: 2.6,
      dt: 1e-4,
      secondJumpAt: 5,
      secondJumpSpeed: 1,
    }).stepped;
    assertColumn(vy.subarray(50_000, 50_002), [-2.4, 0.9999]);
  });

  test('the clock does not drift over 90,000 steps', () => {
    // Adding 0.1 that many times gives 9000.000000015.
    assert.equal(core.simulate({ gravity: 1, speed: 4900, dt: 0.1 }).stepped.t[90_000], 9000);
  });

  test('a second jump sets the speed, or adds to it', () => {
    assertStarts(perFrame({ secondJumpAt: 2, secondJumpSpeed: 10 }).vy, [5, 4, 3, 9]);
    assertStarts(perFrame({ secondJumpAt: 2, secondJumpSpeed: 10, secondJumpMode: 'add' }).vy, [5, 4, 3, 12]);
  });

  test('a second jump can change the ground speed', () => {
    assertStarts(perFrame({ secondJumpAt: 2, secondJumpForward: -1 }).x, [0, 2, 4, 3, 2]);
  });

  test('a release cuts a rising speed and leaves a falling one', () => {
    assertStarts(perFrame({ releaseAt: 1 }).y, [0, 5, 7, 8, 8]);
    assertStarts(perFrame({ releaseAt: 1, releaseCut: 0 }).y, [0, 5, 5, 4]);
    assert.deepEqual(perFrame({ releaseAt: 7 }).y, perFrame({}).y);
  });

  test('two events in one step go by their times, the release first on a tie', () => {
    assertNear(perFrame({ releaseAt: 1.2, secondJumpAt: 1.7 }).y[3], 9 + 5);
    assertNear(perFrame({ releaseAt: 1.7, secondJumpAt: 1.2 }).y[3], 9 + 2.5);
    assertNear(perFrame({ releaseAt: 2, secondJumpAt: 2 }).y[3], 9 + 5);
  });

  test('each jump ignores events after its own landing', () => {
    const late = core.simulate({ ...LESSON, secondJumpAt: 1.5 });
    assertFields(late.stepped, { apex: 2.4, airTime: 1.4 });
    assertNear(late.exact.apex, 0.75 + 3.2);
    const later = core.simulate({ ...PER_FRAME, secondJumpAt: 10 });
    assertNear(later.stepped.apex, 5 + 15);
    assertFields(later.exact, { apex: 12.5, airTime: 10 });
  });
});

describe('gravity', () => {
  test('buoyancy cancels a share of it', () => {
    assertStarts(lesson({ buoyancy: 0.75 }).vy, [8, 7.5, 7]);
    assertStarts(lesson({ buoyancy: -1 }).vy, [8, 4, 0]);
  });

  test('fall gravity starts with the step that begins at rest', () => {
    assertStarts(perFrame({ fallGravity: 3 }).vy, [5, 4, 3, 2, 1, 0, -3, -6]);
  });

  test('a speed of rounding noise counts as at rest', () => {
    assertNear(perFrame({ speed: 1 + 1e-10, fallGravity: 3 }).vy[2], -3);
    assertNear(perFrame({ speed: 1 + 1e-8, fallGravity: 3 }).vy[2], -1, 1e-7);
  });

  test('without launch gravity, only the first step has none', () => {
    assertStarts(lesson({ launchGravity: false, secondJumpAt: 0.4 }).vy, [8, 8, 6, 6]);
  });

  test('drag still acts on a launch step without gravity', () => {
    assertNear(lesson({ launchGravity: false, drag: 1 }).vy[1], 6.4);
  });
});

describe('integrators, one step with drag 1', () => {
  // dv/dt = -10 - v and du/dt = -u. RK4 is the Taylor series of the true motion up to dt⁴.
  const rk4Span = 0.2 - 0.2 ** 2 / 2 + 0.2 ** 3 / 6 - 0.2 ** 4 / 24;
  const expected = {
    'explicit-euler': { y: 1.6, vy: 4.4, x: 0.4, vx: 1.6 },
    'semi-implicit-euler': { y: 0.88, vy: 4.4, x: 0.32, vx: 1.6 },
    'velocity-verlet': { y: 1.24, vy: 4.76, x: 0.36, vx: 1.64 },
    rk4: { y: 18 * rk4Span - 2, vy: 8 - 18 * rk4Span, x: 2 * rk4Span, vx: 2 - 2 * rk4Span },
  };
  for (const [integrator, fields] of Object.entries(expected)) {
    test(integrator, () => {
      const { y, vy, x, vx } = lesson({ integrator, drag: 1 });
      assertFields({ y: y[1], vy: vy[1], x: x[1], vx: vx[1] }, fields);
    });
  }
});

describe('the cap and rounding', () => {
  test('maxFall caps the speed moved by and the next speed', () => {
    const { y, vy } = lesson({ speed: 0, drop: 1, maxFall: 2.5, integrator: 'velocity-verlet' });
    assertColumn(y, [0, -0.2, -0.7, -1.2]);
    assertColumn(vy, [0, -2, -2.5, -2.5]);
  });

  test('maxFall leaves a rising speed alone', () => assertNear(lesson({ maxFall: 1 }).apex, 2.4));

  test('speeds round after the move, halves away from zero', () => {
    const options = { speed: 4, gravity: 1.5, roundSpeed: true, integrator: 'semi-implicit-euler' };
    const { y, vy } = perFrame(options);
    assertColumn(vy, [4, 3, 2, 1, -1, -3, -5]);
    assertColumn(y, [0, 2.5, 4, 4.5, 4, 1.5, -3]);
  });
});

describe('a rounded speed that comes back the same', () => {
  const rounded = { speed: 2, roundSpeed: true };

  test('still lands after a launch step without gravity', () => {
    assertColumn(perFrame({ ...rounded, launchGravity: false }).vy, [2, 2, 1, 0, -1, -2, -3, -4]);
  });

  test('still lands after a second jump that makes up for gravity', () => {
    assertStarts(perFrame({ ...rounded, secondJumpAt: 1, secondJumpSpeed: 2 }).vy, [2, 1, 1, 0]);
  });

  test('still lands if a longer frame is to come', () => {
    assertStarts(perFrame({ ...rounded, dt: undefined, frameTimes: [0.1, 0.1, 1] }).vy, [2, 2, 2, 1]);
  });

  test('still lands if it is a fall', () => {
    assertColumn(perFrame({ ...rounded, maxFall: 1 }).vy, [2, 1, 0, -1, -1, -1, -1]);
  });
});

describe('mistakes', () => {
  test('gravity-without-dt takes all of gravity each step', () => {
    assertStarts(lesson({ gravity: 1, mistake: 'gravity-without-dt' }).vy, [8, 7, 6]);
  });

  test('half-gravity takes half', () => assertStarts(lesson({ mistake: 'half-gravity' }).vy, [8, 7, 6]));

  test('move-without-dt moves each axis by its whole speed', () => {
    const { x, y } = lesson({ mistake: 'move-without-dt' });
    assertStarts(y, [0, 6, 10]);
    assertStarts(x, [0, 2, 4]);
  });

  test('launch-times-dt scales the launch speed by the first step, in a second jump too', () => {
    const options = { speed: 40, dt: undefined, frameTimes: [0.2, 0.1], mistake: 'launch-times-dt' };
    assertStarts(lesson({ ...options, secondJumpAt: 0.2 }).vy, [8, 6, 7]);
    assertStarts(lesson({ ...options, secondJumpAt: 0.2, secondJumpSpeed: 3 }).vy, [8, 6, 2]);
  });
});

describe('landing', () => {
  test('the last sample stays below the ground, and time and range are interpolated', () => {
    const stepped = perFrame({ drop: 3 });
    assert.equal(stepped.y.at(-1), -6);
    assertFields(stepped, { airTime: 11.5, range: 23, apex: 15, apexTime: 5 });
  });

  test('a sample that misses the ground by rounding noise has landed', () => {
    assert.equal(perFrame({ speed: 5 + 1e-10 }).y.length, 12);
    assert.equal(perFrame({ speed: 5 + 1e-8 }).y.length, 13);
  });

  test('a sample under the ground that is rising has not landed', () => {
    // Drag this strong overshoots: the next speed is -0.75 v - 1.
    const { y, vy } = perFrame({ speed: 1, drag: 1.75 });
    assertColumn(y, [0, 1, -0.75, -0.4375]);
    assertColumn(vy, [1, -1.75, 0.3125, -1.234375]);
  });

  test('a step too long to leave the ground has no air time', () => {
    assertFields(lesson({ dt: 1 }), { apex: 0, airTime: 0, range: 0 });
  });
});
