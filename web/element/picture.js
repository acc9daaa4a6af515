// A figure's canvas, and over it the handles to drag and the dots to point at.
import { html, render } from 'lit/html.js';
import { clamp } from '../drawing/labels.js';
import { Scene } from '../drawing/scene.js';
import { cellText } from './table.js';

/** @typedef {import('../figures/view.js').View} View */

/** How near, in pixels, a pointer must come to a dot. */
const REACH = 26;

/** @type {Record<string, (row: number) => number>} */
const KEYS = {
  ArrowRight: (row) => row + 1,
  ArrowUp: (row) => row + 1,
  ArrowLeft: (row) => row - 1,
  ArrowDown: (row) => row - 1,
  Home: () => 0,
  End: () => Infinity,
  Escape: () => -1,
};

export class Picture {
  node = document.createElement('div');
  canvas = document.createElement('canvas');
  size = { width: 0, height: 0 };
  /** @type {{ scene: Scene, figure: import('../figures/view.js').Figure, view: View } | undefined} */
  #drawn;
  /** The dot that is pointed at, or -1. */
  #row = -1;
  #drag;

  /** @param {(changes: Record<string, number>, done: boolean) => void} drag */
  constructor(drag) {
    this.#drag = drag;
    this.node.className = 'canvas';
    this.canvas.setAttribute('role', 'img');
    this.node.append(this.canvas);
  }

  /**
   * @param {import('./state.js').State} state
   * @param {View} view
   * @param {import('../drawing/palette.js').Palette} palette
   */
  draw(state, view, palette) {
    const scene = paint(this.canvas, { ...this.size, ratio: devicePixelRatio }, state, view, palette);
    this.#drawn = { scene, figure: state.figure, view };
    this.#point(this.#row);
  }

  /** @param {PointerEvent} event */
  #place({ clientX, clientY }) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const zoom = width / this.size.width;
    return [(clientX - left) / zoom, (clientY - top) / zoom];
  }

  /** @param {PointerEvent} event */
  #hover = (event) => {
    const { count = 0, at } = this.#drawn?.scene.rows ?? {};
    const [x, y] = this.#place(event);
    let [nearest, least] = [-1, REACH ** 2];
    for (let i = 0; at && i < count; i++) {
      const dot = at(i);
      const distance = (dot[0] - x) ** 2 + (dot[1] - y) ** 2;
      if (distance < least) [nearest, least] = [i, distance];
    }
    this.#point(nearest);
  };

  /** @param {KeyboardEvent} event */
  #press = (event) => {
    const move = KEYS[event.key];
    if (!move) return;
    event.preventDefault();
    const row = move(this.#row);
    this.#point(event.key === 'Escape' ? row : Math.max(0, row));
  };

  /** @type {(event: PointerEvent, index: number) => void} */
  #pull(event, index) {
    const handle = /** @type {Element} */ (event.target);
    if (event.type === 'pointerdown') return handle.setPointerCapture(event.pointerId);
    if (event.type === 'lostpointercapture') return this.#drag({}, true);
    const [x, y] = this.#place(event);
    if (handle.hasPointerCapture(event.pointerId)) {
      this.#drag(this.#drawn?.scene.handles[index]?.move(x, y) ?? {}, false);
    }
  }

  /** @param {number} row */
  #point(row) {
    if (!this.#drawn) return;
    const { scene, figure, view } = this.#drawn;
    const { rows, handles, width, height } = scene;
    this.#row = row = Math.min(row, (rows?.count ?? 0) - 1);
    const cells = figure
      .table(view)
      .map(([key, unit, values]) => [
        view.word(key),
        `${cellText(values[Math.max(0, row)])} ${view.unit(unit)}`,
      ]);
    const [x, y] = rows && row >= 0 ? rows.at(row) : [0, 0];
    const leave = (/** @type {Event} */ event) =>
      /** @type {PointerEvent} */ (event).pointerType === 'touch' || this.#point(-1);

    render(
      html`${
        rows &&
        html`<div
        class="dots"
        tabindex="0"
        role="slider"
        aria-label=${view.word('dots')}
        aria-valuemin="0"
        aria-valuemax=${rows.count - 1}
        aria-valuenow=${Math.max(0, row)}
        aria-valuetext=${cells.map((cell) => cell.join(' ')).join(', ')}
        @pointermove=${this.#hover}
        @pointerdown=${this.#hover}
        @pointerleave=${leave}
        @blur=${leave}
        @focus=${(/** @type {Event} */ event) =>
          /** @type {Element} */ (event.target).matches(':focus-visible') && this.#point(0)}
        @keydown=${this.#press}
      ></div>`
      }${handles.map((handle, i) => {
        const pull = (/** @type {PointerEvent} */ event) => this.#pull(event, i);
        return html`<i
          class="handle ${handle.cursor}"
          .style=${at(handle.x, handle.y)}
          @pointerdown=${pull}
          @pointermove=${pull}
          @lostpointercapture=${pull}
        ></i>`;
      })}${
        row < 0
          ? ''
          : html`<i class="ring" .style=${at(x, y)}></i>
            <div
              class="tip"
              aria-hidden="true"
              .style=${at(clamp(x > width / 2 ? x - 186 : x + 16, 0, width - 170), clamp(y - 50, 0, height - 120))}
            >
              ${cells.map(([name, value]) => html`<span>${name}</span><b>${value}</b>`)}
            </div>`
      }`,
      this.node,
    );
  }
}

/** Set as a property: a strict Content-Security-Policy refuses the attribute. @type {(x: number, y: number) => string} */
const at = (x, y) => `left:${x}px;top:${y}px`;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{ width: number, height: number, ratio: number }} size
 * @param {import('./state.js').State} state
 * @param {View} view
 * @param {import('../drawing/palette.js').Palette} palette
 */
export function paint(canvas, size, { figure, axes }, view, palette) {
  const scene = new Scene(canvas, size, palette, axes);
  figure.draw(scene, view);
  scene.finish();
  return scene;
}
