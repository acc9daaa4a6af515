// The listings in the essay, run as code. tests/exports runs what the same printer writes for each engine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { motionLines } from '../../web/code/pseudocode.js';
import { JUMP_OPTIONS } from '../../web/engine/generated/layout.js';
import { figures } from '../../web/figures/index.js';
import { viewOf } from '../../web/figures/shared/view.js';
import { core, LESSON } from '../core/examples.js';
import { assertColumn } from '../core/near.js';

function listingOf(name, changes) {
  const figure = figures[name];
  const settings = { ...figure.defaults, ...changes };
  return figure.code(viewOf(figure, { settings, result: figure.compute(settings) }, {})).lines;
}

/** Runs lines `count` times, and gives the variable `watched` before each run. */
function run(lines, variables, watched, count) {
  const step = new Function('state', `with (state) { ${lines.join('\n')} }`);
  const state = { old: 0, average: 0, max: Math.max, ...variables };
  return Array.from({ length: count }, () => {
    const value = state[watched];
    step(state);
    return value;
  });
}

for (const integrator of ['explicit-euler', 'semi-implicit-euler', 'velocity-verlet']) {
  test(`the main figure's listing of ${integrator} takes the core's steps`, () => {
    const { y } = core.simulate({ ...LESSON, integrator }).stepped;
    const variables = { position: 0, velocity: 8, gravity: -10, dt: 0.2 };
    assertColumn(run(listingOf('compare', { integrator }), variables, 'position', y.length), y);
  });
}

test('the listing of a per-frame jump takes its steps, with the scale and the cap', () => {
  const lines = listingOf('frames', { speed: 3, scale: 2, maxFall: 2 });
  const heights = run(lines, { height: 0, speed: 3 }, 'height', 9);
  assert.deepEqual(heights, [0, 6, 10, 12, 12, 10, 6, 2, -2]);
});

test('every integrator has lines of its own', () => {
  const { choices } = JUMP_OPTIONS.integrator;
  const listings = choices.map((integrator) => motionLines({ integrator }).join('\n'));
  assert.equal(new Set(listings).size, choices.length);
});
