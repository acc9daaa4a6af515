// The HTML examples of docs/own-figure.md, on a site that serves dist at /jump/.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { apexes, BLOG, distText, openPost, pixelsOf } from './guest-host.js';

const text = readFileSync(new URL('../../docs/own-figure.md', import.meta.url), 'utf8');
const [look, code] = [...text.matchAll(/^```html\n(.*?)\n```$/gms)].map(([, example]) => example);
const site = `${BLOG}jump/`;

test('the first example has its colours and its caption', async () => {
  const page = await openPost(look, { site });
  assert.deepEqual(await apexes(page), [2.8]);
  assert.ok((await pixelsOf(page.locator('jump-arc'), '#120b2e')) > 1000);
  assert.match(await page.getAttribute('figure', 'aria-label'), /our hero/);
});

test('the second runs its code with the value that it is given', async () => {
  assert.match(await (await openPost(code, { site })).innerText('.readout'), /1\.47 at 30 fps/);
});

test('the manifest has the properties of the table, the caption slot and the sprite', () => {
  const [{ cssProperties, slots, attributes }] = JSON.parse(distText('custom-elements.json')).modules[0]
    .declarations;
  const namesOf = (entries) => entries.map(({ name }) => name);
  assert.deepEqual(namesOf(cssProperties), text.match(/(?<=^\| `)--[\w-]+/gm));
  assert.ok(namesOf(slots).includes('caption') && namesOf(attributes).includes('sprite'));
});
