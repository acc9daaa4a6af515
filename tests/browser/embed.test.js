// embed.html: one figure in a frame.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { figures } from '../../web/figures/index.js';
import { openDist, settled } from './browser.js';
import { apexes, frameIn, offlinePage, openPost, SITE, violations } from './guest-host.js';

const FRAME = { width: 768, height: 430 };

/** Changes the link of the open page, and waits for the new figure. */
async function follow(page, hash) {
  const old = await page.$('jump-arc');
  await page.evaluate((hash) => (location.hash = hash), hash);
  await page.waitForFunction((old) => !old.isConnected, old);
  await settled(page);
}

/** In pixels, what the page and the figure's parts would have to scroll. */
const overflowOf = (page) =>
  page.evaluate(() => {
    const { shadowRoot } = document.querySelector('jump-arc');
    const boxes = [document.documentElement, ...shadowRoot.querySelectorAll('figure, .side, .picture')];
    return Math.max(
      ...boxes.flatMap((box) => [box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth]),
    );
  });

for (const lang of ['en', 'ko']) {
  test(`every figure fits 768 × 430 without scrolling (${lang})`, async () => {
    const page = await openDist('embed.html', { viewport: FRAME });
    const overflowing = {};
    for (const name of Object.keys(figures)) {
      await follow(page, `#figure=${name}&lang=${lang}`);
      assert.equal(await page.innerText('#notice'), '');
      const overflow = await overflowOf(page);
      if (overflow) overflowing[name] = overflow;
    }
    assert.deepEqual(overflowing, {});
  });
}

for (const [colorScheme, lang] of [
  ['light', 'en'],
  ['dark', 'ko'],
]) {
  test(`axe finds nothing in any figure, or in the notice (${colorScheme}, ${lang})`, async () => {
    const page = await openDist('embed.html', { viewport: FRAME, colorScheme });
    const found = [];
    for (const name of [...Object.keys(figures), 'moon&dt=x']) {
      await follow(page, `#figure=${name}&lang=${lang}`);
      found.push(...(await violations(page)).map((violation) => `${name}: ${violation}`));
    }
    assert.deepEqual(found, []);
  });
}

test("it paints its own background, in the browser's theme or the link's", async () => {
  const [light, dark] = ['rgb(255, 255, 255)', 'rgb(26, 30, 38)'];
  for (const [colorScheme, hash, paper] of [
    ['light', '', light],
    ['dark', '', dark],
    ['dark', '#theme=light', light],
    ['light', '#theme=Dark', dark],
  ]) {
    const page = await openDist(`embed.html${hash}`, { colorScheme });
    const painted = await page
      .locator('html, figure')
      .evaluateAll((all) => all.map((node) => getComputedStyle(node).backgroundColor));
    assert.deepEqual(painted, [paper, paper], colorScheme + hash);
  }
});

test("Reset goes back to the link's settings", async () => {
  const page = await openDist('embed.html#dt=0.1');
  await page.locator('[name=gravity]').press('End');
  assert.notDeepEqual(await apexes(page), [2.8]);
  await page.click('[name=reset]');
  assert.deepEqual(await apexes(page), [2.8]);
});

test("it follows a new link, and takes the browser's language unless the link has one", async () => {
  const page = await openDist('embed.html#dt=0.1&colour=red', { locale: 'ko-KR' });
  assert.equal(await page.title(), '내 점프는 왜 낮을까요?');
  await follow(page, '#integrator=explicit-euler&lang=en');
  assert.deepEqual(await apexes(page), [4]);
  assert.equal(await page.title(), 'Why is my jump too low?');
  assert.equal(await page.innerText('#notice'), '');
});

test('a damaged link shows what it can, says what it ignored, and still fits', async () => {
  const ignored = [
    '%E2',
    'stray',
    'onclick=1',
    'lang=xx',
    'figure=moon',
    'height=2',
    'theme=pink',
    'gravity=0',
  ];
  const page = await openDist(`embed.html#dt=0.1&${ignored.join('&')}`, { viewport: FRAME });
  assert.deepEqual(await apexes(page), [2.8]);
  const named = (await page.innerText('#notice')).match(/(?<=[:,] ")[^"]*/g);
  assert.deepEqual(named.sort(), ignored.sort());
  assert.equal(await page.getAttribute('jump-arc', 'onclick'), null);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), FRAME.height);
});

const LISTENER = `<script>
  window.heard = [];
  addEventListener('message', ({ data }) => {
    heard.push(JSON.parse(data));
    document.querySelector('iframe').height = heard.at(-1).height;
  });
</script>`;

test('a host that listens gets the height that the figure needs, as that grows and shrinks', async () => {
  const src = `${SITE}embed.html#figure=compare&dt=0.1`;
  const page = await openPost(
    `${LISTENER}<iframe sandbox="allow-scripts" src="${src}" width="768" height="150"></iframe>`,
  );
  const frame = await frameIn(page);
  const heightAfter = async (act) => {
    const count = act ? await page.evaluate(() => window.heard.length) : 0;
    await act?.();
    await page.waitForFunction((count) => window.heard.length > count, count);
    const { height } = await page.evaluate(() => window.heard.at(-1));
    await frame.waitForFunction((height) => innerHeight === height, height);
    await settled(frame);
    assert.equal(await overflowOf(frame), 0);
    return height;
  };
  const resize = (width) => () => page.$eval('iframe', (frame, width) => (frame.width = width), width);

  const height = await heightAfter();
  assert.ok(height > 380, `${height}`);
  assert.deepEqual(await page.evaluate(() => window.heard), [{ src, context: 'iframe.resize', height }]);
  assert.ok((await heightAfter(() => frame.click('[name=table]'))) > height + 100);
  assert.equal(await heightAfter(() => frame.click('[name=table]')), height);
  assert.ok((await heightAfter(resize(360))) > height + 100);
  assert.equal(await heightAfter(resize(768)), height);
});

test('it says so where scripts or WebAssembly are blocked', async () => {
  for (const [options, sentence] of [
    [{ javaScriptEnabled: false }, /needs JavaScript/],
    [{ headers: { 'Content-Security-Policy': "script-src 'self'" } }, /needs WebAssembly/],
  ]) {
    const { page } = await offlinePage(options);
    await page.goto(`${SITE}embed.html#dt=0.1`);
    assert.match(await page.locator('p:visible').first().innerText(), sentence);
  }
});
