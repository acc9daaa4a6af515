import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { ROOT } from '../../../tools/root.js';
import { serveFiles } from '../../../tools/server/files.js';
import { listen } from '../../../tools/server/listen.js';
import { scratch } from '../scratch.js';
import { startServing } from '../served.js';

/** A copy of the `jump-arc` command, with no npm packages, beside the given files. */
function installation(files) {
  const folder = scratch({ 'package.json': '{ "type": "module" }', ...files });
  for (const path of ['serve.js', 'server', 'failure.js', 'root.js']) {
    cpSync(join(ROOT, 'tools', path), join(folder, 'tools', path), { recursive: true });
  }
  return folder;
}

const folder = installation({
  'dist/index.html': 'the page',
  'dist/page.js': '점프',
  'dist/custom-elements.json': '{}',
  'dist/a b/picture.png': 'a picture',
  'dist/unknown.bin': '',
  'dist/.hidden': 'private',
  'dist-old/index.html': 'private',
  'private.txt': 'private',
});
symlinkSync(join(folder, 'private.txt'), join(folder, 'dist', 'file-link'));
symlinkSync(join(folder, 'dist-old'), join(folder, 'dist', 'folder-link'));
const bin = join(folder, 'tools', 'serve.js');

const server = createServer(serveFiles(join(folder, 'dist')));
const { address: host, port } = await listen(server, 0);
after(() => server.close());

/** Unlike `fetch`, this sends the path as it is written. */
async function get(path, method = 'GET') {
  const [response] = await once(request({ host, port, path, method, agent: false }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('it listens on loopback alone', () => assert.equal(server.address().address, '127.0.0.1'));

test('files come whole, with their content types', async () => {
  for (const [path, type, content] of [
    ['/', 'text/html; charset=utf-8', 'the page'],
    ['/?lang=ko', 'text/html; charset=utf-8', 'the page'],
    ['/page.js', 'text/javascript; charset=utf-8', '점프'],
    ['/custom-elements.json', 'application/json', '{}'],
    ['/a%20b/picture.png', 'image/png', 'a picture'],
    ['/unknown.bin', 'application/octet-stream', ''],
  ]) {
    const { status, headers, body } = await get(path);
    assert.deepEqual([status, headers['content-type'], body], [200, type, content], path);
  }
});

test('HEAD gives the length in bytes and no body', async () => {
  const { status, headers, body } = await get('/page.js', 'HEAD');
  assert.deepEqual([status, headers['content-length'], body], [200, '6', '']);
});

for (const [what, paths] of Object.entries({
  'a path out of dist': ['/../private.txt', '/a%20b/../../private.txt', '/../dist-old/', '/..\\private.txt'],
  'an encoded path out of dist': ['/%2e%2e/private.txt', '/..%2fprivate.txt', '/%252e%252e/private.txt'],
  'an absolute path': [encodeURI(`/${folder}/private.txt`)],
  'a link out of dist': ['/file-link', '/folder-link/'],
  'a hidden file': ['/.hidden', '/%2ehidden'],
  'a folder': ['/a%20b', '/a%20b/'],
  'a file that is not there': ['/absent.js', '/page.js/more', `/${'x'.repeat(5000)}`],
})) {
  test(`${what} is not found`, async () => {
    for (const path of paths) {
      const { status, body } = await get(path);
      assert.deepEqual([status, body], [404, 'Not Found\n'], path);
    }
  });
}

test('a malformed address is a bad request, and the server goes on', async () => {
  for (const path of ['/%', '/%c0%ae', '/page.js%00', '*']) assert.equal((await get(path)).status, 400, path);
  assert.equal((await get('/')).status, 200);
});

test('only GET and HEAD are allowed', async () => {
  for (const method of ['POST', 'PUT', 'DELETE', 'OPTIONS']) {
    const { status, headers } = await get('/', method);
    assert.deepEqual([status, headers.allow], [405, 'GET, HEAD'], method);
  }
});

test('when PORT is in use, the command says so and serves on another port', async (t) => {
  const { address, output } = await startServing(t, process.execPath, [bin], { env: { PORT: port } });
  assert.match(output, new RegExp(`Port ${port} is not free`));
  assert.notEqual(new URL(address).port, String(port));
  assert.equal(await (await fetch(address)).text(), 'the page');
});

test('--port wins over PORT', async (t) => {
  const env = { PORT: 'nonsense' };
  const { output } = await startServing(t, process.execPath, [bin, '--port', port], { env });
  assert.match(output, new RegExp(`Port ${port} is not free`));
});

test('a free port is taken as asked', async (t) => {
  const probe = createServer();
  const free = (await listen(probe, 0)).port;
  await once(probe.close(), 'close');
  const { address } = await startServing(t, process.execPath, [bin, `--port=${free}`]);
  assert.equal(address, `http://127.0.0.1:${free}/`);
});

test('a bad port or option ends the command with a message', () => {
  for (const [argument, message] of [
    ['--port=65536', /from 0 to 65535 \(got "65536"\)/],
    ['--port=eighty', /from 0 to 65535 \(got "eighty"\)/],
    ['--host', /Usage: jump-arc/],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, [bin, argument]);
    assert.equal(status, 1);
    assert.match(String(stderr), message);
  }
});

test('without a built page, the command says how to build one', () => {
  const { status, stderr } = spawnSync(process.execPath, [join(installation({}), 'tools', 'serve.js')]);
  assert.equal(status, 1);
  assert.match(String(stderr), /npm run build/);
});
