import assert from 'node:assert/strict';
import { test } from 'node:test';
import { core, LESSON } from './examples.js';
import { assertFields, assertNear, assertStarts } from './near.js';

test('the default jump is 2 m under 9.81 at 60 fps, velocity first', () => {
  const spelt = { gravity: 9.81, height: 2, dt: 1 / 60, forward: 2, integrator: 'semi-implicit-euler' };
  assert.deepEqual(core.simulate(), core.simulate(spelt));
  assertNear(core.simulate().stepped.apex, 1.94809, 1e-5);
});

test('the signs of gravity and speed are ignored', () => {
  assert.deepEqual(core.simulate({ ...LESSON, gravity: -10, speed: -8 }), core.simulate(LESSON));
});

test('an undefined option is not given', () => {
  assert.deepEqual(core.simulate({ ...LESSON, height: undefined, fps: undefined }), core.simulate(LESSON));
});

test('each way to give the pull, the launch and the pace comes to the same jump', () => {
  const used = { gravity: 10, speed: 8, height: 3.2, dt: 0.2, fps: 5 };
  assertFields(core.simulate({ gravity: 10, height: 3.2, fps: 5 }).used, used);
  assertFields(core.simulate({ timeToApex: 0.8, height: 3.2, dt: 0.2 }).used, used);
  assertFields(core.simulate({ timeToApex: 0.8, speed: 8, frameTimes: [0.2], drag: 1 }).used, used);
  assertFields(core.simulate({ gravity: 10, power: 16, angle: 30, fps: 5 }).used, used);
});

test('a cannon splits its power by the angle', () => {
  for (let angle = -90; angle <= 90; angle += 7.5) {
    const radians = (angle * Math.PI) / 180;
    const { used } = core.simulate({ power: 10, angle, drop: 1 });
    assertFields(used, { speed: 10 * Math.sin(radians), forward: 10 * Math.cos(radians) }, 1e-14);
  }
});

test('the heading turns the jump about the vertical, and keeps its range', () => {
  for (const heading of [0, 30, 90, 135, 180, -100, -359, 725]) {
    const radians = (heading * Math.PI) / 180;
    const { stepped, exact } = core.simulate({ ...LESSON, heading });
    assertNear(stepped.x.at(-1), 2.8 * Math.cos(radians));
    assertNear(stepped.vx[0], 2 * Math.cos(radians));
    assertNear(stepped.z.at(-1), 2.8 * Math.sin(radians));
    assertNear(exact.z.at(-1), 3.2 * Math.sin(radians));
    assertNear(stepped.range, 2.8);
  }
});

test('range is a distance, also backwards', () => {
  const { stepped, exact } = core.simulate({ ...LESSON, forward: -2 });
  assertFields(
    { x: stepped.x.at(-1), stepped: stepped.range, exact: exact.range },
    { x: -2.8, stepped: 2.8, exact: 3.2 },
  );
});

test('frame times are cycled', () => {
  const { t, y } = core.simulate({ gravity: 10, speed: 8, frameTimes: Float64Array.of(0.1, 0.3) }).stepped;
  assertStarts(t, [0, 0.1, 0.4, 0.5, 0.8]);
  assertStarts(y, [0, 0.7, 1.9, 2.2, 2.2]);
});

test('a fixed step gives the same samples whatever the frames do', () => {
  for (const pace of [{ fps: 144 }, { dt: 1 }, { frameTimes: [0.01, 0.5] }]) {
    const { stepped } = core.simulate({ gravity: 10, speed: 8, fixedStep: 0.2, ...pace });
    assert.deepEqual(stepped, core.simulate(LESSON).stepped);
  }
});

test('scale multiplies heights and vertical speeds, and nothing else', () => {
  const plain = core.simulate({ ...LESSON, drop: 1, maxFall: 7 });
  const scaled = core.simulate({ ...LESSON, drop: 1, maxFall: 7, scale: 4 });
  const vertical = ['y', 'vy', 'exactY', 'offBy', 'apex', 'path'];
  for (const part of ['stepped', 'exact', 'error']) {
    for (const [name, value] of Object.entries(plain[part])) {
      const times = (number) => number * (vertical.includes(name) ? 4 : 1);
      assert.deepEqual(scaled[part][name], value.map?.(times) ?? times(value), `${part}.${name}`);
    }
  }
  assert.equal(scaled.used.ground, -4);
});
