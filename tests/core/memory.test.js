import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../web/engine/index.js';
import { wasm } from '../../web/engine/memory.js';
import { core, LESSON } from './examples.js';
import { assertNear } from './near.js';

test('results are the caller’s: later calls leave them alone', () => {
  const results = [core.simulate(LESSON), core.sweep(LESSON, [5]), core.spring(), core.slices(LESSON)];
  const copies = structuredClone(results);
  core.simulate({ fps: 1000 });
  core.spring({ stiffness: 3 });
  assert.deepEqual(results, copies);
  assert.ok(results[0].stepped.y instanceof Float64Array);
});

test('writing to a result changes no other', () => {
  const { stepped, exact } = core.simulate(LESSON);
  stepped.t.fill(7);
  assert.deepEqual([stepped.x[0], exact.t[0], core.simulate(LESSON).stepped.t[0]], [0, 0, 0]);
});

test('no option is left over from the call before', () => {
  const first = core.simulate();
  core.simulate({ frameTimes: [0.1], drag: 1, secondJumpAt: 0.1 });
  assert.deepEqual(core.simulate(), first);
});

test('100,000 calls, refused ones among them, use up neither memory nor stack', () => {
  const state = () => [wasm.memory.buffer.byteLength, wasm.stackSave()];
  const before = state();
  for (let i = 0; i < 100_000; i++) {
    if (i % 100 === 0) assert.throws(() => core.simulate({ dt: -1 }), RangeError);
    else core.simulate(LESSON);
  }
  assert.deepEqual(state(), before);
  assertNear(core.simulate(LESSON).stepped.apex, 2.4);
});

test('every load shares one instance', async () => {
  const before = wasm;
  await load();
  assert.equal(wasm, before);
});
