// JavaScript acts on the columns of the option table, so each has to be true of the core.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { JUMP_OPTIONS } from '../../web/engine/generated/layout.js';
import { attempt } from '../../web/engine/problem.js';
import { replaces } from '../../web/settings/merge.js';
import { core } from './examples.js';

const NUMBERS = Object.keys(JUMP_OPTIONS).filter((name) => JUMP_OPTIONS[name].kind === 'number');

const withColumn = (column) => Object.keys(JUMP_OPTIONS).filter((name) => JUMP_OPTIONS[name][column]);

/** An option at a value that each takes, with the option that it needs. */
function given(name, value = 0.25) {
  const { needs } = JUMP_OPTIONS[name];
  return { [name]: value, ...(needs && { [needs]: 0.25 }) };
}

test('`signIgnored` marks the options whose sign changes nothing', () => {
  const jumpWith = (name, value) =>
    attempt(() => core.simulate({ secondJumpAt: 0.01, drop: 1, ...given(name, value) }));
  const ignoring = NUMBERS.filter((name) => isDeepStrictEqual(jumpWith(name, 0.25), jumpWith(name, -0.25)));
  assert.deepEqual(ignoring, ['gravity', 'speed', 'secondJumpSpeed']);
  assert.deepEqual(withColumn('signIgnored'), ignoring);
});

test('`canBeOff` marks the rules that a jump does not have by default', () => {
  assert.deepEqual(withColumn('canBeOff'), ['fixedStep', 'maxFall', 'secondJumpAt', 'releaseAt']);
  for (const name of withColumn('canBeOff')) assert.equal(JUMP_OPTIONS[name].defaultValue, undefined);
});

test('`isTimestep` marks the options that set the length of a step', () => {
  const setting = NUMBERS.filter((name) => core.simulate(given(name)).stepped.t[1] !== 1 / 60);
  assert.deepEqual(withColumn('isTimestep'), [...setting, 'frameTimes']);
});

test('a setting replaces just those that the core would not take beside it', () => {
  // `angle` only adjusts `power`, and replaces nothing by itself.
  for (const name of NUMBERS.filter((each) => each !== 'angle')) {
    for (const other of NUMBERS.filter((each) => each !== name && each !== JUMP_OPTIONS[name].needs)) {
      const { problem } = attempt(() => core.simulate({ ...given(other), ...given(name) }));
      assert.equal(replaces(name, other), problem?.code === 'conflict', `${name} beside ${other}`);
    }
  }
});

test('the unit says how an option changes from frames to seconds', () => {
  const perFrame = { dt: 1, speed: 8, gravity: 1 };
  const rules = { maxFall: 6, drag: 0.01, drop: 3, releaseAt: 5, secondJumpForward: 2, heading: 30 };
  const { maxFall, drag, drop, releaseAt, secondJumpForward, heading } = core.perSecond(
    { ...perFrame, ...rules },
    50,
  );
  assert.deepEqual(
    { maxFall, drag, drop, releaseAt, secondJumpForward, heading },
    { maxFall: 300, drag: 0.5, drop: 3, releaseAt: 0.1, secondJumpForward: 100, heading: 30 },
  );
});
