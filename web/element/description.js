// What a figure shows, in plain text, for someone who cannot see it or work it.
import { ONLOOKER, readoutOf } from '../figures/shared/view.js';
import { plain } from './rich-text.js';

/**
 * @param {import('../figures/shared/figure.js').Figure} figure
 * @param {import('../figures/shared/view.js').View} view
 * @param {string} [ownCaption] the writer's, which takes the place of the figure's
 */
export function descriptionOf(figure, view, ownCaption) {
  const readout = plain(readoutOf(figure, { ...view, reader: ONLOOKER }), view.facts);
  return `${ownCaption || plain(view.words.caption, view.facts)} ${readout}`;
}
