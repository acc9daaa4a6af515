// An ES module with one class.
import { fill } from '../../text/fill.js';
import { paragraphs } from '../../code/source-text.js';
import { constants, fixedStep, heading } from '../preamble.js';
import { frameBody, howToCall, poll, state, stepBody } from '../standalone.js';
import { JAVASCRIPT } from '../../code/syntax.js';

const { block } = JAVASCRIPT;

/** @type {import('../index.js').Target} */
export const javascript = {
  label: 'JavaScript',
  filename: 'player.js',
  syntax: JAVASCRIPT,
  clock: 'frames',
  write(draft) {
    const { numbers, flags } = state(draft, true);
    const steer = draft.runs.forward ? ', steer' : '';
    const update = `update(dt, held${steer && ', steer = 0'})`;
    const methods = draft.stepRate
      ? paragraphs(
          block(update, paragraphs(poll(draft), frameBody(draft, 'dt', `this.step(FIXED_STEP${steer})`))),
          block(`step(dt${steer})`, stepBody(draft, true)),
        )
      : block(update, paragraphs(poll(draft), stepBody(draft, false)));
    const fields = [numbers.map((name) => `${name} = 0;`), flags.map((name) => `${name} = false;`)];
    const call = `player.update(dt, held${steer})`;
    return paragraphs(
      heading(draft, fill(draft.words.useJavascript, { call, ...howToCall(draft) })),
      [constants(draft), fixedStep(draft)],
      block('export class Player', paragraphs(fields, methods)),
    );
  },
};
