// Works a figure as a reader does, and reads what it shows.
import assert from 'node:assert/strict';
import { PALETTES } from '../../web/drawing/palette.js';
import { openDist, settled } from './browser.js';

/** Notes the text that each canvas was last drawn with. */
function recordLabels() {
  const { fillText, setTransform } = CanvasRenderingContext2D.prototype;
  // Scenery that is kept between drawings takes its text with it.
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { drawImage } = prototype;
    prototype.drawImage = function (image, ...place) {
      this.canvas.labels = [...(this.canvas.labels ?? []), ...(image.labels ?? [])];
      drawImage.call(this, image, ...place);
    };
  }
  Object.assign(CanvasRenderingContext2D.prototype, {
    setTransform(...matrix) {
      this.canvas.labels = [];
      setTransform.apply(this, matrix);
    },
    fillText(text, x, y) {
      this.canvas.labels?.push({ text, x, y });
      fillText.call(this, text, x, y);
    },
  });
}

/** A figure of the essay, scrolled into sight. */
export async function openFigure(name, options) {
  const page = await openDist('index.html', options);
  await page.evaluate(recordLabels);
  const element = page.locator(`section > jump-arc[figure="${name}"]`);
  await element.evaluate((node) => {
    node.scrollIntoView({ block: 'center' });
    node.settings = {};
  });
  await settled(page);
  const canvas = element.locator('canvas');
  const then = async (action) => {
    await action;
    await settled(page);
  };
  const field = (attribute) => element.locator(`[data-setting="${attribute}"]`);
  const slider = (attribute) => element.locator(`[type=range][name="${attribute}"]`);
  const drawn = () => canvas.evaluate((node) => node.labels);
  const labels = async () => (await drawn()).map(({ text }) => text);

  return {
    page,
    element,
    canvas,
    field,
    slider,
    drawn,
    labels,
    slide: (attribute, position) => then(slider(attribute).fill(String(position))),
    key: (attribute, key) => then(slider(attribute).press(key)),
    click: (text) => then(element.getByText(text, { exact: true }).click()),
    async type(attribute, text) {
      await field(attribute).fill(text);
      await then(field(attribute).press('Enter'));
    },
    async drag(handle, right, down) {
      const { x, y } = await element.locator('.handle').nth(handle).boundingBox();
      await page.mouse.move(x + 6, y + 6);
      await page.mouse.down();
      await page.mouse.move(x + 6 + right, y + 6 + down, { steps: 3 });
      await then(page.mouse.up());
    },
    says: async (pattern) => assert.match(await element.locator('.readout').innerText(), pattern),
    async shows(...texts) {
      const found = await labels();
      for (const text of texts)
        assert.ok(found.includes(text), `"${text}" is not among ${found.join(' | ')}`);
    },
    code: () => element.locator('code').innerText(),
    /** The cells of a row of the small table. */
    row: async (heading) =>
      (await element.locator('tr', { hasText: heading }).locator('td').allInnerTexts()).filter(Boolean),
    /** The pixels of one colour, within a band of the canvas's width. */
    inked: (colour, from = 0, to = 1) =>
      canvas.evaluate(
        (node, [hex, from, to]) => {
          const { width, height } = node;
          const { data } = node.getContext('2d').getImageData(0, 0, width, height);
          const wanted = parseInt(hex.slice(1), 16);
          const points = [];
          for (let i = 0; i < width * height; i++) {
            const [x, y] = [i % width, Math.floor(i / width)];
            const rgb = (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2];
            if (rgb === wanted && x >= from * width && x < to * width) points.push([x, y]);
          }
          return points;
        },
        [PALETTES.light[colour], from, to],
      ),
  };
}
