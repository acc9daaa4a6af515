// The essay in Chromium: how soon a slider's change is drawn, and whether it rests.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { figures } from '../../web/figures/index.js';
import { ROOT } from '../root.js';
import { provide } from '../setup/provide.js';

/** In milliseconds, by how many times the CPU is slowed. */
const TARGETS = { 1: 4, 4: 16 };
const MOVES = 200;
const IDLE_MS = 2000;

/**
 * @template Result
 * @param {(page: import('playwright-core').Page) => Promise<Result>} use
 */
async function onEssay(use) {
  await provide(['chromium']);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(pathToFileURL(join(ROOT, 'dist', 'index.html')).href);
    return await use(page);
  } finally {
    await browser.close();
  }
}

/**
 * Runs in the page. Sweeps each slider of a figure from end to end, one move a frame. A move is timed
 * to the end of the frame's drawing, and on to the end of the page's layout and the canvas's pixels.
 * The wait for the frame is not counted.
 * @param {[name: string, moves: number]} job
 */
async function timeMoves([name, moves]) {
  const figure = /** @type {any} */ (document.querySelector(`#${name} > jump-arc`));
  const frame = window.requestAnimationFrame;
  figure.scrollIntoView({ block: 'center' });
  await figure.ready;
  if (figure.duration) figure.time = 0.5;
  for (let i = 0; i < 5; i++) await new Promise(frame);

  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const sliders = [...figure.shadowRoot.querySelectorAll('[type=range]')];
  const context = figure.shadowRoot.querySelector('canvas').getContext('2d');
  const each = Math.ceil(moves / sliders.length);
  /** @type {number[][]} */
  const [drawn, finished] = [[], []];
  for (const slider of sliders) {
    for (let i = 0; i < each; i++) {
      await new Promise(frame);
      const start = performance.now();
      slider.value = +slider.min + ((slider.max - slider.min) * i) / (each - 1);
      slider.dispatchEvent(new Event('input'));
      if (!waiting.length) throw new Error(`${name} asked for no drawing.`);
      for (const callback of waiting.splice(0)) callback(start);
      drawn.push(performance.now() - start);
      figure.getBoundingClientRect();
      context.getImageData(0, 0, 1, 1);
      finished.push(performance.now() - start);
    }
    figure.settings = {};
  }
  window.requestAnimationFrame = frame;
  for (const callback of waiting.splice(0)) callback(performance.now());
  /** @type {(times: number[], share: number) => number} */
  const quantile = (times, share) => times.sort((a, b) => a - b)[Math.floor(times.length * share)];
  return { median: quantile(drawn, 0.5), drawn: quantile(drawn, 0.95), finished: quantile(finished, 0.95) };
}

/** @type {import('./index.js').Measure} */
export const drawing = () =>
  onEssay(async (page) => {
    const session = await page.context().newCDPSession(page);
    const rows = [];
    for (const name of Object.keys(figures)) {
      const times = [];
      for (const rate of [1, 4]) {
        await session.send('Emulation.setCPUThrottlingRate', { rate });
        times.push(await page.evaluate(timeMoves, /** @type {[string, number]} */ ([name, MOVES])));
      }
      rows.push({
        what: `  ${name.padEnd(13)}medians ${times.map(({ median }) => median.toFixed(1)).join(', ')}`,
        figure: times.map(({ drawn, finished }) => `${drawn.toFixed(1)} (${finished.toFixed(1)})`).join(', '),
        target: `${TARGETS[1]} ms, ${TARGETS[4]} ms`,
        met: times[0].drawn <= TARGETS[1] && times[1].drawn <= TARGETS[4],
      });
    }
    return [
      { what: 'slider to drawing (to pixels), 95th percentile', figure: 'ms as is, 4× slower' },
      ...rows,
    ];
  });

/** @type {import('./index.js').Measure} */
export const idle = () =>
  onEssay(async (page) => {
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
