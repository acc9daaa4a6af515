// Renders a figure's PNG and GIF frames from a hidden copy of it, so that the reader's own stays as it is.
import { dress } from '../dressing.js';
import { codeLines, settingLines, titleLines } from './image-legend.js';

/** @typedef {import('../../element/jump-arc.js').JumpArcElement} JumpArcElement */

/** The sizes of an image and its parts, in CSS pixels. */
const WIDTH = 680;
const PLOT_HEIGHT = 340;
const MARGIN = 14;
const TITLE = { lineHeight: 22, gap: 8 };
const LINE_HEIGHT = 18;
const CODE_PADDING = 10;

export class ImageRenderer {
  figure = /** @type {JumpArcElement} */ (document.createElement('jump-arc'));
  /**
   * How many lines of settings and of code the first picture has. Later frames must keep its size.
   * @type {{ settings: number, code: number } | undefined}
   */
  #lineCounts;

  /** @param {import('./snippets.js').Shared} shared */
  constructor({ attributes: { controls, ...attributes }, properties, caption, title }) {
    dress(this.figure, { attributes, properties, caption });
    this.figure.hidden = true;
    this.title = title;
    document.body.append(this.figure);
  }

  /** The sliders of its settings, without that of its timeline. */
  get sliders() {
    const found = this.figure.shadowRoot?.querySelectorAll('[type=range]:not([name=time])');
    return /** @type {HTMLInputElement[]} */ ([...(found ?? [])]);
  }

  /**
   * Draws the figure on a new canvas, with its title above, and its settings and code below.
   * @param {number} ratio pixels for each CSS pixel
   * @param {number} [progress] of its animation, from 0 to 1
   */
  capture(ratio, progress) {
    const inner = WIDTH - 2 * MARGIN;
    const plot = this.figure.snapshot({ width: inner, height: PLOT_HEIGHT, ratio, progress });
    const side = /** @type {Element} */ (this.figure.shadowRoot?.querySelector('.side'));
    const style = getComputedStyle(side);
    const [paper, tint, ink, stepped, family] = ['paper', 'tint', 'ink', 'stepped', 'font'].map((name) =>
      style.getPropertyValue(`--${name}`),
    );
    const canvas = document.createElement('canvas');
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    const title = titleLines(this.title, context, { width: inner, family });
    const settings = settingLines(side, context, {
      width: inner,
      family,
      mostLines: this.#lineCounts?.settings,
    });
    const code = codeLines(side);
    this.#lineCounts ??= { settings: settings.length, code: code.length };

    const plotTop = MARGIN + title.length * TITLE.lineHeight + TITLE.gap;
    const settingsTop = plotTop + PLOT_HEIGHT;
    const settingsBottom = settingsTop + this.#lineCounts.settings * LINE_HEIGHT;
    const codeTop = settingsBottom + MARGIN;
    const codeHeight = this.#lineCounts.code * LINE_HEIGHT + CODE_PADDING;
    const height = (this.#lineCounts.code > 0 ? codeTop + codeHeight : settingsBottom) + MARGIN;

    /** @type {(lines: import('./image-legend.js').Line[], left: number, top: number, lineHeight?: number) => void} */
    const write = (lines, left, top, lineHeight = LINE_HEIGHT) =>
      lines.forEach(({ text, font, isMarked }, i) => {
        context.font = font;
        context.fillStyle = isMarked ? stepped : ink;
        context.fillText(text, left, top + LINE_HEIGHT + i * lineHeight, WIDTH - 2 * left);
      });

    [canvas.width, canvas.height] = [WIDTH * ratio, height * ratio];
    context.scale(ratio, ratio);
    context.fillStyle = paper;
    context.fillRect(0, 0, WIDTH, height);
    context.fillStyle = tint;
    context.fillRect(MARGIN, codeTop, inner, codeHeight);
    context.drawImage(plot, MARGIN, plotTop, inner, PLOT_HEIGHT);
    write(title, MARGIN, MARGIN, TITLE.lineHeight);
    write(settings, MARGIN, settingsTop);
    write(code, MARGIN + CODE_PADDING, codeTop);
    return context;
  }

  close() {
    this.figure.remove();
  }
}
