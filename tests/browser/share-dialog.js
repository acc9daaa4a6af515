// The Embed dialog, as a writer works it.
import { readFileSync } from 'node:fs';
import { openDist, settled } from './browser.js';
import { offlinePage, SITE } from './guest-host.js';

export const pressEmbed = (page, figure = 'compare') => page.click(`jump-arc[figure=${figure}] [name=embed]`);

/** The main figure's dialog, with the essay opened from file://. */
export async function dialogOnDisk(hash = '#dt=0.1', options = {}) {
  const page = await openDist(`index.html${hash}`, options);
  await pressEmbed(page);
  return page;
}

/** The same, with the essay served at `site`. */
export async function dialogOnSite(rest = '#dt=0.1', site = SITE) {
  const { page } = await offlinePage({ site });
  await page.goto(site + rest);
  await settled(page);
  await pressEmbed(page);
  return page;
}

/** Checks radio buttons, such as `{ host: 'velog', way: 'gif' }`. */
export async function pick(page, choices) {
  for (const [name, value] of Object.entries(choices))
    await page.check(`dialog [name=${name}][value=${value}]`);
}

export const field = (page, name = 'snippet') => page.inputValue(`dialog textarea[name=${name}]`);

export async function download(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.click('dialog [name=download]')]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** What "Open in CodePen" would send. The form is stopped before it sends anything. */
export async function penRequest(page) {
  await page.evaluate(() =>
    addEventListener('submit', (event) => {
      event.preventDefault();
      const { action, method, target } = event.target;
      window.request = { action, method, target, fields: Object.fromEntries(new FormData(event.target)) };
    }),
  );
  await page.click('dialog form button');
  return page.evaluate(() => window.request);
}
