// A writer's own colours, font, corners, caption and character: on the element, and in all that the dialog gives.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PALETTES } from '../../web/drawing/palette.js';
import { settled } from './browser.js';
import { BLOG, frameIn, openPost, pixelsOf, SCRIPT } from './guest-host.js';
import { dialogOnSite, download, field, pick } from './share-dialog.js';

const COLOURS = { stepped: '#ff00aa', exact: '#00aa55', ground: '#553311', sky: '#ffeecc' };
const DECLARATIONS = Object.entries(COLOURS)
  .map(([name, colour]) => `--jump-arc-${name}: ${colour};`)
  .join(' ');

const HERO = '#12c9f0';
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="10"><rect width="8" height="10" fill="${HERO}"/></svg>`;
const SPRITE = `data:image/svg+xml,${encodeURIComponent(SVG)}`;

const post = (markup, options) => openPost(SCRIPT + markup, options);
const figureOf = (page) => page.locator('jump-arc');

async function assertDrawnIn(page, colours) {
  for (const colour of colours) assert.ok((await pixelsOf(figureOf(page), colour)) > 100, colour);
}

/** Waits until the canvas has some of a colour. */
async function untilDrawnIn(page, colour) {
  for (let tries = 0; tries < 100 && (await pixelsOf(figureOf(page), colour)) === 0; tries++)
    await settled(page);
  await assertDrawnIn(page, [colour]);
}

/** The colour of the canvas's pixel at its top left corner, and the font that it was last given. */
const cornerAndFont = (page) =>
  page.$eval('canvas', (canvas) => {
    const context = canvas.getContext('2d');
    return { corner: [...context.getImageData(0, 0, 1, 1).data], font: context.font };
  });

test('the canvas and the text follow the four colours, from any ancestor', async () => {
  const page = await post(`<div style="${DECLARATIONS}"><jump-arc></jump-arc></div>`);
  await assertDrawnIn(page, Object.values(COLOURS));
  assert.equal(await pixelsOf(figureOf(page), PALETTES.light.stepped), 0);
  assert.equal(
    await page.$eval('.readout .stepped', (node) => getComputedStyle(node).color),
    'rgb(255, 0, 170)',
  );
});

test('the ground is the floor of the 3D figure too, and its marks are dark on a bright green', async () => {
  const page = await post(
    '<jump-arc figure="plane" theme="dark" style="--jump-arc-ground: #00cc00"></jump-arc>',
  );
  await assertDrawnIn(page, ['#00cc00']);
  assert.ok((await pixelsOf(figureOf(page), '#000000')) > 0);
});

test('a colour may be anything that CSS computes', async () => {
  const style =
    'color: #102030; --brand: #00aa55; --jump-arc-exact: var(--brand); --jump-arc-stepped: currentColor;' +
    '--jump-arc-sky: light-dark(#ffeecc, black); --jump-arc-ground: color-mix(in srgb, #660000, #000066)';
  await assertDrawnIn(await post(`<jump-arc style="${style}"></jump-arc>`), [
    '#00aa55',
    '#102030',
    '#ffeecc',
    '#330033',
  ]);
});

test('the font and the radius reach the canvas, the text and the frame', async () => {
  const page = await post(
    '<jump-arc style="--jump-arc-sky: #000; --jump-arc-font: monospace; --jump-arc-radius: 0"></jump-arc>',
  );
  const { corner, font } = await cornerAndFont(page);
  assert.deepEqual(corner, [0, 0, 0, 255]);
  assert.match(font, /px monospace,/);
  const frame = () =>
    page.$eval('figure', (node) =>
      ['borderRadius', 'fontFamily'].map((name) => getComputedStyle(node)[name]),
    );
  assert.match((await frame()).join(' '), /^0px monospace,/);

  await page.addStyleTag({ content: 'jump-arc { font-size: 10px; --jump-arc-radius: 2em !important }' });
  await page.waitForFunction(() => document.querySelector('jump-arc').shadowRoot.innerHTML.includes('20px'));
  await settled(page);
  assert.equal((await frame())[0], '20px');
  assert.deepEqual((await cornerAndFont(page)).corner, [255, 255, 255, 255]);
});

test('a change of the CSS is followed, also one that was made while the figure was hidden', async () => {
  const page = await post('<jump-arc></jump-arc>');
  const set = (name, value) =>
    page.evaluate(([name, value]) => document.body.style.setProperty(name, value), [name, value]);
  await set('--jump-arc-sky', COLOURS.sky);
  await untilDrawnIn(page, COLOURS.sky);
  await set('--jump-arc-font', 'monospace');
  await page.waitForFunction(() =>
    /monospace/.test(
      document.querySelector('jump-arc').shadowRoot.querySelector('canvas').getContext('2d').font,
    ),
  );
  await set('display', 'none');
  await settled(page);
  await set('--jump-arc-ground', COLOURS.ground);
  await settled(page);
  await set('display', '');
  await untilDrawnIn(page, COLOURS.ground);
});

test('a snapshot has a colour that was set just before it', async () => {
  const page = await post('<jump-arc></jump-arc>');
  const pixel = await figureOf(page).evaluate((figure) => {
    figure.style.setProperty('--jump-arc-sky', '#010203');
    return [...figure.snapshot({ ratio: 1 }).getContext('2d').getImageData(200, 5, 1, 1).data];
  });
  assert.deepEqual(pixel, [1, 2, 3, 255]);
});

test('labels are light on a dark sky, and forced colours win over the writer', async () => {
  const markup = '<jump-arc style="--jump-arc-sky: midnightblue"></jump-arc>';
  assert.ok((await pixelsOf(figureOf(await post(markup)), PALETTES.dark.ink)) > 20);
  assert.equal(await pixelsOf(figureOf(await post(markup, { forcedColors: 'active' })), '#191970'), 0);
});

test('an invalid property gets a message, and the usual value', async () => {
  const page = await post(
    '<jump-arc style="--jump-arc-stepped: bananas; --jump-arc-radius: 8; --jump-arc-font: 3"></jump-arc>',
  );
  await assertDrawnIn(page, [PALETTES.light.stepped]);
  assert.match(
    await page.innerText('.words .message'),
    /stepped must be a CSS colour.*font must be font names.*radius must be a CSS length/,
  );
});

test("the writer's caption takes the place of ours, in the description too, and is followed", async () => {
  const page = await post('<jump-arc><p slot="caption">My {apex}\n <em>hero</em></p>Fallback</jump-arc>');
  assert.ok(await page.isVisible('[slot=caption]'));
  assert.ok(await page.isHidden('figcaption b'));
  const description = () => figureOf(page).evaluate((figure) => figure.description);
  assert.match(await description(), /^My \{apex\} hero The stepped jump peaks at 2\.4 m/);
  assert.equal(await page.getAttribute('figure', 'aria-label'), 'My {apex} hero');
  const atOnce = await figureOf(page).evaluate((figure) => (figure.firstChild.remove(), figure.description));
  assert.match(atOnce, /^A game jumps in steps/);
  assert.ok(await page.isVisible('figcaption b'));
});

test("the writer's caption stays where the figure cannot be shown", async () => {
  const page = await post('<jump-arc figure="nothing"><b slot="caption">Mine</b></jump-arc>');
  assert.ok(await page.isVisible('[slot=caption]'));
});

for (const figure of ['compare', 'race', 'script', 'play', 'games']) {
  test(`a sprite is the character of ${figure}`, async () => {
    await assertDrawnIn(await post(`<jump-arc figure="${figure}" sprite="${SPRITE}"></jump-arc>`), [HERO]);
  });
}

test('where a sprite does not load, our character stands in, and only scripts are told', async () => {
  const page = await post(`<jump-arc sprite="${SPRITE}"></jump-arc>`);
  await figureOf(page).evaluate((figure) => (figure.sprite = 'missing.png'));
  await settled(page);
  const pictureOf = (page) => page.$eval('canvas', (canvas) => canvas.toDataURL());
  assert.ok((await pictureOf(page)) === (await pictureOf(await post('<jump-arc></jump-arc>'))));
  assert.deepEqual(await figureOf(page).evaluate((figure) => figure.problems), [
    { attribute: 'sprite', message: 'sprite did not load as an image (got "missing.png").' },
  ]);
  assert.equal(await page.innerText('.words .message'), '');
});

/** The dialog, with every field filled as people fill them. */
async function dressedDialog() {
  const page = await dialogOnSite();
  await page.click('dialog summary');
  const typed = {
    stepped: 'FF00AA',
    exact: ' color: #00aa55; ',
    ground: '＃553311',
    sky: 'rgb(255 238 204)',
    font: 'Press Start 2P, “Fira Sans”, monospace',
    radius: '0',
    caption: '  My  hero ',
  };
  for (const [name, text] of Object.entries(typed)) await page.fill(`#share-${name}`, text);
  await page.setInputFiles('dialog [type=file]', {
    name: 'hero.svg',
    mimeType: 'image/svg+xml',
    buffer: Buffer.from(SVG),
  });
  await page.waitForSelector('dialog [name=remove]');
  return page;
}

test('the script, the inline snippet, the frame and the file all have the look that was typed', async () => {
  const page = await dressedDialog();
  for (const way of ['script', 'inline', 'iframe', 'file']) {
    await pick(page, { way });
    const file = way === 'file' && (await download(page));
    const post = await openPost(
      await field(page),
      file ? { files: { [BLOG + file.name]: `${file.bytes}` } } : {},
    );
    const shown = way === 'iframe' || file ? await frameIn(post) : post;
    await assertDrawnIn(shown, [...Object.values(COLOURS), HERO]);
    assert.match((await cornerAndFont(shown)).font, /"Press Start 2P", "Fira Sans", monospace/);
    assert.deepEqual((await cornerAndFont(shown)).corner, [255, 238, 204, 255]);
    assert.equal(await shown.innerText('[slot=caption]'), 'My hero');
    assert.deepEqual(await figureOf(shown).evaluate((figure) => figure.problems), []);
  }
});

for (const way of ['png', 'gif']) {
  test(`the ${way} has that look too`, async () => {
    const page = await dressedDialog();
    await page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.fonts = {};
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        window.fonts[text] = this.font;
        fillText.call(this, text, ...place);
      };
    });
    await pick(page, { way });
    const counts = await page.locator('dialog .image img').evaluate(
      async (image, colours) => {
        await image.decode();
        const context = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext('2d');
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.naturalWidth, image.naturalHeight);
        return colours.map((hex) => {
          const wanted = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
          let count = 0;
          // A GIF has only 256 colours.
          for (let i = 0; i < data.length; i += 4)
            count += wanted.every((value, j) => Math.abs(data[i + j] - value) < 12);
          return count;
        });
      },
      [...Object.values(COLOURS), HERO],
    );
    assert.ok(Math.min(...counts) > 100, `${counts}`);
    assert.match(await page.evaluate(() => window.fonts['My hero']), /Press Start 2P/);
    assert.match(await field(page, 'alt'), /^My hero The stepped jump/);
  });
}

test('what cannot be used is named beside its field, stays typed, and is left out', async () => {
  const page = await dialogOnSite();
  await page.click('dialog summary');
  await page.fill('#share-sky', 'red"; background: url(x)');
  assert.match(await page.innerText('#share-sky-message'), /Not a CSS colour/);
  await page.setInputFiles('dialog [type=file]', {
    name: 'notes.png',
    mimeType: 'image/png',
    buffer: Buffer.from('text'),
  });
  await page.getByText('notes.png is not a picture').waitFor();
  assert.doesNotMatch(await field(page), /style|sprite/);
  assert.equal(await page.inputValue('#share-sky'), 'red"; background: url(x)');

  await page.fill('#share-sprite', '/hero.png');
  await page.press('#share-sprite', 'Enter');
  await page.getByText('does not load from this page').waitFor();
  assert.match(await field(page), / sprite="\/hero\.png"/);
});

test('a sprite from a site that forbids reading it is shown, and the PNG says why it cannot be made', async () => {
  const page = await dialogOnSite();
  const headers = { 'access-control-allow-origin': 'https://another.example' };
  await page.route('https://images.example/*', (route) =>
    route.fulfill({ body: SVG, contentType: 'image/svg+xml', headers }),
  );
  await page.click('dialog summary');
  await page.fill('#share-sprite', 'https://images.example/hero.svg');
  await page.press('#share-sprite', 'Enter');
  await pick(page, { way: 'png' });
  await page.getByText('Choose it as a file instead').waitFor();
  assert.equal(await page.innerText('#share-sprite-message'), '');
});

test("the scenery that is kept between a slider's moves is that of a fresh drawing", async () => {
  const page = await post('<jump-arc style="width: 700.5px"></jump-arc>', { deviceScaleFactor: 1.5 });
  const pictureOf = (page) => page.$eval('canvas', (canvas) => canvas.toDataURL());
  const first = await pictureOf(page);
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowRight']) {
    await page.press('[name=dt]', key);
    await settled(page);
  }
  assert.ok((await pictureOf(page)) === first);
  await figureOf(page).evaluate((figure) => figure.style.setProperty('--jump-arc-sky', '#ffeecc'));
  await untilDrawnIn(page, '#ffeecc');
});
