// What a reader does at the workbench, and what they see there.
import { openDist } from './browser.js';

/** `answers` are as in a link, without their prefix. */
export async function openWorkbench(answers = '', { lang = 'en', ...options } = {}) {
  const values = answers.split('&').flatMap((pair) => (pair ? `&game.${pair}` : []));
  const page = await openDist(`index.html#game&lang=${lang}${values.join('')}`, options);
  page.setDefaultTimeout(15_000);
  const bench = page.locator('#workbench');
  await bench.locator('h3').waitFor();
  return {
    page,
    bench,
    field: (label) => bench.getByRole('textbox', { name: label, exact: true }),
    choose: (name) => bench.getByRole('radio', { name }).check(),
    go: (step) => bench.locator(`.steps [value=${step}]`).click(),
    next: () => bench.locator('[name=next]').click(),
    readout: () => bench.locator('jump-arc .readout').innerText(),
    code: () => bench.locator('.file code').textContent(),
  };
}

/** Plays exported JavaScript at one frame rate, and gives the highest that its player gets. */
export async function topOf(source, fps) {
  const { Player } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  let top = 0;
  const player = new (class extends Player {
    step(...values) {
      super.step(...values);
      top = Math.max(top, this.y);
    }
  })();
  for (let frame = 0; frame < 10 * fps; frame++) {
    player.update(1 / fps, true);
    top = Math.max(top, player.y);
  }
  return top;
}
