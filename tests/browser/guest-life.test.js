// Elements by the hundred, from several scripts, added, moved, changed and removed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PALETTES } from '../../web/drawing/palette.js';
import { figures } from '../../web/figures/index.js';
import { settled } from './browser.js';
import { apexes, openPost, pixelsOf, SCRIPT, SITE } from './guest-host.js';

// At a launch of 8 and gravity of 10, velocity first peaks 8·dt/2 below 3.2, and position first as far above.

const SMALL = `<script src="${SITE}jump-arc-compare.js"></script>`;
const ONE = '<jump-arc></jump-arc>';

/** Runs in the page, before the script: `running()` names what is still at work there. */
function keepCount() {
  const active = new Map();
  window.running = () => [...active.values()].sort();
  for (const kind of ['ResizeObserver', 'IntersectionObserver', 'MutationObserver']) {
    window[kind] = class extends window[kind] {
      observe(...targets) {
        // Playwright watches the whole document.
        if (targets[0] !== document) active.set(this, kind);
        super.observe(...targets);
      }
      disconnect() {
        active.delete(this);
        super.disconnect();
      }
    };
  }
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [begin, end] = [window[start], window[stop]];
    window[start] = (task, delay) => {
      const id = begin((now) => (start === 'setInterval' || active.delete(start + id), task(now)), delay);
      active.set(start + id, start);
      return id;
    };
    window[stop] = (id) => (active.delete(start + id), end(id));
  }
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const target = this ?? window;
    const outlives = target === window || target === document || target instanceof MediaQueryList;
    if (outlives && /jump-arc\.js/.test(new Error().stack)) {
      const key = {};
      active.set(key, `${type} listener`);
      if (options?.signal) listen.call(options.signal, 'abort', () => active.delete(key));
    }
    listen.call(target, type, listener, options);
  };
  window.instances = 0;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (...parts) => (window.instances++, instantiate(...parts));
}

const counted = { head: `<script>(${keepCount})()</script>`, reducedMotion: 'no-preference' };

test('200 figures share one WebAssembly instance, and only those in sight are drawn', async () => {
  const many = Array.from({ length: 200 }, (_, i) => `<jump-arc dt="${i % 2 ? 0.1 : 0.2}"></jump-arc>`);
  const page = await openPost(SCRIPT + many.join(''), counted);
  assert.deepEqual(
    await apexes(page),
    many.map((_, i) => (i % 2 ? 2.8 : 2.4)),
  );
  assert.equal(await page.evaluate(() => window.instances), 1);
  const last = page.locator('jump-arc').last();
  assert.equal(await pixelsOf(last, PALETTES.light.stepped), 0);
  await last.scrollIntoViewIfNeeded();
  await settled(page);
  assert.ok((await pixelsOf(last, PALETTES.light.stepped)) > 100);
});

for (const [order, first, second] of [
  ['the same script twice', SCRIPT, SCRIPT],
  ['the small script, then the whole one', SMALL, SCRIPT],
  ['the whole script, then the small one', SCRIPT, SMALL],
]) {
  test(`every figure works with ${order}`, async () => {
    const all = Object.keys(figures).map((name) => `<jump-arc figure="${name}"></jump-arc>`);
    const page = await openPost(first + all.join('') + second + ONE);
    const broken = await page.$$eval('jump-arc', (all) =>
      all.filter(({ result, problems }) => !result || problems.length).map(({ figure }) => figure),
    );
    assert.deepEqual(broken, []);
    assert.equal(await page.locator('jump-arc canvas').count(), all.length + 1);
    // What a figure draws with the second script's copy of Lit must be markup in the first script's too.
    assert.equal(await page.getByText('[object Object]').count(), 0);
  });
}

test('a second script words a bad setting of its own figures', async () => {
  const all = Object.keys(figures).map((name) => `<jump-arc figure="${name}" dt="-1"></jump-arc>`);
  const said = async (scripts) => {
    const page = await openPost(scripts + all.join(''));
    return page.$$eval('jump-arc', (all) => all.map(({ problems }) => problems));
  };
  const alone = await said(SCRIPT);
  assert.ok(alone.every((problems) => problems.length));
  assert.deepEqual(await said(SMALL + SCRIPT), alone);
});

test('an element made by a script works, also with properties set before it was defined', async () => {
  const page = await openPost('');
  const add = (dt) =>
    page.evaluate(
      (dt) => void document.body.append(Object.assign(document.createElement('jump-arc'), { dt })),
      dt,
    );
  await add(0.1);
  await page.addScriptTag({ url: `${SITE}jump-arc.js` });
  await add(0.05);
  await settled(page);
  assert.deepEqual(await apexes(page), [2.8, 3]);
});

test("a moved figure keeps the reader's changes, and takes the language of its new place", async () => {
  const page = await openPost(`${SCRIPT}${ONE}<div lang="ko"></div>`, counted);
  await page.locator('[data-setting=dt]').fill('0.1');
  await page.keyboard.press('Enter');
  const observers = () =>
    page.evaluate(() => window.running().filter((name) => /Observer|listener/.test(name)));
  const before = await observers();
  await page.evaluate(() => document.querySelector('div').append(document.querySelector('jump-arc')));
  await settled(page);
  assert.deepEqual(await apexes(page), [2.8]);
  assert.ok(await page.getByRole('button', { name: '초기화' }).isVisible());
  assert.ok((await pixelsOf(page.locator('jump-arc'), PALETTES.light.stepped)) > 100);
  assert.deepEqual(await observers(), before);
});

test('figures removed in mid-use leave no observer, listener, timer or frame behind', async () => {
  const page = await openPost(SCRIPT, counted);
  for (const name of Object.keys(figures)) {
    const { during, after } = await page.evaluate(async (name) => {
      const frames = async () => {
        for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
      };
      const figure = Object.assign(document.createElement('jump-arc'), { figure: name });
      document.body.append(figure);
      await figure.ready;
      await frames();
      figure.shadowRoot.querySelector('[type=range]')?.dispatchEvent(new Event('input'));
      figure.shadowRoot.querySelector('.play')?.click();
      figure.shadowRoot.querySelector('[type=range]')?.focus();
      const during = window.running();
      figure.remove();
      await frames();
      return { during, after: window.running() };
    }, name);
    assert.ok(
      during.includes('ResizeObserver') && during.includes('beforeprint listener'),
      `${name}: ${during}`,
    );
    assert.deepEqual(after, [], name);
  }
});

test('a figure removed with text half typed, or before it has loaded, leaves nothing behind', async () => {
  const page = await openPost(
    `${SCRIPT}${ONE}${ONE}<script>document.querySelector('jump-arc').remove()</script>`,
    counted,
  );
  await page.locator('[data-setting=dt]').pressSequentially('5');
  const running = await page.evaluate(async () => {
    document.querySelector('jump-arc').remove();
    await new Promise(requestAnimationFrame);
    return window.running();
  });
  assert.deepEqual(running, []);
});

test('a figure asks for no frames once it is out of sight', async () => {
  const page = await openPost(
    `${SCRIPT}<jump-arc gravity="0.1"></jump-arc><div style="height: 3000px"></div>`,
    counted,
  );
  const animating = () => page.evaluate(() => window.running().includes('requestAnimationFrame'));
  assert.ok(await animating());
  await page.evaluate(() => scrollTo(0, 2000));
  await settled(page);
  await settled(page);
  assert.ok(!(await animating()));
});

test('attributes and properties take effect at once, and mirror each other', async () => {
  const page = await openPost(SCRIPT + ONE);
  const seen = await page.locator('jump-arc').evaluate((figure) => {
    const apex = () => +figure.result.stepped.apex.toFixed(9);
    return [
      (figure.setAttribute('dt', '0.1'), [apex(), figure.dt]),
      ((figure.integrator = 'explicit-euler'), [apex(), figure.getAttribute('integrator')]),
      (figure.removeAttribute('dt'), [apex(), figure.dt]),
      ((figure.integrator = null), (figure.fps = 20), [apex(), figure.hasAttribute('integrator')]),
    ];
  });
  assert.deepEqual(seen, [
    [2.8, 0.1],
    [3.6, 'explicit-euler'],
    [4, 0.2],
    [3, false],
  ]);
  assert.equal(await page.locator('[data-setting=dt]').inputValue(), '0.05');
});

test('a property takes the place of the rest of its group', async () => {
  const page = await openPost(`${SCRIPT}<jump-arc jump-height="3.2" dt="0.2"></jump-arc>`);
  const seen = await page.locator('jump-arc').evaluate((figure) => {
    Object.assign(figure, { fps: 10, speed: 4 });
    return [figure.getAttributeNames(), figure.problems, +figure.result.stepped.apex.toFixed(9)];
  });
  assert.deepEqual(seen, [['fps', 'speed'], [], 0.6]);
});

test('`settings` takes the names of properties too, and null clears it', async () => {
  const page = await openPost(SCRIPT + ONE);
  const seen = await page
    .locator('jump-arc')
    .evaluate((figure) =>
      [{ jumpHeight: 5 }, null].map((settings) => Object.assign(figure, { settings }).settings),
    );
  assert.deepEqual(seen, [{ height: 5 }, {}]);
});

test('an attribute without its hyphens is named, and the host’s own are left alone', async () => {
  const page = await openPost(
    `${SCRIPT}<jump-arc jumpHeight="5" max_fall="3" draggable="false" v-cloak></jump-arc>`,
  );
  const problems = await page.locator('jump-arc').evaluate((figure) => figure.problems);
  assert.deepEqual(
    problems.map(({ attribute }) => attribute),
    ['jumpheight', 'max_fall'],
  );
  assert.match(problems[0].message, /jump-height/);
});

test('one element can become each figure in turn, in either language', async () => {
  const page = await openPost(SCRIPT + ONE);
  const descriptions = new Set();
  for (const figure of Object.keys(figures)) {
    for (const lang of ['ko', 'en']) {
      await page
        .locator('jump-arc')
        .evaluate((element, changes) => void Object.assign(element, changes), { figure, lang });
      await settled(page);
      const description = await page.locator('jump-arc').evaluate((element) => element.description);
      assert.equal(/[가-힣]/.test(description), lang === 'ko', description);
      descriptions.add(description);
    }
  }
  assert.equal(descriptions.size, 2 * Object.keys(figures).length);
});

test('`controls` chooses which controls appear', async () => {
  const page = await openPost(SCRIPT + ONE);
  const shownBy = async (controls) => {
    await page.locator('jump-arc').evaluate((figure, controls) => (figure.controls = controls), controls);
    return page.locator('input[name]').evaluateAll((all) => all.map(({ name }) => name));
  };
  assert.deepEqual(await shownBy('jump-height, dt'), ['dt', 'jump-height']);
  assert.deepEqual(await shownBy('none'), []);
  assert.deepEqual(await shownBy('time speling'), ['time']);
  assert.ok(await page.getByText(/controls must be one of .*"speling"/).isVisible());
  assert.deepEqual(await shownBy(null), ['time', 'dt', 'gravity', 'jump-height', 'integrator', 'overlay']);
});

test('jump-arc-change reaches the document once for each new result', async () => {
  const head = `<script>
    window.heard = [];
    document.addEventListener('jump-arc-change', ({ detail, target }) =>
      heard.push([+detail.result.stepped.apex.toFixed(9), detail.result === target.result]));
  </script>`;
  const page = await openPost(SCRIPT + ONE, { head });
  const change = (changes) =>
    page.locator('jump-arc').evaluate((figure, c) => void Object.assign(figure, c), changes);
  await change({ dt: 0.1, integrator: 'explicit-euler' });
  for (const nothingNew of [{ dt: '100 ms' }, { theme: 'dark' }, { lang: 'ko' }, { dt: -1 }])
    await change(nothingNew);
  await page.locator('[data-setting=dt]').fill('0.2');
  await page.keyboard.press('Enter');
  assert.deepEqual(await page.evaluate(() => window.heard), [
    [2.4, true],
    [3.6, true],
    [4, true],
  ]);
});
