// The native build, which the `c` suite has just made, against the committed WebAssembly.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { ROOT } from '../../tools/root.js';
import { encode } from '../../web/engine/arguments.js';
import { JUMP_OPTIONS, SPRING_OPTIONS } from '../../web/engine/generated/layout.js';
import { between, forAll, jumps } from '../core/arbitrary.js';
import { core, INTEGRATORS, readCases } from '../core/examples.js';
import { assertColumn } from '../core/near.js';

/** The lines that the native program prints. */
function native(kind, options, table) {
  const args = Object.entries(options).flatMap(([name, value]) =>
    [value].flat().flatMap((each) => [name, String(encode(name, each, table[name]))]),
  );
  const program = join(ROOT, 'build', 'native', 'print_samples');
  return execFileSync(program, [kind, ...args], { encoding: 'utf8', maxBuffer: 2 ** 26 })
    .trim()
    .split(/\r?\n/);
}

const column = (lines, index) => Float64Array.from(lines, (line) => Number(line.split(' ')[index]));

function assertSameBits(lines, stepped, names) {
  names.forEach((name, index) => assert.deepEqual(column(lines, index), stepped[name], `${name} differs`));
}

function assertSameJump(options) {
  const lines = native('jump', options, JUMP_OPTIONS);
  const { stepped } = core.simulate(options);
  assertSameBits(lines, stepped, ['t', 'x', 'y', 'z', 'vx', 'vy']);
  // With drag the closed form calls the C library, whose last digits vary.
  const size = stepped.exactY.reduce((largest, y) => Math.max(largest, Math.abs(y)), 1);
  assertColumn(column(lines, 6), stepped.exactY, options.drag ? 1e-12 * size : 0);
}

test('the recorded jumps step alike, bit for bit', () => {
  for (const { options } of ['worked', 'engines', 'games'].flatMap(readCases)) assertSameJump(options);
});

test('cannons step alike, bit for bit', () => {
  for (let angle = -85; angle < 90; angle += 17)
    assertSameJump({ power: 9, angle, heading: 3 * angle, drop: 1 });
});

test('any jump steps alike, bit for bit, or is refused alike', () => {
  let refused = 0;
  forAll(200, jumps, (options) => {
    try {
      assertSameJump(options);
    } catch (error) {
      if (!error.problem) throw error;
      refused++;
      assert.deepEqual(native('jump', options, JUMP_OPTIONS), [error.problem.option]);
    }
  });
  assert.ok(refused > 0 && refused < 50);
});

test('any spring steps alike, bit for bit', () => {
  const springs = fc.record({
    stiffness: between(0.1, 100),
    dt: between(0.001, 0.3),
    integrator: fc.constantFrom(...INTEGRATORS),
  });
  forAll(40, springs, (options) => {
    const lines = native('spring', options, SPRING_OPTIONS);
    assertSameBits(lines, core.spring(options).stepped, ['t', 'x', 'v', 'energy']);
  });
});
