// The view of "How does it feel?": the playable figure, on the reader's loop.
import { guard } from 'lit/directives/guard.js';
import { html } from 'lit/html.js';
import { choice, numberField } from '../inputs.js';
import { obstacles } from './obstacles.js';
import { summary } from './summary.js';

/**
 * Setting the same settings again would end the jump that is in the air, so they are guarded.
 * @param {import('../../../settings/definitions.js').Settings} settings
 */
const figure = (settings) =>
  html`<jump-arc
    class="result"
    figure="play"
    controls="none"
    .settings=${guard([JSON.stringify(settings)], () => settings)}
  ></jump-arc>`;

/** @param {import('../context.js').Context} context */
export function feel(context) {
  const { word, game, playSettings } = context;
  if (!game) return undefined;
  return html`${summary(context, game)}
    <div class="stack">
      <div class="row">${choice(context, 'feel')}${numberField(context, 'play')}</div>
      <p>${word('feel.hint')}</p>
      ${playSettings ? figure(playSettings) : obstacles(context)}
    </div>`;
}
