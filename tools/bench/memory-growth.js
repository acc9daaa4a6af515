// Whether memory is left behind by many calls.
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { load } from '../../web/engine/index.js';

const CALLS = 100_000;

/** The heap wanders by this much on its own. The smallest object, kept on each call, is far more. */
const NOISE_BYTES = CALLS;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** `external` counts array buffers and WebAssembly memory, which are freed a little later. */
async function bytesInUse() {
  for (let i = 0; i < 3; i++) {
    collectGarbage();
    await setTimeout(20);
  }
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** @type {import('./index.js').Measure} */
export async function memoryGrowth() {
  const core = await load();
  const afterCalls = () => {
    for (let i = 0; i < CALLS; i++) core.simulate({ fps: 30 + (i % 60) });
    return bytesInUse();
  };
  // A leak shows in every batch, and the compiler's own allocations in only some.
  const marks = [await afterCalls(), await afterCalls(), await afterCalls(), await afterCalls()];
  const growth = Math.max(0, Math.min(...marks.slice(1).map((bytes, i) => bytes - marks[i])));
  return [
    {
      what: `memory growth over ${CALLS.toLocaleString('en')} calls`,
      figure: `${(growth / CALLS).toFixed(2)} bytes a call`,
      target: 'none',
      met: growth < NOISE_BYTES,
    },
  ];
}
