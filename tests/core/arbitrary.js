// Random options for property tests.
import fc from 'fast-check';
import { INTEGRATORS, MISTAKES } from './examples.js';

/** Spread evenly, where fc.double crowds towards zero. */
export const between = (min, max) =>
  fc.integer({ min: 0, max: 1e6 }).map((n) => min + ((max - min) * n) / 1e6);

/** Multiples of a half. */
export const halves = (min, max) => fc.integer({ min: 2 * min, max: 2 * max }).map((n) => n / 2);

export const someOf = (fields) => fc.record(fields, { requiredKeys: [] });
export const merged = (...parts) => fc.tuple(...parts).map((values) => Object.assign({}, ...values));

export const launches = fc.record({ gravity: between(5, 40), speed: between(2, 15) });

export const forces = someOf({
  drag: between(0, 3),
  buoyancy: between(-0.5, 0.5),
  maxFall: between(2, 12),
  fallGravity: between(0.5, 3),
  drop: between(0, 3),
  releaseAt: between(0, 1),
  releaseCut: between(0, 1),
});

export const secondJumps = someOf({
  secondJumpAt: between(0, 1.5),
  secondJumpSpeed: between(0, 10),
  secondJumpMode: fc.constantFrom('set', 'add'),
  secondJumpForward: between(-5, 5),
});

export const loops = fc.record({
  integrator: fc.constantFrom(...INTEGRATORS),
  launchGravity: fc.boolean(),
  mistake: fc.constantFrom(...MISTAKES),
});

/** Any jump that a game could have. A few are refused. */
export const jumps = merged(
  launches,
  forces,
  secondJumps,
  loops,
  fc.oneof(
    fc.record({ fps: between(10, 240) }),
    fc.record({ frameTimes: fc.array(between(0.004, 0.1), { minLength: 1, maxLength: 4 }) }),
  ),
  someOf({ heading: between(-400, 400), scale: between(0.1, 50), fixedStep: between(0.01, 0.2) }),
  fc.oneof(
    { weight: 9, arbitrary: fc.constant({}) },
    { weight: 1, arbitrary: fc.constant({ roundSpeed: true }) },
  ),
);

export const SEED = 20_240_229;

/** The same cases on every run. */
export const forAll = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: SEED, numRuns });
