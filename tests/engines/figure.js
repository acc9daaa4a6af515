// One <jump-arc>, as a reader works it and sees it.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { By } from 'selenium-webdriver';

/** In ms. Only a failing test waits this long. */
const PATIENCE = 20000;

/** Waits until `read` gives `expected`, and otherwise fails with what it last gave. */
export async function assertBecomes(driver, read, expected) {
  const arrived = async () => isDeepStrictEqual(await read(), expected);
  await driver.wait(arrived, PATIENCE).catch(async () => assert.deepEqual(await read(), expected));
}

/** Scrolls to the figure, since only those in sight are drawn, and waits for its result. */
export async function figureAt(driver, selector) {
  const element = await driver.findElement(By.css(selector));
  /** Runs a function of the element in the page. */
  const ask = (script, ...args) => driver.executeScript(script, element, ...args);
  await assertBecomes(driver, () => ask((figure) => [!!figure.result, figure.problems]), [true, []]);
  await ask((figure) =>
    figure.shadowRoot.querySelector('canvas').scrollIntoView({ block: 'center', behavior: 'instant' }),
  );
  const part = (css) => ask((figure, css) => figure.shadowRoot.querySelector(css), css);
  const readout = () => ask((figure) => figure.shadowRoot.querySelector('.readout').textContent);

  return {
    ask,
    part,
    readout,
    slider: (name) => part(`input[type=range][name=${name}]`),
    field: (name) => part(`input[data-setting=${name}]`),

    /** Each of these numbers stands in the readout. */
    async assertShows(...numbers) {
      const missing = async () => {
        const text = await readout();
        const shown = text.match(/\d+(\.\d+)?/g)?.map(Number) ?? [];
        return numbers.every((number) => shown.includes(number)) ? numbers : text;
      };
      await assertBecomes(driver, missing, numbers);
    },

    async assertPaintedIn(rgb) {
      await assertBecomes(driver, async () => (await ask(pixelsIn, rgb)) > 100, true);
    },

    /** A blank canvas has one colour, and bare axes have only greys. */
    async assertPainted() {
      await assertBecomes(driver, async () => (await ask(colouredPixels)) > 100, true);
    },
  };
}

// These two allocate nothing for a pixel. Garbage on that scale splits WebKitGTK's heap into more mappings than
// Linux allows a process (vm.max_map_count), and its allocator then hangs.

function colouredPixels(figure) {
  const canvas = figure.shadowRoot.querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  let count = 0;
  for (let i = 0; i < data.length; i += 4) {
    const most = Math.max(data[i], data[i + 1], data[i + 2]);
    const least = Math.min(data[i], data[i + 1], data[i + 2]);
    if (data[i + 3] > 128 && most - least > 80) count++;
  }
  return count;
}

function pixelsIn(figure, [red, green, blue]) {
  const canvas = figure.shadowRoot.querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  let count = 0;
  for (let i = 0; i < data.length; i += 4) {
    if (data[i] === red && data[i + 1] === green && data[i + 2] === blue) count++;
  }
  return count;
}
