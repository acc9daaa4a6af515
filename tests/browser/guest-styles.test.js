// A figure looks the same on any page, and leaves that page as it was.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PALETTES } from '../../web/drawing/palette.js';
import { figures } from '../../web/figures/index.js';
import { settled } from './browser.js';
import { openPost, pixelsOf, SCRIPT, SITE } from './guest-host.js';

const EVERY_FIGURE = Object.keys(figures)
  .map((name) => `<jump-arc figure="${name}"></jump-arc>`)
  .join('');

const HOSTILE = `<style>
  html { font-size: 40px; direction: rtl }
  * {
    box-sizing: content-box !important; font: italic 900 30px/3 serif !important; color: #400 !important;
    letter-spacing: 5px !important; word-spacing: 9px !important; text-transform: uppercase !important;
    text-align: center !important; text-indent: 50px !important; white-space: nowrap !important;
    text-shadow: 2px 2px red !important; accent-color: lime !important; list-style: square !important;
    --ink: lime; --paper: red; --font: fantasy; --height: 9px; --most: 9px;
  }
  div, p, b, i, span, canvas, input, button, label, figure, code, .root, .side {
    display: none !important; margin: 30px !important; border: 9px solid lime !important;
  }
</style>`;

const PINNED = '<jump-arc style="position: absolute; left: 0; top: 0; width: 800px"></jump-arc>';

test('hostile host CSS changes no pixel of a figure', async () => {
  const shots = [];
  for (const head of ['', HOSTILE]) {
    const page = await openPost(SCRIPT + PINNED, { head });
    shots.push(await page.locator('jump-arc').screenshot());
  }
  assert.ok(shots[0].equals(shots[1]));
});

test('a figure keeps a usable width in a flex row, a float and a table cell', async () => {
  const figure = '<jump-arc></jump-arc>';
  const page = await openPost(`${SCRIPT}<div style="display: flex">${figure}</div>
    <div style="float: left">${figure}</div><table style="clear: both"><tr><td>${figure}</table>`);
  const widths = await page.$$eval('jump-arc', (all) => all.map((figure) => figure.offsetWidth));
  assert.ok(Math.min(...widths) >= 600, `${widths}`);
});

const paperOf = (page) =>
  page.locator('jump-arc figure').evaluate((frame) => getComputedStyle(frame).backgroundColor);
const [LIGHT, DARK] = ['rgb(255, 255, 255)', 'rgb(26, 30, 38)'];

for (const [host, css, attribute, colorScheme, paper] of [
  ['a dark page in a light browser', 'background: #111; color: #ddd', '', 'light', DARK],
  ['a light page in a dark browser', 'background: #fff; color: #222', '', 'dark', LIGHT],
  ['a page that follows a dark browser', 'color-scheme: light dark', '', 'dark', DARK],
  ['a dark page with oklch colours', 'background: #111; color: oklch(0.9 0.02 250)', '', 'light', DARK],
  ['a dark page, with theme="light"', 'background: #111; color: #ddd', 'theme="light"', 'dark', LIGHT],
]) {
  test(`the figure is ${paper === DARK ? 'dark' : 'light'} on ${host}`, async () => {
    const head = `<style>html { ${css} }</style>`;
    const page = await openPost(`${SCRIPT}<jump-arc ${attribute}></jump-arc>`, { head, colorScheme });
    assert.equal(await paperOf(page), paper);
  });
}

test("the figure and its canvas follow the host's theme switch", async () => {
  const page = await openPost(`${SCRIPT}<jump-arc></jump-arc>`);
  await page.evaluate(() => (document.body.style.color = '#eee'));
  await page.locator('jump-arc .root[style*="dark"]').waitFor();
  await settled(page);
  assert.equal(await paperOf(page), DARK);
  assert.ok((await pixelsOf(page.locator('jump-arc'), PALETTES.dark.stepped)) > 100);
});

for (const lang of ['en', 'ko']) {
  test(`every figure stays inside a column of 280 px (${lang})`, async () => {
    const page = await openPost(`${SCRIPT}<div lang="${lang}" style="width: 280px">${EVERY_FIGURE}</div>`);
    const sticking = await page.$$eval('jump-arc', (all) =>
      all.flatMap((figure) => {
        const { left, right } = figure.parentElement.getBoundingClientRect();
        return [...figure.shadowRoot.querySelectorAll('figure, figure :not(.editor *)')]
          .filter((part) => {
            const box = part.getBoundingClientRect();
            return box.width && (box.left < left - 0.5 || box.right > right + 0.5);
          })
          .map((part) => `${figure.figure}: ${part.localName}.${part.className}`);
      }),
    );
    assert.equal(await page.locator('jump-arc canvas').count(), Object.keys(figures).length);
    assert.deepEqual(sticking, []);
  });
}

for (const [hiding, open, close] of [
  ['a hidden tab', '<div id="tab" hidden>', '</div>'],
  ['closed details', '<details id="tab"><summary>More</summary>', '</details>'],
]) {
  test(`a figure in ${hiding} is drawn sharp when it is shown`, async () => {
    const page = await openPost(`${SCRIPT}${open}<jump-arc></jump-arc>${close}`, { deviceScaleFactor: 2 });
    await page.evaluate(() => Object.assign(document.getElementById('tab'), { hidden: false, open: true }));
    await settled(page);
    const [pixels, width] = await page
      .locator('canvas')
      .evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
    assert.equal(pixels, Math.round(2 * width));
    assert.ok((await pixelsOf(page.locator('jump-arc'), PALETTES.light.stepped)) > 400);
  });
}

test("the script leaves the host's styles, markup and globals alone", async () => {
  const page = await openPost(`<figure class="root"><p class="stepped">Text <b>bold</b> <code>code</code></p>
    <button class="play">Play</button><input type="range" id="dt"></figure>${EVERY_FIGURE}`);
  const survey = () =>
    page.evaluate(() => ({
      styles: [...document.querySelectorAll('body > figure, body > figure *')].map((node) => {
        const style = getComputedStyle(node);
        return [...style].map((name) => style.getPropertyValue(name)).join();
      }),
      markup: document.body.outerHTML,
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      // Lit lists its versions there, to notice a second copy of itself.
      globals: Object.keys(window).filter((name) => name !== 'litHtmlVersions'),
    }));
  // A scroll bar would change the widths.
  await page.addStyleTag({ content: 'html { overflow: hidden }' });
  const before = await survey();
  await page.addScriptTag({ url: `${SITE}jump-arc.js` });
  await settled(page);
  assert.equal(await page.locator('jump-arc canvas').count(), Object.keys(figures).length);
  assert.deepEqual(await survey(), before);
});

test("a figure's controls stay out of the host's form", async () => {
  const page = await openPost(`${SCRIPT}<form onsubmit="window.sent = true; return false">
    <input name="title" value="Mine"><jump-arc></jump-arc></form>`);
  await page.locator('[data-setting=dt]').press('Enter');
  await page.getByRole('button', { name: 'Reset' }).click();
  const form = await page.evaluate(() => [[...new FormData(document.forms[0])], 'sent' in window]);
  assert.deepEqual(form, [[['title', 'Mine']], false]);
});

for (const width of [360, 800]) {
  test(`no figure changes height as it comes into sight and plays by itself (${width} px)`, async () => {
    const viewport = { width, height: 700 };
    const page = await openPost(SCRIPT + EVERY_FIGURE, { viewport, reducedMotion: 'no-preference' });
    const shifts = await page.$$eval(
      'jump-arc',
      async (all, playing) => {
        const found = [];
        for (const figure of all) {
          const heights = new Set([figure.offsetHeight]);
          figure.scrollIntoView();
          // The timeline is stepped through, rather than waited for.
          const slider = playing.includes(figure.figure) && figure.shadowRoot.querySelector('[name=time]');
          for (let i = -4; i <= 12; i++) {
            if (slider && i >= 0) {
              slider.value = (slider.max * i) / 12;
              slider.dispatchEvent(new Event('input'));
            }
            await new Promise(requestAnimationFrame);
            heights.add(figure.offsetHeight);
          }
          if (heights.size > 1) found.push(`${figure.figure}: ${[...heights]}`);
        }
        return found;
      },
      Object.keys(figures).filter((name) => figures[name].autoplay),
    );
    assert.deepEqual(shifts, []);
  });
}
