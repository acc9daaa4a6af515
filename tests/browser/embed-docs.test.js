// The examples of docs/embedding.md, on a site that serves dist at /jump/.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { apexes, BLOG, frameIn, openPost } from './guest-host.js';

const text = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');
const examples = [...text.matchAll(/^```(\w+)\n(.*?)\n```$/gms)];
const [element, , jsx, listening, policy] = examples.map(([, , code]) => code);
const site = `${BLOG}jump/`;

test("these tests know of every example, of which only Hugo's setting is not run", () => {
  assert.deepEqual(
    examples.map(([, language]) => language),
    ['html', 'toml', 'jsx', 'html', 'http'],
  );
});

test('the script and element show what their fallback says, under the strict policy too', async () => {
  for (const headers of [{}, Object.fromEntries([policy.split(': ')])]) {
    assert.deepEqual(await apexes(await openPost(element, { site, headers })), [2.8]);
  }
});

test('the attributes that the text suggests do what it says', async () => {
  const attributes = text.match(/(?<=`)(controls|theme|height)="(?!fit)\w+"(?=`)/g).join(' ');
  const page = await openPost(element.replace('<jump-arc', `$& ${attributes}`), { site });
  assert.equal(await page.locator('[type=range]').count(), 1);
  assert.equal((await page.locator('jump-arc').boundingBox()).height, 400);
  assert.equal(await page.$eval('figure', (figure) => getComputedStyle(figure).colorScheme), 'dark');
});

test('the frame for MDX is JSX that shows the figure', async () => {
  const { code } = transformSync(`document.body.append(${jsx})`, { loader: 'jsx', jsxFactory: 'make' });
  const make = '(tag, { style, ...rest }) => Object.assign(document.createElement(tag), rest)';
  const page = await openPost(`<script>const make = ${make}; ${code}</script>`, { site });
  assert.deepEqual(await apexes(await frameIn(page)), [2.8]);
});

test('with the listener, a frame on a phone grows until nothing scrolls', async () => {
  const page = await openPost(listening, { site, viewport: { width: 360, height: 700 } });
  const frame = await frameIn(page);
  await frame.waitForFunction(
    () => innerHeight > 430 && document.documentElement.scrollHeight === innerHeight,
  );
  assert.deepEqual(await apexes(frame), [2.8]);
});

test('the element in the reference shows a game in pixels, in Korean', async () => {
  const reference = readFileSync(new URL('../../docs/reference.md', import.meta.url), 'utf8');
  const [, example] = /^```html\n(.*?)^```/ms.exec(reference);
  const page = await openPost(example.replace('jump-arc.js', '/jump/$&'), { site });
  assert.match(await page.locator('.readout').innerText(), /73\.5 px까지.*80 px/);
});
