// stepScript: loose lines, frame by frame, in a level.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from '../../../web/engine/index.js';

const { stepScript } = await load();

const FLOOR = { left: -100, right: 100, top: 0 };
const level = { blocks: [FLOOR] };

/** With a dt of 1, a jump of these lines has the heights 4, 7, 9, 10, 10, 9, 7, 4 and 0. */
const LINES = `if (pressed && grounded) velocity = 5;
velocity -= 1 * dt;
position += velocity * dt;
distance += steer * dt;`;

const play = (blocks, frames, more) =>
  stepScript(LINES, { level: { blocks }, dt: 1, frames, jump: 1, steer: 1, ...more });

const famous = JSON.parse(readFileSync(new URL('../../cases/famous.json', import.meta.url), 'utf8'));

for (const { name, rate, program, heldApex, tappedApex, airSteps } of famous) {
  test(`${name} jumps as its published rules say`, () => {
    const options = { level, dt: 1 / rate, language: 'javascript' };
    const held = stepScript(program, { ...options, frames: airSteps, jump: 1 }).trail;
    const { actor, trail: pressed } = stepScript(program, { ...options, jump: 1 });
    const tapped = [...pressed, ...stepScript(program, { ...options, actor, frames: airSteps }).trail];
    const apexOf = (trail) => Math.max(...trail.map(({ position }) => position));
    assert.ok(Math.abs(apexOf(held) - heldApex) < 1e-4, `held: ${apexOf(held)}`);
    assert.ok(Math.abs(apexOf(tapped) - tappedApex) < 1e-4, `tapped: ${apexOf(tapped)}`);
    assert.equal(held.findIndex(({ grounded }) => grounded) + 1, airSteps);
  });

  test(`${name} gives the same frames in one call as in many`, () => {
    const options = { level, dt: 1 / rate, jump: 1, language: 'javascript' };
    let actor;
    const trail = Array.from({ length: 20 }, () => {
      const step = stepScript(program, { ...options, actor });
      actor = step.actor;
      return step.trail[0];
    });
    assert.deepEqual({ actor, trail }, stepScript(program, { ...options, frames: 20 }));
  });
}

test('a floor ends the jump, and a held button does not start another', () => {
  const heights = play([FLOOR], 11).trail.map(({ position }) => position);
  assert.deepEqual(heights, [4, 7, 9, 10, 10, 9, 7, 4, 0, 0, 0]);
});

test('a wall stops a player who is below its top, from either side', () => {
  const walls = [FLOOR, { left: 2.5, right: 2.6, top: 11 }, { left: -2.6, right: -2.5, top: 11 }];
  assert.equal(play(walls, 12).actor.distance, 2.5);
  assert.equal(play(walls, 12, { steer: -1 }).actor.distance, -2.5);
  assert.equal(play(walls, 12, { level: { blocks: walls, playerWidth: 2 } }).actor.distance, 1.5);
});

test('a ledge is cleared by a jump that just reaches it', () => {
  const endOn = (top) => play([FLOOR, { left: 3.5, right: 50, top }], 12).actor.position;
  assert.deepEqual([endOn(10), endOn(10.01)], [10, 0]);
});

test('a platform lets the player through from below, and stops the fall', () => {
  const { actor, trail } = play([FLOOR, { left: -50, right: 50, top: 8, isPlatform: true }], 12);
  assert.deepEqual([trail[3].position, actor.position, actor.grounded], [10, 8, 1]);
});

test('a player who runs off the edge falls', () => {
  const { trail } = play([{ left: -1, right: 1.5, top: 0 }], 3, { jump: 0 });
  assert.deepEqual(
    trail.map(({ position, grounded }) => [position, grounded]),
    [
      [0, 1],
      [-1, 0],
      [-3, 0],
    ],
  );
});

test('declared variables last from call to call, and a flag stays a flag', () => {
  const source =
    'local on = false\nlocal n = 0\nif on then n = n + 1 end\non = released\nposition = position + n';
  let actor;
  for (const jump of [1, 0, 0, 0]) ({ actor } = stepScript(source, { actor, jump, language: 'lua' }));
  assert.deepEqual(actor.variables, { on: 0, n: 1 });
});

for (const [source, code, line, name = ''] of [
  ['', 'empty', 0],
  ['velocity = 1;', 'no-move', 0],
  ['position += 1;\nvelocity -= gravty * dt;', 'no-value', 2, 'gravty'],
  ['position += 1;\nvelocity -= * 2;', 'not-understood', 2],
  ['position += 1;\nvelocity += 0 / 0;', 'not-a-number', 2, 'velocity'],
  ['const list = [1];\nposition += 1;', 'not-a-number', 1, 'list'],
  ['position += 1;\nfor (let i = 0; i < 1; i *= 2) position += 1;', 'endless-loop', 2],
]) {
  test(`${JSON.stringify(source)} raises the question ${code}`, () => {
    assert.throws(
      () => stepScript(source, { language: 'javascript' }),
      ({ problem: { question } }) => {
        assert.deepEqual([question.code, question.line, question.name], [code, line, name]);
        return true;
      },
    );
  });
}

for (const [options, message] of [
  [{ dt: 0 }, /dt must be a finite number above 0/],
  [{ frames: 10001 }, /frames must be a whole number from 0 to 10000/],
  [{ frames: 1.5 }, /frames must be a whole number/],
  [{ steer: 2 }, /steer must be from -1 to 1/],
  [{ jump: true }, /jump must be a number/],
  [{ actor: { position: NaN } }, /position must be a finite number/],
  [{ actor: { y: 1 } }, /y is not an option here/],
  [{ level: { blocks: [{ left: 1, right: 0, top: 0 }] } }, /right must be a finite number, 1 or more/],
  [{ level: { blocks: Array(65).fill(FLOOR) } }, /blocks must have 0 to 64 entries/],
]) {
  test(`stepScript says ${message}`, () => assert.throws(() => stepScript(LINES, options), message));
}
