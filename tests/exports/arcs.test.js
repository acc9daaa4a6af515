import assert from 'node:assert/strict';
import { test } from 'node:test';
import { targets } from '../../web/export/index.js';
import { assertTrace, script } from './play.js';
import { exportAll, RATES, REQUESTS } from './requests.js';
import { RUNNERS } from './runners/index.js';
import { runUnity, UNITY_SETUPS } from './runners/unity.js';

const UNEVEN = { fps: 45, lengths: [1 / 23, 1 / 240, 1 / 91, 1 / 61, 1 / 500] };

async function assertArcs(id, setup) {
  const { run, tolerance, byTick } = RUNNERS[id];
  const files = exportAll(id, REQUESTS);
  const plays = files.flatMap((file, index) =>
    [...RATES.map((fps) => ({ fps })), ...(file.runs.fixedStep ? [UNEVEN] : [])].flatMap((pace) =>
      [
        { busy: false, steer: 0 },
        { busy: true, steer: index % 2 ? -1 : 1 },
      ].map((hands) => ({ file: index, ...script(file, { ...pace, ...hands, byTick }) })),
    ),
  );
  const traces = await run(files, plays, setup);
  plays.forEach(({ file, fps, steer, expected }, index) => {
    const { name, unit } = files[file];
    const what = `${name} at ${fps} fps, steering ${steer}`;
    assertTrace(traces[index], expected, (size) => tolerance(size, unit), what);
  });
}

for (const { id, label } of targets) {
  for (const setup of RUNNERS[id].run === runUnity ? UNITY_SETUPS : [{}]) {
    test(`${label} follows the core's arc in every frame${setup.name ? `: ${setup.name}` : ''}`, () =>
      assertArcs(id, setup));
  }
}

// In the other two targets, the engine has the accumulator.
for (const id of ['unity-controller', 'c', 'javascript', 'lua']) {
  test(`${id} with a fixed step counts a stall of 5 s as a frame of 0.25 s`, async () => {
    const { run } = RUNNERS[id];
    const options = { speed: 8, gravity: 10, fps: 60, fixedStep: 0.02 };
    const [file] = exportAll(id, [{ unit: 'm', options }]);
    const playWith = (stall) => ({
      file: 0,
      fps: 60,
      steer: 0,
      frames: Array.from({ length: 30 }, (_, frame) => ({
        dt: frame === 20 ? stall : 1 / 60,
        held: frame > 9,
      })),
    });
    const [stalled, slow] = await run([file], [playWith(5), playWith(0.25)], {});
    assert.ok(stalled.y[20] > stalled.y[19], 'the player is still rising');
    assert.deepEqual(stalled.y, slow.y);
  });
}

for (const id of ['unity-controller', 'unity-rigidbody']) {
  test(`${id} falls from a ceiling at once`, () => {
    const [file] = exportAll(id, [{ unit: 'm', options: { speed: 8, gravity: 10, fps: 60 } }]);
    const frames = Array.from({ length: 120 }, (_, frame) => ({ dt: 1 / 60, held: frame > 5 }));
    const [{ top, y }] = runUnity([file], [{ file: 0, steer: 0, frames }], { ceiling: 1 });
    // It hits after 0.14 s, and a fall of 1 m takes 0.45 s. Left to rise, it would hang there until 0.8 s.
    const airTime = y.filter((height) => height > 0).length / 60;
    assert.equal(top, 1);
    assert.ok(Math.abs(airTime - 0.59) < 0.04, `in the air for ${airTime} s`);
  });
}
