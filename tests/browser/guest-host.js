// Made-up sites for a figure to be a guest on. The test answers every request, so none leaves the browser.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, newPage, settled } from './browser.js';

/** Where the post is. */
export const BLOG = 'https://blog.example/';
/** Where dist is published. */
export const SITE = 'https://figures.example/jump/';

export const SCRIPT = `<script src="${SITE}jump-arc.js"></script>`;

export const distText = (file) => readFileSync(join(DIST, file), 'utf8');

export const documentOf = (body, head = '') =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>A post</title>${head}</head><body>${body}</body></html>`;

/**
 * A page on which `site` serves dist, and `files` are served by their addresses.
 * `requests` lists all that it asks for. The other options are Playwright's.
 */
export async function offlinePage({ site = SITE, files = {}, headers, ...options } = {}) {
  const page = await newPage(options);
  const requests = [];
  await page.context().route(/^https?:/, (route) => {
    const [address] = route.request().url().split('?');
    requests.push(address);
    const file = address.startsWith(site) && (address.slice(site.length) || 'index.html');
    const body = files[address] ?? (file && existsSync(join(DIST, file)) ? distText(file) : undefined);
    if (body === undefined) return route.fulfill({ status: 404 });
    const type = address.endsWith('.js') ? 'javascript' : 'html';
    return route.fulfill({ body, headers, contentType: `text/${type}; charset=utf-8` });
  });
  return { page, requests };
}

/** Opens a post with this body, and waits for its figures. */
export async function openPost(body, { head, files, ...options } = {}) {
  const { page } = await offlinePage({ ...options, files: { ...files, [BLOG]: documentOf(body, head) } });
  await page.goto(BLOG);
  await settled(page);
  return page;
}

/** The page's first frame, once its figure has loaded. */
export async function frameIn(page) {
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  await frame.waitForSelector('jump-arc canvas');
  await settled(frame);
  return frame;
}

/** The top of each figure's stepped jump, without rounding noise. */
export const apexes = (page) =>
  page.$$eval('jump-arc', (all) => all.map(({ result }) => result && +result.stepped?.apex?.toFixed(9)));

/** How many pixels of a figure's canvas have this colour. */
export const pixelsOf = (figure, hex) =>
  figure.locator('canvas').evaluate((canvas, hex) => {
    const wanted = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4) if (wanted.every((value, j) => data[i + j] === value)) count++;
    return count;
  }, hex);

/** The rules of axe-core that a page breaks, and where. */
export async function violations(page, within = 'html') {
  if (await page.evaluate(() => !window.axe))
    await page.evaluate(readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8'));
  // Every rule still runs on every node. With `resultTypes`, axe does not write a report on each node that passes.
  const found = await page.evaluate(
    async (within) => (await window.axe.run(within, { resultTypes: ['violations'] })).violations,
    within,
  );
  return found.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`);
}

/** Markup that leaves a mark if anything takes it for markup. */
export const MARKUP = `"'></script></jump-arc><img class=intruder src=data:, onerror=window.intruded=1><!--`;

export const intruded = async (page) =>
  (await page.locator('.intruder').count()) > 0 || page.evaluate(() => 'intruded' in window);
