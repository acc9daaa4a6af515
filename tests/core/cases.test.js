import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { core, readCases } from './examples.js';
import { assertNear, assertStarts } from './near.js';

const CHECKS = {
  steppedY: ({ stepped }, expected, tolerance) => assertStarts(stepped.y, expected, tolerance),
  exactY: ({ stepped }, expected, tolerance) => assertStarts(stepped.exactY, expected, tolerance),
  apex: ({ stepped }, expected, tolerance) => assertNear(stepped.apex, expected, tolerance),
  exactApex: ({ exact }, expected, tolerance) => assertNear(exact.apex, expected, tolerance),
  steps: ({ stepped }, expected) => assert.equal(stepped.y.length - 1, expected),
};

for (const file of ['worked', 'engines', 'games']) {
  describe(file, () => {
    for (const { name, options, tolerance, ...expected } of readCases(file)) {
      test(name, () => {
        const jump = core.simulate(options);
        assert.notDeepEqual(expected, {});
        for (const [key, value] of Object.entries(expected)) CHECKS[key](jump, value, tolerance);
      });
    }
  });
}

describe('reports', () => {
  for (const { name, typed, loop, observed, tolerance } of readCases('reports')) {
    const assertReproduces = (options) => {
      for (const { fps, apex } of observed) {
        assertNear(core.simulate({ ...typed, ...options, fps }).stepped.apex, apex, tolerance);
      }
    };
    test(`${name}: the reported loop gives the heights`, () => assertReproduces(loop));
    test(`${name}: so does the first diagnosis`, () => {
      const [best] = core.diagnose({ ...typed, observed });
      assertReproduces(best.options);
      assert.equal(best.options.mistake, loop.mistake ?? 'none');
    });
  }
});
