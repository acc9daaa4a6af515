// The native script reader, which the `c` suite has just made, against the committed WebAssembly.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../tools/root.js';
import { core } from '../core/examples.js';
import { fragments, scriptCases } from '../scripts/cases.js';

function nativeCheck(source, given) {
  const program = join(ROOT, 'build', 'native', 'print_check');
  const output = execFileSync(program, Object.entries(given).flat().map(String), {
    input: source,
    encoding: 'utf8',
  });
  const [, head, patch] = /^(.*?)^patch\n(.*)$/ms.exec(output);
  const rows = (kind) =>
    head
      .split('\n')
      .filter((line) => line.startsWith(kind))
      .map((line) => line.split(' ').slice(1));
  return { questions: rows('question'), jumps: rows('jump'), findings: rows('finding'), patch };
}

const samples = [
  ...scriptCases().map(({ batch, file, source, values }) => [`${batch}/${file}`, source, values]),
  ...fragments().map(({ name, source, given }) => [name, source, given]),
];

for (const [name, source, given] of samples) {
  test(`${name} reads alike natively and in WebAssembly`, () => {
    const native = nativeCheck(source, given);
    const { questions, jumps, findings, patch } = core.checkScript(source, { given });
    assert.deepEqual(
      native.questions,
      questions.map(({ code, line }) => [code, String(line)]),
    );
    assert.deepEqual(
      native.findings,
      findings.map(({ kind, line }) => [kind, String(line)]),
    );
    assert.equal(native.patch, patch?.source ?? '');
    assert.equal(native.jumps.length, jumps.length);
    for (const [i, [apex, airTime]] of native.jumps.entries()) {
      // A script may call sin() or pow(), whose last digits vary.
      assert.ok(Math.abs(apex - jumps[i].apex) <= 1e-6 * jumps[i].apex, `${apex} is not ${jumps[i].apex}`);
      assert.equal(Number(airTime), jumps[i].airTime);
    }
  });
}
