// What one canvas keeps from one drawing to the next: the widths of its texts, and the pixels of its scenery.
// Without a graphics card, painting the sky and the ground costs more than all the rest of a slider's move.

/** @typedef {import('./labels.js').Box} Box */

/** Numbers in labels never stop changing, so the widths are forgotten when there are this many. */
const MOST_WIDTHS = 500;

export class KeptWork {
  /** @type {Map<string, number>} */
  #widths = new Map();

  /**
   * The layers in the order in which they are drawn. One has pixels once it has been the same twice, so that a
   * layer which changes in each frame is never copied. `taken` is what labels have to avoid in it.
   * @type {{ key: string, pixels?: OffscreenCanvas, taken: Box[] }[]}
   */
  layers = [];

  /** @type {(key: string, measure: () => number) => number} */
  widthOf(key, measure) {
    if (this.#widths.size >= MOST_WIDTHS) this.#widths.clear();
    const width = this.#widths.get(key) ?? measure();
    this.#widths.set(key, width);
    return width;
  }
}
