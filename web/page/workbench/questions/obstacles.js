// The faults in the answers to other questions, each with a button that goes back to it.
import { html } from 'lit/html.js';
import { FIELDS } from '../model/fields.js';

/** @param {import('../context.js').Context} context */
export const obstacles = (context) =>
  [...context.form.faults.keys()].flatMap((name) => {
    const step = `${FIELDS.get(name)?.step}`;
    if (step === context.form.text('step')) return [];
    return html`<p class="obstacle">
      <span class="result">${context.messageAt(name)}</span>
      <button @click=${() => context.actions.go(step, name)}>
        ${context.word('mend', { title: context.word(`${step}.title`) })}
      </button>
    </p>`;
  });
