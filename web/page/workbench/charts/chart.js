// A chart is a figure that shows what the workbench has worked out, and has no settings of its own.
import { html, nothing } from 'lit/html.js';
import { define } from '../../../element/define.js';
import * as text from '../../../text/languages.js';

const WORDS = Object.fromEntries(Object.entries(text.workbench).map(([code, { charts }]) => [code, charts]));

/** A chart's axis reaches this many times the highest thing drawn. */
export const TOP_MARGIN = 1.08;

/**
 * @template Result
 * @typedef {Pick<import('../../../figures/shared/figure.js').Figure<Result>, 'facts' | 'sentences' | 'draw' | 'table'>} Drawing
 */

/** @template Result */
export class Chart {
  #name;

  /** @type {{ result: Result, unit: string } | undefined} */
  #shown;

  #isOutdated = false;

  /**
   * @param {string} name the figure's name in the element
   * @param {Drawing<Result>} drawing
   */
  constructor(name, drawing) {
    this.#name = name;
    const figure = {
      ...drawing,
      defaults: {},
      alsoTakes: [],
      controls: [],
      compute: () => this.#shown?.result,
    };
    define({ [name]: figure }, [text.element, WORDS]);
  }

  /**
   * Without a result, the last good picture stays.
   * @type {(result: Result | undefined, unit: string) => void}
   */
  update(result, unit) {
    this.#isOutdated = !result;
    if (result) this.#shown = { result, unit };
  }

  clear() {
    this.#shown = undefined;
  }

  /** @param {string} outdatedNote what to say over a picture that is not of the current answers */
  template(outdatedNote) {
    if (!this.#shown) return nothing;
    // A new object for `settings` makes the element compute again.
    return html`<div class=${this.#isOutdated ? 'outdated' : nothing}>
      ${this.#isOutdated ? html`<p>${outdatedNote}</p>` : ''}
      <jump-arc class="result" figure=${this.#name} .settings=${{ unit: this.#shown.unit }}></jump-arc>
    </div>`;
  }
}
