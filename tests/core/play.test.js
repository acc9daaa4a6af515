import assert from 'node:assert/strict';
import { test } from 'node:test';
import { core, LESSON, PER_FRAME } from './examples.js';
import { assertColumn, assertFields, assertStarts } from './near.js';

const FLOOR = { width: 100 };
const ledgeAt = (ledgeHeight) => ({ ...FLOOR, ledgeRight: 10, ledgeHeight });

/** One step for each character of `keys`: "J" while the jump button is down. */
function playKeys(options, keys, { stage = FLOOR, steer = 0, players } = {}) {
  const states = [...keys].map(
    (key) => (players = core.play(options, stage, { steer, jump: +(key === 'J') }, players)),
  );
  const track = (who) => states.map((state) => state[who].y);
  return { ...players, steppedY: track('stepped'), exactY: track('exact') };
}

test('a held jump takes the worked steps, beside a ghost on the parabola, and does not repeat', () => {
  const { steppedY, exactY, stepped, exact } = playKeys(LESSON, 'JJJJJJJJJJ');
  assertColumn(steppedY, [1.2, 2, 2.4, 2.4, 2, 1.2, 0, 0, 0, 0]);
  assertColumn(exactY, [1.4, 2.4, 3, 3.2, 3, 2.4, 1.4, 0, 0, 0]);
  assertFields(stepped, { apex: 2.4, jumps: 0, vy: 0 });
  assertFields(exact, { apex: 3.2, jumps: 0, vy: 0 });
});

test('a jump that lands on a step can start again on the next', () => {
  const { steppedY, stepped } = playKeys({ ...LESSON, integrator: 'explicit-euler' }, 'JJJJJJJJ.J');
  assertColumn(steppedY.slice(-2), [0, 1.6]);
  assertFields(stepped, { jumps: 1, apex: 1.6 });
});

test('letting go cuts the jump short', () => {
  assertColumn(playKeys(PER_FRAME, 'J...').steppedY, [5, 7, 8, 8]);
});

test('a second press jumps again, and a third does not', () => {
  assertColumn(playKeys({ ...PER_FRAME, releaseCut: 1 }, 'J.J.J').steppedY, [5, 9, 14, 18, 21]);
});

test('a mistake and a launch without gravity reach the player and not the ghost', () => {
  const { steppedY, exactY } = playKeys({ ...LESSON, launchGravity: false, mistake: 'half-gravity' }, 'JJ');
  assertColumn(steppedY, [1.6, 3]);
  assertColumn(exactY, [1.4, 2.4]);
});

test('steering works in mid-air, and stops at the walls', () => {
  assertFields(playKeys(LESSON, 'JJJ', { steer: 0.5 }).stepped, { x: 0.6, y: 2.4 });
  assert.equal(playKeys(LESSON, '...', { steer: -1 }).stepped.x, 0);
  assert.equal(playKeys(LESSON, '...', { steer: 1, stage: { width: 1 } }).exact.x, 1);
});

test('the ghost lands on a ledge that the stepped jump cannot reach', () => {
  const { stepped, exact } = playKeys(LESSON, 'JJJJJJJJJ', { stage: ledgeAt(3) });
  assertFields(stepped, { y: 0, jumps: 0 });
  assertFields(exact, { y: 3, jumps: 0 });
});

test('a ledge exactly as high as the jump is reached', () => {
  assertFields(playKeys(LESSON, 'JJJJJJJJJ', { stage: ledgeAt(2.4) }).stepped, { y: 2.4, jumps: 0 });
});

test('the ghost reaches a ledge when its top falls between two steps', () => {
  assertFields(playKeys({ ...LESSON, dt: 0.5 }, 'JJJJ', { stage: ledgeAt(3.1) }).exact, { y: 3.1, jumps: 0 });
});

test('walking off a ledge falls, and leaves one jump', () => {
  const players = { stepped: { x: 9.9, y: 3 }, exact: { x: 9.9, y: 3 } };
  const { steppedY, exactY, stepped } = playKeys(LESSON, '..', { stage: ledgeAt(3), steer: 1, players });
  assertStarts(steppedY, [2.6, 1.8]);
  assertStarts(exactY, [2.8, 2.2]);
  assert.equal(stepped.jumps, 1);
});

test('a misspelt field is refused, and not taken for 0', () => {
  assert.throws(() => core.play({}, FLOOR, { jmup: 1 }), /^TypeError: jmup is not an option.*steer, jump/);
  assert.throws(() => core.play({}, { ...FLOOR, ledge: 1 }, {}), /^TypeError: ledge is not an option/);
});
