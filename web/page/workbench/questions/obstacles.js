// What an earlier answer lacks, and the way back to it.
import { html } from 'lit/html.js';
import { FIELDS } from '../fields.js';

/** @param {import('../bench.js').Bench} bench */
export const obstacles = (bench) =>
  [...bench.form.faults.keys()].flatMap((name) => {
    const step = `${FIELDS.get(name)?.step}`;
    if (step === bench.form.text('step')) return [];
    return html`<p class="obstacle">
      <span class="result">${bench.messageAt(name)}</span>
      <button @click=${() => bench.actions.go(step, name)}>
        ${bench.word('mend', { title: bench.word(`${step}.title`) })}
      </button>
    </p>`;
  });
