// All that stands around a figure's canvas.
import { html } from 'lit/html.js';
import { readoutOf } from '../figures/view.js';
import { slider } from '../settings/controls.js';
import { controlOf } from './controls.js';
import { rich } from './rich.js';
import { tableOf } from './table.js';

/**
 * @typedef {object} FrameParts
 * @property {Node} picture
 * @property {(name: string) => boolean} shows whether a control appears
 * @property {number} inRow how many controls may stand under the picture
 * @property {boolean} playing
 * @property {boolean} tableOpen
 * @property {string} announced
 * @property {import('../figures/view.js').Actions & Record<'togglePlay' | 'toggleTable' | 'reset', () => void>} actions
 */

/** @param {string} line */
const codeLine = (line) =>
  line[0] === '>'
    ? html`<mark>${line.slice(1)}</mark>`
    : html`<span class=${line[0] === '/' ? 'comment' : ''}>${line}</span>`;

/**
 * @param {import('./controls.js').Panel} panel
 * @param {FrameParts} parts
 */
export function frameOf(panel, { picture, shows, inRow, playing, tableOpen, announced, actions }) {
  const { view } = panel;
  const { figure } = panel.state;
  const { words, facts } = view;
  const controls = figure.controls.filter(({ name }) => shows(name));
  const { duration } = figure;
  const timeline = duration && shows('time');
  const code = figure.code && shows('code') && figure.code(view);
  // A few controls stand in a row under the picture, where a column would be mostly empty.
  const sided = figure.aside || controls.length + +!!code > inRow;

  return html`<figure class="${sided ? 'sided' : ''} ${figure.tall ? 'tall' : ''}" aria-label=${words.title}>
    <figcaption part="caption"><b>${words.title}</b> <span>${rich(words.caption, facts)}</span></figcaption>
    <div class="picture">
      ${picture}${figure.extra?.(view, actions)}
      ${
        timeline
          ? html`<div class="timeline">
            <button class=${playing ? 'pause' : 'play'} aria-label=${playing ? words.pause : words.play} @click=${actions.togglePlay}></button>
            ${controlOf(slider('time', 0, duration), panel, +view.time.toPrecision(3))}
          </div>`
          : ''
      }
    </div>
    <div class="side">
      ${controls.map((control) => controlOf(control, panel))}
      ${code ? html`<code>${code.map(codeLine)}</code>` : ''}${figure.aside?.(view, actions)}
    </div>
    <div class="foot"><div class="words">
      <p class="message" role="alert">${panel.messageAt()}</p>
      <p class="readout">${rich(readoutOf(figure, view), facts)}</p>
      <p class="unseen" role="status">${announced}</p>
    </div>
    <div class="tools">
      <button name="table" aria-expanded=${tableOpen} @click=${actions.toggleTable}>${words.table}</button>
      ${controls.length || timeline ? html`<button name="reset" @click=${actions.reset}>${words.reset}</button>` : ''}
      <slot name="actions"></slot>
    </div></div>
    ${tableOpen ? tableOf(figure.table(view), view) : ''}
  </figure>`;
}

/** The element's own content stays, for as long as there is no figure. @param {string} message */
export const fallbackOf = (message) =>
  html`<slot></slot>${message && html`<p class="failure" role="alert">${message}</p>`}`;
