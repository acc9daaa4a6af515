// Axes that hold still, so that the curve is what moves.

/** @typedef {[low: number, high: number]} Span */
/** How the settings last changed: in a `drag`, by a finished `slide`, or `set` outright. @typedef {'drag' | 'slide' | 'set'} Gesture */

const HEADROOM = 1.4;

export class Axes {
  /** @type {Gesture} */
  gesture = 'set';
  /** A value lies beyond its slider, as in a game that counts in pixels. */
  stretched = false;
  /** @type {Record<string, { rest: Span, shown: Span }>} */
  #spans = {};

  /**
   * Sliders leave the axis alone unless the drawing would be cut off. A value that is typed or set
   * gets an axis that suits it.
   * @param {string} key
   * @param {Span} home suits the figure's defaults, and each of its sliders at either end
   * @param {number} low
   * @param {number} high
   * @returns {Span}
   */
  span(key, home, low, high) {
    let { rest, shown } = this.#spans[key] ?? {};
    if (!rest || this.gesture === 'set') {
      const fill = (high - low) / (home[1] - home[0]);
      const suits = low >= home[0] && high <= home[1] && fill >= (this.stretched ? 0.6 : 0.08);
      rest = suits || !fill ? home : [low, high * HEADROOM];
    }
    const from = (this.gesture === 'drag' && shown) || rest;
    shown = [Math.min(from[0], low), Math.max(from[1], high)];
    this.#spans[key] = { rest, shown };
    return shown;
  }
}
