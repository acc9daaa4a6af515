// Remembers what each pen was made from, so that an old one is not offered for a figure that has changed.
import { penOf } from './pen.js';

export class PenRecords {
  /**
   * By a figure's key: what the writer has pasted, and the figure as it was last sent to CodePen.
   * @type {Map<string, { pasted?: string, sent?: string }>}
   */
  #figures = new Map();

  /**
   * By a pen's ID: the figure that it is taken to hold, and whether this page sent that.
   * @type {Map<string, { figure: string, wasSent: boolean }>}
   */
  #pens = new Map();

  /** @type {(key: string, figure: string) => void} */
  send(key, figure) {
    this.#figures.set(key, { ...this.#figures.get(key), sent: figure });
  }

  /**
   * A new pen holds what was last sent, whatever has changed since. Pasting a known pen again changes nothing.
   * @type {(key: string, pasted: string, figure: string) => void}
   */
  paste(key, pasted, figure) {
    const { sent } = this.#figures.get(key) ?? {};
    this.#figures.set(key, { pasted, sent });
    const id = penOf(pasted)?.id;
    if (id && !this.#pens.has(id))
      this.#pens.set(id, { figure: sent ?? figure, wasSent: sent !== undefined });
  }

  /**
   * @param {string} key
   * @param {string} figure as it is now
   * @returns {{ pasted: string, standing?: 'current' | 'stale' | 'unknown' }}
   */
  of(key, figure) {
    const { pasted = '' } = this.#figures.get(key) ?? {};
    const record = this.#pens.get(penOf(pasted)?.id ?? '');
    if (!record) return { pasted };
    return { pasted, standing: record.figure !== figure ? 'stale' : record.wasSent ? 'current' : 'unknown' };
  }
}
