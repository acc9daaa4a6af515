// Defines <jump-arc>, however many scripts ask for it.
import { start } from '../engine/memory.js';
import { wordsFor } from '../text/figure-words.js';
import { problems } from '../text/languages.js';
import { JumpArcElement } from './jump-arc.js';

/**
 * Does nothing on a server.
 * @param {Record<string, import('../figures/view.js').Figure>} figures
 * @param {...import('../text/figure-words.js').Pack} packs their words
 */
export function define(figures, ...packs) {
  if (typeof customElements === 'undefined') return;
  const known = /** @type {typeof JumpArcElement | undefined} */ (customElements.get('jump-arc'));
  (known ?? JumpArcElement).register(
    Object.fromEntries(
      Object.entries(figures).map(([name, figure]) => [
        name,
        { figure, words: wordsFor(name, packs), problems, start },
      ]),
    ),
  );
  if (!known) customElements.define('jump-arc', JumpArcElement);
}
