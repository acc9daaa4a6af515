// The essay for everyone: screen readers, keyboards, fingers, zoom, forced colours and less motion.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { figures } from '../../web/figures/index.js';
import { openDist, settled } from './browser.js';
import { openFigure } from './figure.js';
import { violations } from './guest-host.js';

const NAMES = Object.keys(figures);

/** Brings each figure into sight, since one that was never seen has drawn nothing. */
async function visitAll(page, visit = () => {}) {
  for (const name of NAMES) {
    const figure = page.locator(`#${name} > jump-arc`);
    await figure.evaluate((node) => node.scrollIntoView({ block: 'center' }));
    await settled(page);
    await visit(figure, name);
  }
}

for (const locale of ['en-US', 'ko-KR']) {
  for (const colorScheme of ['light', 'dark']) {
    test(`axe finds nothing in ${locale}, ${colorScheme}, with a table open and a message shown`, async () => {
      const page = await openDist('index.html', { locale, colorScheme });
      await page.locator('#compare [name=table]').click();
      await page.locator('#compare [data-setting=dt]').fill('0');
      await page.keyboard.press('Enter');
      await visitAll(page);
      assert.deepEqual(await violations(page), []);
    });
  }
}

test('Tab reaches every control of every figure, and each shows its focus', async () => {
  const page = await openDist('index.html');
  await visitAll(page, async (figure, name) => {
    const wanted = await figure.evaluate(({ shadowRoot }) => {
      const all = shadowRoot.querySelectorAll('input, textarea, button, [tabindex]');
      return [...all].filter((node) => node.tabIndex === 0 && (node.type !== 'radio' || node.checked)).length;
    });
    await figure.evaluate(({ shadowRoot }) =>
      shadowRoot.querySelector('input, textarea, button, [tabindex]').focus(),
    );
    await page.keyboard.press('Tab');
    await page.keyboard.press('Shift+Tab');
    for (let i = 0; i < wanted; i++) {
      const outline = await figure.evaluate(
        ({ shadowRoot: { activeElement } }) =>
          activeElement && getComputedStyle(activeElement.closest('.editor') ?? activeElement).outline,
      );
      assert.match(`${outline}`, /solid/, `${name}, stop ${i}`);
      await page.keyboard.press('Tab');
    }
  });
});

test('an arrow key moves every slider, which announces its value with its unit', async () => {
  const page = await openDist('index.html');
  const UNITLESS = /^(frames |steps line|cannon buoyancy|damping keep|design (?!fps|time))|integrator/;
  await visitAll(page, async (figure, name) => {
    for (const slider of await figure.locator('[type=range]').all()) {
      const label = `${name} ${await slider.getAttribute('name')}`;
      await slider.press('Home');
      const before = await slider.getAttribute('aria-valuetext');
      await slider.press('ArrowRight');
      const after = await slider.getAttribute('aria-valuetext');
      assert.notEqual(after, before, label);
      if (!UNITLESS.test(label)) assert.match(after, /\d (m|s|fps|°|\/s)/, label);
    }
  });
});

test('every canvas has a sentence and a table', async () => {
  await visitAll(await openDist('index.html'), async (figure, name) => {
    const sentence = await figure.locator('.readout').innerText();
    assert.equal(await figure.locator('canvas').getAttribute('aria-label'), sentence, name);
    await figure.locator('[name=table]').click();
    assert.ok((await figure.locator('.table tr').count()) > 3, name);
  });
});

test('a result is announced once the change has settled, not on every tick', async () => {
  const { page, element, slider } = await openFigure('compare');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const status = element.getByRole('status');
  for (const height of ['2', '1.9', '1.8']) {
    await slider('jump-height').fill(height);
    await page.clock.runFor(300);
    assert.equal(await status.textContent(), '');
  }
  await page.clock.runFor(300);
  assert.match(await status.textContent(), /peaks at 1\.2 m/);
});

test('under reduced motion nothing starts by itself, and Play still works', async () => {
  const page = await openDist('index.html', { reducedMotion: 'reduce' });
  await visitAll(page, async (figure, name) => assert.equal(await figure.locator('.pause').count(), 0, name));
  await page.locator('#spring .play').click();
  await page.locator('#spring .pause').waitFor();
});

test('under forced colours the canvas is drawn in the colours of the system', async () => {
  const { canvas } = await openFigure('compare', { forcedColors: 'active', colorScheme: 'dark' });
  const colours = await canvas.evaluate((node) => {
    const { data } = node.getContext('2d').getImageData(0, 0, node.width, node.height);
    const counts = {};
    for (let i = 0; i < data.length; i += 4) {
      const colour = `rgb(${data[i]}, ${data[i + 1]}, ${data[i + 2]})`;
      counts[colour] = (counts[colour] ?? 0) + 1;
    }
    const { color, backgroundColor } = getComputedStyle(document.body);
    return { paper: counts[backgroundColor] / (data.length / 4), ink: counts[color] };
  });
  assert.ok(colours.paper > 0.8 && colours.ink > 200, JSON.stringify(colours));
});

for (const [name, options] of [
  ['320 px', { viewport: { width: 320, height: 640 } }],
  ['320 px in Korean', { viewport: { width: 320, height: 640 }, locale: 'ko-KR' }],
  ['200 % zoom', { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 }],
]) {
  test(`at ${name} nothing spills sideways, and each canvas is sharp`, async () => {
    const page = await openDist('index.html', options);
    await visitAll(page, async (figure, name) => {
      const { spilt, ratio } = await figure.evaluate(({ shadowRoot }) => {
        const { left, right } = shadowRoot.querySelector('figure').getBoundingClientRect();
        const canvas = shadowRoot.querySelector('canvas');
        const spills = (box) => box.width && (box.left < left || box.right > right);
        return {
          spilt: [...shadowRoot.querySelectorAll('figure :not(.editor *)')]
            .filter((node) => spills(node.getBoundingClientRect()))
            .map((node) => node.localName),
          ratio: canvas.width / canvas.clientWidth,
        };
      });
      assert.deepEqual(spilt, [], name);
      assert.ok(Math.abs(ratio - (options.deviceScaleFactor ?? 1)) < 0.01, `${name}: ${ratio}`);
    });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), options.viewport.width);
  });
}

test('a finger drags a handle, and scrolls the page from anywhere else on the canvas', async () => {
  const figure = await openFigure('compare', {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 360, height: 740 },
  });
  const { page } = figure;
  const session = await page.context().newCDPSession(page);
  async function swipe({ x, y }, down) {
    const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x: x + 6, y: y + 6 }]);
    for (let i = 1; i <= 5; i++) await touch('touchMove', [{ x: x + 6, y: y + 6 + (down * i) / 5 }]);
    await touch('touchEnd', []);
    await settled(page);
  }
  const start = await page.evaluate(() => scrollY);
  await swipe(await figure.element.locator('.handle').boundingBox(), -35);
  assert.ok((await figure.field('jump-height').inputValue()) > 3.8);
  assert.equal(await page.evaluate(() => scrollY), start);
  const { x, y } = await figure.canvas.boundingBox();
  await swipe({ x: x + 60, y: y + 180 }, -100);
  await page.waitForFunction((before) => scrollY > before + 30, start);
});
