import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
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

function callOften(count) {
  for (let i = 0; i < count; i++) {
    if (i % 100 === 0) assert.throws(() => core.simulate({ dt: -1 }), RangeError);
    else core.simulate(LESSON);
  }
}

// The memory's size is fixed, so a leak there shows only in its contents, which include the stack.
test('many calls, invalid ones among them, leave every byte of the WebAssembly memory as a few do', () => {
  const digest = () => createHash('sha256').update(new Uint8Array(wasm.memory.buffer)).digest('hex');
  callOften(100);
  const before = [digest(), wasm.stackSave()];
  callOften(10_000);
  assert.deepEqual([digest(), wasm.stackSave()], before);
  assertNear(core.simulate(LESSON).stepped.apex, 2.4);
});

test('the module holds on to neither the options nor the result of a call', async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const callOnce = () => {
    const options = { ...LESSON };
    const result = core.simulate(options);
    return [options, result, result.stepped, result.stepped.y.buffer].map((value) => new WeakRef(value));
  };
  const references = callOnce();
  // A WeakRef keeps its value until the end of the task that made it.
  await setImmediate();
  collectGarbage();
  assert.deepEqual(
    references.map((reference) => reference.deref()),
    [undefined, undefined, undefined, undefined],
  );
});

test('every load shares one instance', async () => {
  const before = wasm;
  await load();
  assert.equal(wasm, before);
});
