import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../../tools/root.js';
import { providePackages } from '../../../tools/setup/packages.js';
import { scratch } from '../scratch.js';
import { standInMachine } from '../stand-ins.js';

/** A project that wants a@1.0.0 and b@2.0.0, and has the given versions. */
function project(installed) {
  const files = {
    'package.json': { dependencies: { a: '^1' }, devDependencies: { b: '^2' } },
    'package-lock.json': {
      packages: { 'node_modules/a': { version: '1.0.0' }, 'node_modules/b': { version: '2.0.0' } },
    },
  };
  for (const [name, version] of Object.entries(installed))
    files[`node_modules/${name}/package.json`] = { version };
  return scratch(
    Object.fromEntries(Object.entries(files).map(([path, json]) => [path, JSON.stringify(json)])),
  );
}

function eventsFor(installed) {
  const machine = standInMachine({ npm: '' });
  providePackages({ ...machine, folder: project(installed) });
  return machine.events();
}

test('npm is not run when the locked packages are there', () => {
  assert.deepEqual(eventsFor({ a: '1.0.0', b: '2.0.0' }), []);
});

test('missing packages are named, then installed without running `prepare`', () => {
  const [said, call] = eventsFor({});
  assert.match(said, /^said: About to install with npm.*: a b$/);
  assert.match(call, /^npm install .*--ignore-scripts.*--include=dev/);
});

test('a package at another version than the locked one is installed again', () => {
  assert.match(eventsFor({ a: '1.0.0', b: '1.9.0' })[0], /: b$/);
});

for (const script of ['install', 'test', 'lint', 'core']) {
  test(`tools/${script}.js starts without any npm package, and fails with a message alone`, () => {
    const clone = scratch();
    for (const path of ['package.json', 'tools']) {
      const filter = (source) => !source.endsWith('node_modules');
      cpSync(join(ROOT, path), join(clone, path), { recursive: true, filter });
    }
    const { env } = standInMachine({ npm: 'exit 1' });
    const { status, stderr } = spawnSync(process.execPath, [join(clone, 'tools', `${script}.js`)], { env });
    assert.equal(status, 1);
    assert.match(String(stderr), /^(These programs are missing|This command failed: npm install)/);
    assert.doesNotMatch(String(stderr), /^\s+at /m);
  });
}
