import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../web/engine/index.js';
import { exportCode, targets } from '../../web/export/index.js';
import { assertNear } from '../core/near.js';
import { exportAll, RATES, REQUESTS, WORDS } from './requests.js';

const core = await load();
const IDS = [
  'unity-controller',
  'unity-rigidbody',
  'godot',
  'c',
  'javascript',
  'lua',
  'unity-rigidbody-2d',
  'pygame',
  'godot-3',
];
const PLAIN = { speed: 6.5, gravity: 9.81, fps: 60 };

const write = (id, options, rest) =>
  exportCode(id, { options: { ...PLAIN, ...options }, unit: 'm', ...rest }, WORDS.en);

const withoutComments = (text) =>
  text
    .split('\n')
    .map((line) => line.replace(/\s*(\/\/|--|#) .*/, ''))
    .filter(Boolean);

test('the targets keep their order, and each has a label of its own', () => {
  assert.deepEqual(
    targets.map(({ id }) => id),
    IDS,
  );
  assert.equal(new Set(targets.map(({ label }) => label)).size, IDS.length);
});

for (const id of IDS) {
  test(`${id}: what the code runs is the jump that was previewed`, () => {
    for (const { name, options, runs } of exportAll(id, REQUESTS).filter((file) => !file.ignored.length)) {
      const rates = runs.fixedStep && !options.fixedStep ? RATES.map(() => options.fps) : RATES;
      const previewed = core.sweep(options, rates);
      core.sweep(runs, RATES).forEach((apex, i) => assertNear(apex, previewed[i], 2e-6 * apex, name));
    }
  });

  test(`${id}: only the comments differ between the languages`, () => {
    for (const request of REQUESTS) {
      const [en, ko] = exportAll(id, [request]).map(({ text }) => text);
      assert.deepEqual(withoutComments(ko), withoutComments(en));
      assert.match(ko, /[가-힣]/);
      assert.doesNotMatch(en + ko, /undefined|NaN|\{\w+\}|[ \t]$/m);
    }
  });

  test(`${id}: a plain jump has no line for an option that is off`, () => {
    const { text } = write(id, { forward: 0, drag: 0, fallGravity: 1, mistake: 'none', roundSpeed: false });
    assert.doesNotMatch(text, /steer|release|double|fall|blend|accumul|\bround\(|drag \*/i);
    assert.match(text, /6\.5f?\b[^]*9\.81f?\b/);
  });

  test(`${id}: options that cannot be honoured are named in the result and the file`, () => {
    const strays = { drop: 1, buoyancy: 0.2, scale: 2, heading: 90, secondJumpForward: 1 };
    const unused = { secondJumpSpeed: 3, releaseCut: 0.2 };
    const { text, runs, ignored } = write(id, { ...strays, ...unused, integrator: 'rk4' });
    assert.deepEqual(ignored, [...Object.keys({ ...strays, ...unused }), 'integrator']);
    for (const option of ignored) assert.ok(text.includes(option), option);
    for (const option in { ...strays, ...unused }) assert.equal(runs[option], undefined);
    assert.equal(runs.integrator, 'velocity-verlet');
    assert.deepEqual(write(id, unused, { doubleJump: true, shortHop: true }).ignored, []);
  });
}

test('Godot ticks a whole number of times a second, and says when that is not what was asked', () => {
  assert.deepEqual(write('godot', { fps: 59.94 }).ignored, ['fps']);
  const { runs, ignored } = write('godot', { fixedStep: 0.03 });
  assert.deepEqual([runs.fixedStep, ignored], [1 / 33, ['fixedStep']]);
  assert.deepEqual(write('godot', { fixedStep: 0.02 }).ignored, []);
});

test('each Unity script says whether it is for 2D or 3D, in its label and its first comment', () => {
  const spaces = { 'unity-controller': '3D', 'unity-rigidbody': '3D', 'unity-rigidbody-2d': '2D' };
  for (const [id, space] of Object.entries(spaces)) {
    const headings = exportAll(id, [REQUESTS[0]]).map(({ text }) => text.split('\n\n')[0]);
    for (const text of [targets.find((target) => target.id === id).label, ...headings]) {
      assert.deepEqual([...new Set(text.match(/[23]D/g))], [space]);
    }
  }
});

test('a comment that the given words lack is in English', () => {
  const { text } = exportCode('unity-rigidbody', { options: PLAIN, unit: 'm' }, { title: 'Ein Sprung.' });
  assert.match(text, /Ein Sprung\.[^]*With any friction/);
});

test('in C, no line of code follows a comment that ends in Hangul', () => {
  for (const { text } of exportAll('c', REQUESTS)) assert.doesNotMatch(text, /[가-힣]\n(?! *\/\/)/);
});

test('bad input is refused by name, and never reaches the code', () => {
  const refusals = [
    [() => write('cobol'), /target.*cobol/],
    [() => write('c', { speed: undefined, height: 2 }), /speed/],
    [() => write('c', { gravity: NaN }), /gravity.*NaN/],
    [() => write('c', { fps: 0 }), /fps.*above 0/],
    [() => write('c', { fixedStep: -1 }), /fixedStep.*above 0/],
    [() => write('c', { drag: '1; exit(1)' }), /drag/],
    [() => write('c', { mistake: 'oops' }), /mistake.*oops/],
    [() => write('c', { gravty: 3 }), /gravty/],
    [() => write('c', {}, { unit: 'ft' }), /unit.*ft/],
  ];
  for (const [call, message] of refusals)
    assert.throws(call, (error) => error.problem && message.test(error.message));
});
