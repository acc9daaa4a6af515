import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { attempt } from '../../tools/run.js';
import { startServing } from '../tools/served.js';
import { env, freshClone, toolchain } from './clone.js';

test('`npm start` in a fresh clone', async (t) => {
  const cwd = freshClone();
  const { address, output } = await startServing(t, 'npm', ['start', '--', '--port=0'], { cwd, env });

  await t.test('says what it installs, and needs no C toolchain', () => {
    assert.match(output, /About to install with npm.* esbuild /);
    assert.deepEqual(toolchain.events(), []);
  });

  await t.test('serves the page, and not the sources', async () => {
    assert.match(await (await fetch(address)).text(), /<script[^>]* src="first\.js"/);
    for (const script of ['first.js', 'page.js']) assert.equal((await fetch(address + script)).status, 200);
    assert.equal((await fetch(`${address}package.json`)).status, 404);
  });

  await t.test("leaves out the benchmark's physics engines", () => {
    const peers = Object.keys(JSON.parse(readFileSync(join(cwd, 'tools/bench/package.json'))).dependencies);
    assert.ok(peers.includes('planck'));
    for (const folder of ['node_modules', 'tools/bench/node_modules']) {
      for (const peer of peers) assert.equal(existsSync(join(cwd, folder, peer)), false, peer);
    }
  });

  await t.test('changes nothing that Git sees', () => {
    const status = attempt('git', ['status', '--short'], { cwd, env, stdio: 'pipe' });
    assert.deepEqual(status, { ok: true, output: '' });
  });
});
