// The essay and the embeds in the two engines that the browser suite does not use.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { By, Key, until } from 'selenium-webdriver';
import { ROOT } from '../../tools/root.js';
import { serveFiles } from '../../tools/server/files.js';
import { listen } from '../../tools/server/listen.js';
import { figures } from '../../web/figures/index.js';
import { escapeHtml } from '../../web/text/escape-html.js';
import { LESSON } from '../core/script/examples.js';
import { scratch } from '../tools/scratch.js';
import { ENGINE_NAMES, startEngine } from './drivers.js';
import { assertBecomes, figureAt } from './figure.js';

const ELEMENT = '<jump-arc gravity="10" jump-height="3.2" dt="0.2">No script</jump-arc>';
const EMBED = 'embed.html#figure=compare&gravity=10&jump-height=3.2&dt=0.2';

const site = scratch({
  'post.html': `<!doctype html><script src="jump-arc.js"></script>${ELEMENT}`,
  'small-post.html': `<!doctype html><script src="jump-arc-compare.js"></script>${ELEMENT}`,
  'own.html': `<!doctype html><script src="jump-arc.js"></script>
    <jump-arc figure="script" sprite="hero.svg" style="--jump-arc-sky: #120b2e"><pre><code>${escapeHtml(LESSON)}</code></pre></jump-arc>`,
  'hero.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8" fill="#12c9f0"/></svg>',
  'framed.html': `<!doctype html><iframe src="${EMBED}" width="768" height="430"></iframe>`,
});
cpSync(process.env.JUMP_ARC_DIST ?? join(ROOT, 'dist'), site, { recursive: true });

const server = createServer(serveFiles(site));
const { address, port } = await listen(server, 0);
after(() => once(server.close(), 'close'));

const served = (page) => `http://${address}:${port}/${page}`;
const onDisk = (page) => `${pathToFileURL(site)}/${page}`;

/** The main figure starts from 8 m/s under gravity 10. Each stepped top is the sum beside it. */
async function workTheSliders(figure) {
  const press = async (name, ...keys) => (await figure.slider(name)).sendKeys(...keys);
  // Velocity first: (6 + 4 + 2) × 0.2. Exactly: 8² / (2 × 10).
  await figure.assertShows(2.4, 3.2);
  await figure.assertPainted();
  // Position first: (8 + 6 + 4 + 2) × 0.2.
  await press('integrator', Key.HOME);
  await figure.assertShows(4, 3.2);
  // The longest step: (8 + 3) × 0.5.
  await press('dt', Key.END);
  await figure.assertShows(5.5, 3.2);
  // From √(2 × 20 × 3.2) = 11.31: (11.31 + 1.31) × 0.5.
  await press('gravity', Key.ARROW_RIGHT.repeat(100));
  await figure.assertShows(6.31, 3.2);
  // From √(2 × 20 × 0.5) = 4.47, in one step: 4.47 × 0.5.
  await press('jump-height', Key.HOME);
  await figure.assertShows(2.24, 0.5);
}

for (const engine of ENGINE_NAMES) {
  describe(engine, () => {
    let driver, stop;
    before(async () => ({ driver, stop } = await startEngine(engine)));
    after(() => stop?.());

    async function visit(url) {
      // Or an address that differs only after its "#" would load nothing.
      await driver.get('about:blank');
      await driver.get(url);
    }

    async function mainFigure(url) {
      await visit(url);
      return figureAt(driver, 'jump-arc:is([figure=compare], :not([figure]))');
    }

    for (const [name, url] of [
      ['the essay', served('')],
      ['the essay on disk', onDisk('index.html')],
      ['embed.html on disk', onDisk(EMBED)],
      ['a post with the script', served('post.html')],
      ['a post on disk with the small script', onDisk('small-post.html')],
    ]) {
      test(`the sliders give the right numbers in ${name}`, async () =>
        workTheSliders(await mainFigure(url)));
    }

    test('the sliders give the right numbers in an iframe', async (t) => {
      await visit(served('framed.html'));
      await driver.switchTo().frame(0);
      t.after(() => driver.switchTo().defaultContent());
      await workTheSliders(await figureAt(driver, 'jump-arc'));
    });

    test('a slider follows the mouse', async () => {
      const figure = await mainFigure(served('post.html'));
      const origin = await figure.slider('dt');
      const x = Math.floor((await origin.getRect()).width / 2) - 1;
      await driver.actions().move({ origin }).press().move({ origin, x }).release().perform();
      // Velocity first, at the longest step: 3 × 0.5.
      await figure.assertShows(1.5, 3.2);
    });

    test('a typed number is read, and a bad one gets a message and changes nothing', async () => {
      const figure = await mainFigure(served('post.html'));
      async function type(text) {
        const field = await figure.field('dt');
        // Apart, because these drivers hold Control to the end of a call.
        await field.sendKeys(Key.CONTROL, 'a');
        await field.sendKeys(text, Key.ENTER);
      }
      await type('100 ms');
      // (7 + 6 + … + 1) × 0.1.
      await figure.assertShows(2.8, 3.2);
      await type('1,000');
      const message = await figure.part('#dt-message');
      await assertBecomes(driver, async () => /1,000.* two ways/.test(await message.getText()), true);
      await figure.assertShows(2.8, 3.2);
    });

    test("the essay's address keeps a change, and restores it", async () => {
      const figure = await mainFigure(served(''));
      await (await figure.slider('dt')).sendKeys(Key.END);
      await assertBecomes(driver, async () => /dt=0\.5/.test(await driver.getCurrentUrl()), true);
      await (await mainFigure(await driver.getCurrentUrl())).assertShows(1.5, 3.2);
    });

    test('the essay switches to Korean', async () => {
      const figure = await mainFigure(served(''));
      assert.doesNotMatch(await figure.readout(), /[가-힣]/);
      await driver.findElement(By.css('.languages button[lang=ko]')).click();
      await assertBecomes(driver, async () => /[가-힣]/.test(await figure.readout()), true);
      await figure.assertShows(2.4, 3.2);
    });

    for (const [name, url] of [
      ['served', served('#check')],
      ['on disk', onDisk('index.html#check')],
    ]) {
      test(`Check my code runs a typed script and patches it, ${name}`, async () => {
        await visit(url);
        const editor = await driver.wait(until.elementLocated(By.css('#checker textarea')));
        await editor.sendKeys(LESSON.replaceAll('\n', ' '));
        const texts = (css) =>
          driver.executeScript(
            (css) => [...document.querySelectorAll(css)].map((node) => node.innerText),
            css,
          );
        // Velocity first, from 4 under gravity 10, peaks at 0.8 − 2 / fps.
        await assertBecomes(driver, () => texts('#checker .result td:first-of-type'), [
          '0.733',
          '0.767',
          '0.786',
        ]);
        assert.notDeepEqual(await texts('#checker ins'), []);
      });
    }

    test("a writer's own code, sky and sprite are shown, and a change of the CSS is followed", async () => {
      await visit(served('own.html'));
      const figure = await figureAt(driver, 'jump-arc');
      await figure.assertShows(0.733, 0.767, 0.786);
      await figure.assertPaintedIn([18, 11, 46]);
      await figure.assertPaintedIn([18, 201, 240]);
      await figure.ask((figure) => figure.style.setProperty('--jump-arc-ground', 'rgb(1 2 3)'));
      await figure.assertPaintedIn([1, 2, 3]);
    });

    test('every figure on the essay has a result and is painted', async (t) => {
      await visit(served(''));
      for (const name of Object.keys(figures)) {
        await t.test(name, async () => {
          const figure = await figureAt(driver, `jump-arc[figure=${name}]`);
          await figure.assertPainted();
          assert.doesNotMatch(await figure.readout(), /NaN|undefined|[{}]/);
        });
      }
    });
  });
}
