// A hidden twin of a figure, to take pictures of while the reader's own stays as it is.
import { FONT } from '../../drawing/palette.js';

/** @typedef {import('../../element/jump-arc.js').JumpArcElement} JumpArcElement */

/** In CSS pixels. */
const [WIDTH, PLOT, MARGIN, TITLE, LINE] = [680, 340, 14, 30, 18];

/** @param {HTMLInputElement} slider */
export const labelOf = (slider) =>
  [...(slider.labels?.[0].childNodes ?? [])]
    .map((node) => (node instanceof Text ? node.data : ''))
    .join('')
    .trim();

export class Studio {
  figure = /** @type {JumpArcElement} */ (document.createElement('jump-arc'));
  /** The lines of settings in the first picture. Later ones keep its size. */
  #lines = 0;

  /** @param {import('./snippets.js').Shared} shared */
  constructor({ attributes, title }) {
    const { controls, ...shown } = attributes;
    for (const [name, value] of Object.entries(shown)) this.figure.setAttribute(name, value);
    this.figure.hidden = true;
    this.title = title;
    document.body.append(this.figure);
  }

  /** Those of its settings, and not its timeline. */
  get sliders() {
    const found = this.figure.shadowRoot?.querySelectorAll('[type=range]:not([name=time])');
    return /** @type {HTMLInputElement[]} */ ([...(found ?? [])]);
  }

  /** A picture has no sliders, so it says where they stand. @param {CanvasRenderingContext2D} context */
  #settingLines(context) {
    /** @type {string[]} */
    const lines = [];
    context.font = `12px ${FONT}`;
    for (const slider of this.sliders) {
      const setting = `${labelOf(slider)}: ${slider.getAttribute('aria-valuetext')}`;
      const longer = `${lines.at(-1)}   ·   ${setting}`;
      const fits = lines.length && context.measureText(longer).width <= WIDTH - 2 * MARGIN;
      if (fits || (this.#lines && lines.length === this.#lines)) lines[lines.length - 1] = longer;
      else lines.push(setting);
    }
    this.#lines ||= lines.length;
    return lines;
  }

  /**
   * The figure under its title.
   * @param {number} ratio pixels for each CSS pixel
   * @param {number} [progress] of its animation, from 0 to 1
   */
  shoot(ratio, progress) {
    const inner = WIDTH - 2 * MARGIN;
    const plot = this.figure.snapshot({ width: inner, height: PLOT, ratio, progress });
    const frame = /** @type {Element} */ (this.figure.shadowRoot?.querySelector('figure'));
    const { backgroundColor, color } = getComputedStyle(frame);
    const canvas = document.createElement('canvas');
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    const lines = this.#settingLines(context);
    const top = MARGIN + TITLE;
    const height = top + PLOT + this.#lines * LINE + MARGIN;

    [canvas.width, canvas.height] = [WIDTH * ratio, height * ratio];
    context.scale(ratio, ratio);
    context.fillStyle = backgroundColor;
    context.fillRect(0, 0, WIDTH, height);
    context.drawImage(plot, MARGIN, top, inner, PLOT);
    context.fillStyle = color;
    context.font = `600 17px ${FONT}`;
    context.fillText(this.title, MARGIN, MARGIN + LINE, inner);
    context.font = `12px ${FONT}`;
    lines.forEach((line, i) => context.fillText(line, MARGIN, top + PLOT + (i + 1) * LINE, inner));
    return context;
  }

  close() {
    this.figure.remove();
  }
}
