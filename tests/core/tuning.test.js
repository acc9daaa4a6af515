import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { core, INTEGRATORS, LESSON, MISTAKES, PER_FRAME, readCases } from './examples.js';
import { assertColumn, assertFields, assertNear } from './near.js';

function assertGap(options, below, above) {
  assert.throws(
    () => core.launchSpeed(options),
    (error) => {
      assert.ok(error instanceof RangeError);
      assert.equal(error.problem.code, 'unreachable');
      const nearest = [error.problem.min, error.problem.max];
      assert.deepEqual(
        nearest.map((height) => +height.toFixed(6)),
        [below, above],
      );
      return true;
    },
  );
}

describe('launchSpeed', () => {
  test('finds the speeds of the worked jumps', () => {
    const loop = { gravity: 10, dt: 0.2 };
    assertNear(core.launchSpeed({ ...loop, height: 2.4 }), 8);
    assertNear(core.launchSpeed({ ...loop, height: 4, integrator: 'explicit-euler' }), 8);
    assertNear(core.launchSpeed({ ...loop, height: 3.2 }), 9); // 0.2 × (7 + 5 + 3 + 1)
  });

  test('takes the height unscaled, and gravity from the time to the apex', () => {
    assertNear(core.launchSpeed({ timeToApex: 0.8, height: 3.2, dt: 0.2, scale: 5 }), 9);
  });

  test('hits the height with every integrator and mistake, under drag', () => {
    for (const integrator of INTEGRATORS) {
      for (const mistake of MISTAKES) {
        const loop = { integrator, mistake, drag: 0.7, fallGravity: 2, releaseAt: 0.1 };
        const speed = core.launchSpeed({ ...loop, height: 3 });
        assertNear(core.simulate({ ...loop, speed }).stepped.apex, 3, 3e-9);
      }
    }
  });

  const rounded = { gravity: 1, dt: 1, integrator: 'explicit-euler', roundSpeed: true };

  test('gives a whole number where speeds are rounded and one will do', () => {
    assert.equal(core.launchSpeed({ ...rounded, height: 15 }), 5);
  });

  test('names the heights on both sides of a gap that rounding leaves', () => {
    assertGap({ ...rounded, height: 17 }, 5.5 + 10, 5.5 + 15);
  });

  test('names both sides of the gap where a second jump starts to count', () => {
    // Speed 5 lands at t = 1. Any faster, and the second jump adds its 5 m.
    const loop = {
      gravity: 10,
      dt: 0.1,
      integrator: 'velocity-verlet',
      secondJumpAt: 1,
      secondJumpSpeed: 10,
    };
    assertGap({ ...loop, height: 3 }, 1.25, 5);
  });

  test('names the one nearest height when all are higher, or all lower', () => {
    assertGap({ gravity: 10, dt: 0.2, secondJumpAt: 0, secondJumpSpeed: 8, height: 1 }, -Infinity, 2.4);
    assertGap({ releaseAt: 0, releaseCut: 0, height: 1 }, 0, Infinity);
  });

  test('finds a height that only a slow rise reaches, where falling is lighter than rising', () => {
    // From rest the first step sinks 0.5, and from speed 0.25 it sinks 0.75. Then come 4 + 3 + 2 + 1.
    const loop = { gravity: 1, dt: 1, fallGravity: 0.5, drop: 9, secondJumpAt: 1, secondJumpSpeed: 5 };
    assertNear(core.launchSpeed({ ...loop, height: 9.25 }), 0.25);
    assertGap({ ...loop, height: 8 }, -Infinity, 9);
  });

  test('passes on why the jump is refused', () => {
    assert.throws(() => core.launchSpeed({ dt: 1e-6 }), /dt 0.000001 the step is too small/);
  });
});

describe('perSecond', () => {
  test('turns per-frame constants into per-second ones that take the same steps', () => {
    const perFrame = {
      ...PER_FRAME,
      maxFall: 4,
      drag: 0.02,
      releaseAt: 3,
      secondJumpAt: 6,
      secondJumpSpeed: 2,
    };
    const converted = core.perSecond(perFrame, 60);
    assertFields(converted, { gravity: 3600, speed: 300, fps: 60, maxFall: 240, drag: 1.2, releaseAt: 0.05 });
    const [before, after] = [perFrame, converted].map((options) => core.simulate(options).stepped);
    assertColumn(after.y, before.y);
    assertColumn(after.x, before.x);
  });

  for (const mistake of MISTAKES) {
    test(`folds the mistake ${mistake} into the constants`, () => {
      const options = { gravity: 2, speed: 40, dt: 0.2, drag: 0.1, maxFall: 5, secondJumpAt: 1, mistake };
      const converted = core.perSecond(options, 5);
      assert.equal(converted.mistake, undefined);
      assertColumn(core.simulate(converted).stepped.y, core.simulate(options).stepped.y);
    });
  }
});

describe('retune', () => {
  test('keeps every sample of a tuned jump by shifting the launch half a step', () => {
    const retuned = core.retune(LESSON, 5);
    assertFields(retuned, { gravity: 10, speed: 7 });
    assert.equal(retuned.integrator, 'velocity-verlet');
    assertColumn(core.simulate(retuned).stepped.y, [0, 1.2, 2, 2.4, 2.4, 2, 1.2, 0]);
  });

  test('does so from per-frame constants', () => {
    assertFields(core.retune(PER_FRAME, 60), { gravity: 3600, speed: 5.5 * 60, fps: 60 });
  });

  test('reaches a height that is asked for', () => {
    assertFields(core.retune(LESSON, 5, 5), { gravity: 10, speed: 10 });
  });

  test("keeps Minecraft's height, terminal speed and decay", () => {
    const retuned = core.retune({ ...PER_FRAME, speed: 0.42, gravity: 0.0784, drag: 0.02 }, 20);
    assertNear(core.simulate(retuned).stepped.apex, 1.2522, 1e-4);
    assertNear(retuned.gravity / retuned.drag, 78.4);
    assertNear(Math.exp(-retuned.drag / 20), 0.98);
  });

  for (const { name, typed, loop, observed } of readCases('reports')) {
    test(`gives one height at 30, 60 and 144 fps: ${name}`, () => {
      const { fps, apex } = observed.at(-1);
      const retuned = core.retune({ ...typed, ...loop, fps }, fps, typed.height);
      const height = typed.height ?? apex;
      // The highest sample is at most half a step from the top.
      const tolerance = retuned.gravity / 30 ** 2 / 8 + 0.001;
      assertColumn(core.sweep(retuned, [30, 60, 144]), [height, height, height], tolerance);
    });
  }
});
