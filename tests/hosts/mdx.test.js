// A real MDX page, compiled and rendered on the server by React.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate } from '@mdx-js/mdx';
import { renderToStaticMarkup } from 'react-dom/server';
import * as runtime from 'react/jsx-runtime';
import { BLOG, documentOf, frameIn } from '../browser/guest-host.js';
import { download, field, pick } from '../browser/share-dialog.js';
import {
  checkBuilt,
  CSHARP,
  dialogFor,
  dialogPosts,
  fenced,
  runs,
  showsOwnFigure,
  withProse,
} from './posts.js';

async function built(markdown) {
  const { default: Post } = await evaluate(withProse(markdown), runtime);
  return documentOf(renderToStaticMarkup(runtime.jsx(Post, {})));
}

test("the dialog's frames show the figure and the code", async () => {
  for (const { markdown, check } of Object.values(await dialogPosts('mdx', ['iframe'])))
    await checkBuilt(await built(markdown), check);
});

test('the HTML file shows in its frame, which the script beside it resizes', async () => {
  const dialog = await dialogFor('mdx');
  await pick(dialog, { way: 'file' });
  const { name, bytes } = await download(dialog);
  const html = await built(`${await field(dialog)}\n\n${await field(dialog, 'resizer')}`);
  async function check(page) {
    await showsOwnFigure(await frameIn(page));
    await page.waitForSelector('iframe:not([height="430"])');
    assert.ok(Number(await page.getAttribute('iframe', 'height')) > 200);
  }
  await checkBuilt(html, check, { [BLOG + name]: `${bytes}` });
});

test('a fenced block in the element is run', async () => {
  await checkBuilt(await built(fenced(CSHARP, 'csharp')), runs(CSHARP));
});
