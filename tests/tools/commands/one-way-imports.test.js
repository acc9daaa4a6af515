import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { ROOT } from '../../../tools/root.js';

const eslint = new ESLint({ cwd: ROOT });

/** What the project's own ESLint configuration says of this code, were it in this file. */
async function complaints(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message).join('\n');
}

const BASE = ['drawing', 'settings', 'engine', 'text'];
const MAY_IMPORT = {
  page: ['export', 'element', 'figures', 'code', ...BASE],
  export: ['element', 'figures', 'code', ...BASE],
  element: ['figures', 'code', ...BASE],
  figures: ['code', ...BASE],
  code: BASE,
  ...Object.fromEntries(BASE.map((folder) => [folder, BASE])),
};

for (const [folder, allowed] of Object.entries(MAY_IMPORT)) {
  test(`web/${folder} imports from ${allowed.join(', ')} and no other folder`, async () => {
    for (const other of Object.keys(MAY_IMPORT)) {
      const said = await complaints(`web/${folder}/a.js`, `import '../${other}/b.js';`);
      assert.match(said, other === folder || allowed.includes(other) ? /^$/ : /Imports run one way/, other);
    }
  });
}

test('re-exports, dynamic imports and roundabout paths count too', async () => {
  for (const code of [
    `export * from '../../page/b.js';`,
    `export { b } from '../../page/b.js';`,
    `await import('../../page/b.js');`,
    `import './../../engine/../page/b.js';`,
    `import '../../../tools/root.js';`,
  ]) {
    assert.match(await complaints('web/figures/deep/a.js', code), /web\/figures may not import/, code);
  }
});

test('an inner folder is not taken for the layer of the same name', async () => {
  assert.equal(await complaints('web/text/en/a.js', `import '../page/b.js';`), '');
});

test('a new folder has to be given a place', async () => {
  assert.match(await complaints('web/sound/a.js', ''), /web\/sound has no place/);
});

test('the engine may use neither the DOM nor Node', async () => {
  assert.match(await complaints('web/engine/a.js', 'document.close();'), /'document' is not defined/);
  assert.match(await complaints('web/engine/a.js', `import 'node:fs';`), /runs in browsers/);
});
