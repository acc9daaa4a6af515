// Chooses the range of each axis. An axis holds still while a slider moves, so that the curve is what moves.

/** @typedef {[low: number, high: number]} Span */

/**
 * How the settings last changed: `drag` while a control is moving, `slide` once it has been let go, and
 * `set` when a value was typed or set by a script.
 * @typedef {'drag' | 'slide' | 'set'} Gesture
 */

/** An axis that is fitted to a drawing reaches this many times as far, to leave room for sliding. */
const ROOM_TO_GROW = 1.4;

/** A drawing keeps its figure's usual axis if it fills this much of it, or more while a slider is stretched. */
const LEAST_FILL = 0.08;
const LEAST_FILL_STRETCHED = 0.6;

export class Axes {
  /** @type {Gesture} */
  gesture = 'set';

  /** Whether a value lies beyond its slider's usual range, as in a game that counts in pixels. */
  isStretched = false;

  /**
   * For each axis, the span that it returns to and the span that it last had.
   * @type {Map<string, { resting: Span, shown: Span }>}
   */
  #spans = new Map();

  /**
   * The span of one axis. A slider changes it only if the drawing would be cut off, and it does not shrink
   * back during a drag. A value that is typed or set gets a span that suits it.
   * @param {string} key the name of the axis
   * @param {Span} usual a span that suits the figure's defaults, and each of its sliders at either end
   * @param {number} low the least value to be drawn
   * @param {number} high the greatest
   * @returns {Span}
   */
  span(key, usual, low, high) {
    const last = this.gesture === 'set' ? undefined : this.#spans.get(key);
    const resting = last?.resting ?? this.#fit(usual, low, high);
    const from = last && this.gesture === 'drag' ? last.shown : resting;
    /** @type {Span} */
    const shown = [Math.min(from[0], low), Math.max(from[1], high)];
    this.#spans.set(key, { resting, shown });
    return shown;
  }

  /** @type {(usual: Span, low: number, high: number) => Span} */
  #fit(usual, low, high) {
    const fill = (high - low) / (usual[1] - usual[0]);
    const leastFill = this.isStretched ? LEAST_FILL_STRETCHED : LEAST_FILL;
    const suits = low >= usual[0] && high <= usual[1] && fill >= leastFill;
    return suits || !fill ? usual : [low, high * ROOM_TO_GROW];
  }
}
