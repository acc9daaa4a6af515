// The two smaller modules are compiled for size, and must still give the very same numbers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { problemOf } from '../../web/engine/problem.js';
import { forAll, jumps, launches, loops, merged } from './arbitrary.js';
import { engineOn } from './engine-on.js';
import { core, SHAPE } from './examples.js';

const simulate = (engine, options) => engine.simulate(options);

const CALLS = {
  compare: { simulate },
  figures: {
    simulate,
    sweep: (engine, options) => engine.sweep(options, [7, 60, 500]),
    moment: (engine, options) => engine.moment(options, 0.4),
    slices: (engine, options) => engine.slices(options),
    frames: (engine, options) => engine.frames(options),
    fittedSpeed: (engine, options) => engine.fittedSpeed(options),
    elevator: (engine, { speed, gravity }) => engine.elevator(speed, gravity),
    spring: (engine, { gravity, integrator }) => engine.spring({ stiffness: gravity, integrator, steps: 50 }),
    design: (engine, { speed, integrator }) => engine.design({ ...SHAPE, runSpeed: speed, integrator }),
  },
};

function outcome(call, engine, options) {
  try {
    return call(engine, options);
  } catch (error) {
    return problemOf(error);
  }
}

for (const [module, calls] of Object.entries(CALLS)) {
  const small = await engineOn(
    readFileSync(new URL(`../../web/engine/generated/${module}.wasm`, import.meta.url)),
  );
  for (const [name, call] of Object.entries(calls)) {
    test(`${name} in ${module}.wasm equals core.wasm bit for bit`, () => {
      forAll(100, fc.oneof(jumps, merged(launches, loops)), (options) => {
        assert.deepEqual(outcome(call, small, options), outcome(call, core, options));
      });
    });
  }
}
