// Whether the essay rests when nothing moves.
import { distAddress, inBrowser } from './browser.js';

const IDLE_MS = 2000;

/** @type {import('./index.js').Measure} */
export const idle = () =>
  inBrowser(async (open) => {
    const page = await open(distAddress('index.html'));
    // Each figure is seen, and plays out what it starts by itself.
    for (const figure of await page.locator('section > jump-arc').all()) {
      await figure.scrollIntoViewIfNeeded();
      await page.waitForTimeout(200);
      await figure.locator('.pause').waitFor({ state: 'detached' });
    }
    await page.evaluate(() => scrollTo(0, 0));
    await page.waitForTimeout(1000);
    const frames = await page.evaluate(async (time) => {
      const frame = window.requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (callback) => (count++, frame(callback));
      await new Promise((done) => setTimeout(done, time));
      return count;
    }, IDLE_MS);
    return [
      {
        what: `the whole essay, idle for ${IDLE_MS / 1000} s`,
        figure: `${frames} frames`,
        target: 'none',
        met: !frames,
      },
    ];
  });
