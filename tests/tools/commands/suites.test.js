import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { runChecks } from '../../../tools/checks.js';
import { Failure } from '../../../tools/failure.js';
import { ROOT } from '../../../tools/root.js';
import { runNodeTests } from '../../../tools/testing/node.js';
import { scratch } from '../scratch.js';

// The empty environment keeps the inner test runner from taking itself for a part of this one.
const runSuite = (files) => runNodeTests('suite', { cwd: scratch(files), env: {}, stdio: 'ignore' });
const holding = (code) => `const { test, describe } = require('node:test'); ${code}`;
const PASSING = { 'suite/good.test.js': holding(`test('good', () => {})`) };

test('a suite of passing tests passes, and its other files are not run', () => {
  assert.doesNotThrow(() => runSuite({ ...PASSING, 'suite/fixture.js': 'process.exit(1)' }));
});

test('a suite with no test files fails', () => {
  assert.throws(() => runSuite({}), /no test files in suite/);
  assert.throws(() => runSuite({ 'suite/fixture.js': '' }), /no test files in suite/);
});

for (const [kind, code] of Object.entries({
  'a failing test': `test('bad', () => { throw new Error(); })`,
  'a skipped test': `test('bad', { skip: true }, () => {})`,
  'a test that skips itself': `test('bad', (t) => t.skip())`,
  'a skipped group': `describe.skip('bad', () => {})`,
  'a test left to do': `test.todo('bad')`,
})) {
  test(`${kind} fails its suite, at any depth`, () => {
    assert.throws(() => runSuite({ ...PASSING, 'suite/deep/bad.test.js': holding(code) }), /Tests failed/);
  });
}

test('a failed step ends its own check, and the others still run', async () => {
  const done = [];
  const fail = () => Promise.reject(new Failure('no'));
  const checks = [
    ['first', [fail, () => done.push('first')]],
    ['second', [() => done.push('second')]],
  ];
  await assert.rejects(
    runChecks(checks, () => {}),
    /Failed: first$/,
  );
  assert.deepEqual(done, ['second']);
});

test('an unknown suite is refused, with the names of the real ones', () => {
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, 'tools', 'test.js'), 'browsers']);
  assert.equal(status, 1);
  assert.match(String(stderr), /no suite "browsers".*core, web/);
});
