// What the workbench makes of its answers, without a browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { load } from '../../web/engine/index.js';
import { contextOf } from '../../web/page/workbench/context.js';
import { evaluate } from '../../web/page/workbench/model/evaluate.js';
import { ENGINES } from '../../web/page/workbench/model/presets.js';
import { FIELDS, REMEDIES } from '../../web/page/workbench/model/fields.js';
import { FormReader, siftLink } from '../../web/page/workbench/model/form.js';
import { jumpOf } from '../../web/page/workbench/model/game.js';
import { codeOf, corrected, ORDERS, threeLines } from '../../web/page/workbench/model/line-order.js';
import { cause } from '../../web/page/workbench/questions/cause.js';
import { code } from '../../web/page/workbench/questions/code.js';
import { feel } from '../../web/page/workbench/questions/feel.js';
import { fix } from '../../web/page/workbench/questions/fix.js';
import { game } from '../../web/page/workbench/questions/game.js';
import { ledge } from '../../web/page/workbench/questions/ledge.js';
import { clearanceOf } from '../../web/page/workbench/model/ledge-clearance.js';
import { inSeconds } from '../../web/page/workbench/model/remedies.js';
import { readLink, writeLink } from '../../web/settings/link.js';

await load();
const SEED = { seed: 5 };
const games = JSON.parse(readFileSync(new URL('../cases/games.json', import.meta.url), 'utf8'));

const LOOPS = ['none', 'gravity-without-dt', 'launch-times-dt', 'move-without-dt', 'half-gravity'].flatMap(
  (mistake) =>
    ['semi-implicit-euler', 'explicit-euler', 'velocity-verlet'].flatMap((integrator) =>
      [true, false].map((launchGravity) => ({ integrator, launchGravity, mistake })),
    ),
);

const asText = (answers) =>
  Object.fromEntries(Object.entries(answers).map(([name, value]) => [name, `${value}`]));
const contextFor = (answers, language = 'en') => contextOf(evaluate(asText(answers), language), language, {});
const apexOf = (played, fps) => jumpOf(played, fps).value.stepped.apex;
const remedied = (answers) => contextFor({ ...answers, step: 'fix' }).fix.after;
const seen = (...pairs) =>
  Object.fromEntries(
    pairs.flatMap(([fps, apex], i) => [
      [`fps${i + 1}`, fps],
      [`seen${i + 1}`, apex],
    ]),
  );

const assertNear = (actual, expected, share = 1e-9) =>
  assert.ok(Math.abs(actual - expected) <= share * Math.abs(expected), `${actual} is not ${expected}`);

/** Runs lines as the page prints them, over a floor, and gives the highest position. */
function runLines(lines, { speed, gravity, fps }) {
  const body = `let position = 0, velocity = 0, top = 0;
    for (let frame = 0; frame < 2 || velocity > 0; frame++) {
      const jumped = frame === 0;
      ${lines.join('\n')}
      position = Math.max(0, position);
      top = Math.max(top, position);
    }
    return top;`;
  return new Function('jumpSpeed', 'gravity', 'dt', body)(speed, -gravity, 1 / fps);
}

for (const order of Object.keys(ORDERS)) {
  test(`the order ${order} peaks where those three lines do`, () => {
    const lines = order.split('-').map((line) => threeLines('none', false)[line]);
    const numbers = { speed: 8, gravity: 10, fps: 7 };
    assertNear(apexOf(contextFor({ order, ...numbers }).game), runLines(lines, numbers));
  });
}

test('the lines shown for each loop give that loop’s height', () => {
  const numbers = { speed: 333, gravity: 20, fps: 30 };
  for (const loop of LOOPS) {
    assertNear(apexOf({ ...contextFor(numbers).game, loop }), runLines(codeOf(loop, false), numbers));
  }
});

test('the corrected lines of every order reach the exact 3.2', () => {
  for (const loop of LOOPS.filter(({ mistake }) => mistake === 'none')) {
    assertNear(runLines(codeOf(corrected(loop), false), { speed: 8, gravity: 10, fps: 5 }), 3.2);
  }
});

for (const [engine, name] of Object.entries({
  'godot-2d': 'Godot 4 CharacterBody2D',
  'godot-3d': 'Godot 4 CharacterBody3D',
  phaser: 'Phaser',
  'half-life': 'Half-Life',
})) {
  test(`the ${name} preset jumps as its engine does`, () => {
    const { apex, tolerance } = games.find((each) => each.name.startsWith(name));
    assertNear(apexOf(contextFor({ engine }).game), apex, tolerance / apex);
  });
}

test('each preset has the loop that its engine was found to have', () => {
  const tops = { chipmunk: 4, unreal: 3.2, 'half-life': 3.2, 'godot-2d': 4, 'godot-3d': 4, 'godot-3': 4 };
  for (const engine of Object.keys(ENGINES)) {
    assertNear(apexOf(contextFor({ engine, speed: 8, gravity: 10, fps: 5 }).game), tops[engine] ?? 2.4);
  }
});

test('heights read to 2 % name the fault that made them, whatever the engine', () => {
  const reading = fc.integer({ min: -19, max: 19 }).map((permille) => 1 + permille / 1000);
  fc.assert(
    fc.property(
      fc.constantFrom(...LOOPS),
      fc.constantFrom(...Object.keys(ENGINES).filter((engine) => ENGINES[engine].loop.fixed !== 'on')),
      fc.integer({ min: 300, max: 900 }),
      fc.integer({ min: 10, max: 25 }),
      fc.tuple(reading, reading),
      (loop, engine, speed, pull, readings) => {
        const gravity = /gravity-w|launch/.test(loop.mistake) ? pull : pull * 100;
        const top = (fps, lines = codeOf(loop, false)) => runLines(lines, { speed, gravity, fps });
        const rows = [20, 60].map((fps, i) => [fps, top(fps) * readings[i]]);
        const { diagnosis } = contextFor({ engine, speed, gravity, ...seen(...rows) });
        assert.equal(diagnosis.verdict, 'fits');
        const explains = (found) =>
          loop.mistake === 'none'
            ? Math.abs(top(13, codeOf(found.loop, false)) / top(13) - 1) < 1e-9
            : found.name === loop.mistake;
        assert.equal(diagnosis.causes.filter(explains).length, 1);
      },
    ),
    { ...SEED, numRuns: 300 },
  );
});

test('loops with the same heights are one cause, led by the engine’s', () => {
  const report = { speed: 8, gravity: 10, fps: 5, ...seen([5, 4]) };
  for (const [engine, lead] of [
    ['godot-2d', 'late-jump'],
    ['chipmunk', 'move-first'],
  ]) {
    const { causes } = contextFor({ engine, ...report }).diagnosis;
    assert.deepEqual(
      causes.map(({ name, twins }) => [name, twins.length]),
      [[lead, 1]],
    );
  }
});

test('when several causes fit, the rate that is named tells them apart', () => {
  const { causes, next } = contextFor(seen([144, '2.00'])).diagnosis;
  assert.deepEqual(causes.map(({ name }) => name).sort(), ['gravity-first', 'late-jump', 'sound']);
  // Velocity first loses v·dt/2.
  const short = 2 - Math.sqrt(2 * 9.81 * 2) / next / 2;
  const again = contextFor(seen([144, 2], [next, short])).diagnosis;
  assert.deepEqual(
    again.causes.map(({ name }) => name),
    ['gravity-first'],
  );
});

test('a miss of 2 % fits, one of 4 % is near, and one of 6 % is nothing', () => {
  const verdicts = [0.98, 0.96, 0.94].map(
    (share) => contextFor({ speed: 8, gravity: 10, ...seen([5, 2.4 * share], [10, 2.8]) }).diagnosis.verdict,
  );
  assert.deepEqual(verdicts, ['fits', 'near', 'none']);
});

test('a fixed step explains one height on any screen, and gives way when the height follows the rate', () => {
  const body = { engine: 'unity-rigidbody', height: 1.7 };
  const steady = contextFor({ ...body, ...seen([20, 1.643], [144, 1.643]) }).diagnosis;
  assert.deepEqual([steady.chosen.name, steady.game.fixed], ['gravity-first', true]);
  const following = contextFor({ ...body, ...seen([10, 1.42], [144, 1.68]) }).diagnosis;
  assert.deepEqual([following.chosen.name, following.game.fixed], ['gravity-first', false]);
});

test('per-frame numbers that were entered as per second are pointed out', () => {
  const { diagnosis } = contextFor({ speed: 8, gravity: 1, ...seen([30, 36], [60, 36]) });
  assert.deepEqual([diagnosis.verdict, diagnosis.otherwise], ['none', 'perFrame']);
});

test('the rates that fall short of a ledge end where v·dt/2 fits under it', () => {
  // 3.2 − 8 / fps / 2 is 3.1 at 40 fps.
  assert.deepEqual(clearanceOf(contextFor({ speed: 8, gravity: 10 }).game, 3.1).short, [[10, 39]]);
});

test('the rates at which rounding swallows gravity are not counted as short', () => {
  // 101 / fps is a half at 202 fps.
  const { neverLands, short } = clearanceOf(contextFor({ speed: 80, gravity: 101, round: 'on' }).game, 1);
  assert.deepEqual([neverLands, short], [[[202, 1000]], []]);
});

test('numbers that overflow on their way to seconds are a fault, and no crash', () => {
  const context = contextFor({ step: 'feel', per: 'frame', play: '1e-30 fps' });
  assert.match(context.messageAt('play'), /The size of Gravity must be from/);
});

test('a jump of very many steps is tried at fewer rates, and says from which', () => {
  const slow = clearanceOf(contextFor({ speed: 8, gravity: 0.2 }).game, 159.99);
  // It is in the air for 80 s, and 160 − 8 / fps / 2 is 159.99 at 400 fps.
  assert.equal(slow.thinnedFrom, 120);
  assert.ok(Math.abs(slow.short[0][1] - 400) <= 4, `${slow.short}`);
  assert.equal(clearanceOf(contextFor({ speed: 8, gravity: 10 }).game, 3.1).thinnedFrom, undefined);
});

test('a message stands at the number that is at fault', () => {
  for (const fps of ['0.02', '1/60']) {
    const context = contextFor({ fps });
    assert.match(context.messageAt('fps'), /Did you mean a dt of 0.0/);
    assert.equal(context.messageAt('gravity'), '');
  }
  const context = contextFor({ gravity: 1e-30 });
  assert.match(context.explain(context.preview.problem), /^With Gravity 1e-30 the jump lasts too long/);
});

test('per-frame constants keep their height and their time in seconds', () => {
  const doom = { per: 'frame', speed: 8, gravity: 1, fps: 35, order: 'jump-move-gravity' };
  for (const remedy of ['constants', 'fixed']) {
    const after = remedied({ ...doom, remedy });
    assertNear(after.numbers.gravity, 35 * 35);
    assertNear(apexOf(after, 35), 36);
    assertNear(jumpOf(after, 35).value.stepped.airTime, 17 / 35, 0.01);
  }
  assertNear(apexOf(inSeconds(contextFor(doom).game, 144), 144), 36);
});

test('a height measured on a faster screen does not speed a per-frame game up', () => {
  const { numbers, fps } = remedied({
    per: 'frame',
    speed: 9,
    gravity: 0.4,
    fps: 60,
    ...seen([60, 96.8], [144, 96.8]),
  });
  assert.equal(fps, 60);
  assertNear(numbers.speed, 9 * 60);
  assertNear(numbers.gravity, 0.4 * 60 * 60);
});

test('with a second jump, the height that was typed stays that of one jump', () => {
  const context = contextFor({
    step: 'fix',
    height: 3.2,
    gravity: 10,
    'second-jump-at': 0.6,
    remedy: 'constants',
  });
  assertNear(context.fix.after.numbers.speed, 8, 1e-6);
  assert.equal(context.form.text('goal'), '6.2');
});

test('a loop fits when its heights round to the digits that were typed', () => {
  // It peaks at 1.074 and 1.173.
  const verdictOn = (...heights) => {
    const { verdict, chosen } = contextFor({
      gravity: 25,
      height: 1.2,
      ...seen([30, heights[0]], [144, heights[1]]),
    }).diagnosis;
    return [verdict, chosen.name];
  };
  assert.deepEqual(verdictOn('1.1', '1.2'), ['fits', 'gravity-first']);
  assert.deepEqual(verdictOn('1.10', '1.20'), ['near', 'gravity-first']);
});

test('each remedy reaches the height wanted, with drag and the other rules', () => {
  const rules = { drag: 0.7, 'fall-gravity': 2, 'max-fall': 9, goal: 3, fps: 30 };
  for (const remedy of REMEDIES) {
    const after = remedied({ ...rules, remedy });
    assertNear(apexOf(after, 30), 3, remedy === 'constants' ? 2e-3 : 1e-9);
  }
});

test('whoever typed a height gets their gravity as typed, and a tuned jump keeps the one it had', () => {
  const report = { height: 50, gravity: 10, ...seen([30, 1.17], [60, 0.585]) };
  const gravities = ['height', 'tuned'].map((right) => remedied({ ...report, right }).numbers.gravity);
  assertNear(gravities[0], 10);
  assertNear(gravities[1], 600);
});

test('a number may carry the game’s own units, and no others', () => {
  const [px, frames] = [{ unit: 'px' }, { unit: 'px', per: 'frame' }];
  for (const [scale, name, text, expected] of [
    [{}, 'gravity', '−9.81f', -9.81],
    [{}, 'speed', '420 cm/s', 4.2],
    [{}, 'fps', '20 ms', 50],
    [{}, 'seen1', '1,64 m', 1.64],
    [{}, 'seen1', '164 px', 'wrongUnit'],
    [{}, 'speed', '5 m/frame', 'wrongUnit'],
    [px, 'fps', '20 ms', 50],
    [px, 'second-jump-at', '200 ms', 0.2],
    [px, 'second-jump-at', '200 밀리초', 0.2],
    [px, 'height', '96 pixels', 96],
    [px, 'height', '2m', 'wrongUnit'],
    [px, 'height', '150 cm', 'wrongUnit'],
    [px, 'height', '1,000', 'ambiguous'],
    [frames, 'gravity', '0.5 px/frame²', 0.5],
    [frames, 'speed', '8 px/프레임', 8],
    [frames, 'second-jump-at', '12 frames', 12],
    [frames, 'speed', '8 px/s', 'wrongUnit'],
    [frames, 'second-jump-at', '200 ms', 'wrongUnit'],
    [frames, 'run', '200 px/s', 200],
    [{}, 'gravity', ' ', 'blank'],
    [{}, 'gravity', '0', 'outOfRange'],
  ]) {
    const form = new FormReader({ ...scale, [name]: text });
    const number = form.number(name);
    assert.equal(form.faults.get(name)?.code ?? number, expected, text);
  }
});

const numberText = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom('0.3', '1', '2', '9.81', '30', '59.94', '400', '1/3') },
  { weight: 1, arbitrary: fc.constantFrom('', '0', '-1', '1e-30', '1e30', '1e-4', '1e7') },
);
const answers = fc
  .subarray(
    [...FIELDS].filter(([name]) => !/^(fps|seen)([3-9]|\d\d)$/.test(name)),
    { maxLength: 14 },
  )
  .chain((fields) =>
    fc.record(
      Object.fromEntries(
        fields.map(([name, { choices }]) => [name, choices ? fc.constantFrom(...choices) : numberText]),
      ),
      { noNullPrototype: true },
    ),
  );

test('a link restores the answers that wrote it', () => {
  fc.assert(
    fc.property(answers, (entered) => {
      const { values } = readLink(writeLink({ section: '', values: new Map(Object.entries(entered)) }));
      assert.deepEqual(siftLink(Object.fromEntries(values)), { entered, ignored: [] });
    }),
    SEED,
  );
});

/** All the text that a Lit template is filled with. */
function textIn(value) {
  if (Array.isArray(value)) return value.map(textIn).join(' ');
  if (value?.strings) return textIn(value.values);
  return typeof value === 'string' ? value : '';
}

test('any answers give each question a result or a worded fault, and no view changes the form', () => {
  fc.assert(
    fc.property(answers, fc.constantFrom('en', 'ko'), (entered, language) => {
      for (const [step, question] of Object.entries({ game, cause, ledge, fix, feel, code })) {
        const context = contextFor({ ...entered, step }, language);
        const before = structuredClone(context.form);
        const markup = question(context);
        assert.deepEqual(structuredClone(context.form), before);
        const messages = [...context.form.faults.keys()].map((name) => context.messageAt(name));
        assert.ok(markup || messages.length);
        assert.doesNotMatch([textIn(markup), ...messages].join(' '), /undefined|NaN|Infinity/);
      }
    }),
    { ...SEED, numRuns: 40 },
  );
});
