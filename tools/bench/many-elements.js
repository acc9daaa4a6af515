// How the main thread's time grows with the number of elements on a page.
import { inBrowser, mainThreadTime, makePost } from './browser.js';
import { median } from './timing.js';

const TARGET = 11;
const COUNTS = [100, 1000];
const ROUNDS = 3;

/**
 * Runs in the page. It adds the elements, and waits until all have a result and those in sight are drawn.
 * @param {number} count
 */
async function addFigures(count) {
  document.body.innerHTML = '<jump-arc time="0.5"></jump-arc>'.repeat(count);
  const all = /** @type {any[]} */ ([...document.body.children]);
  await Promise.all(all.map(({ ready }) => ready));
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  if (!all.every(({ result }) => result)) throw new Error('A figure has no result.');
}

/** @type {import('./index.js').Measure} */
export const manyElements = () =>
  inBrowser(async (open) => {
    /** @type {number[][]} */
    const times = COUNTS.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [i, count] of COUNTS.entries()) {
        const page = await open();
        await makePost(page, 'jump-arc-compare.js');
        times[i].push(await mainThreadTime(page, () => page.evaluate(addFigures, count)));
        await page.close();
      }
    }
    const [few, many] = times.map(median);
    return [
      { what: 'elements on a page, on the main thread: 100', figure: `${few.toFixed(0)} ms` },
      {
        what: '  1,000',
        figure: `${many.toFixed(0)} ms, ${(many / few).toFixed(1)}×`,
        target: `at most ${TARGET}×`,
        met: many <= TARGET * few,
      },
    ];
  });
