// A canvas that is drawn again when its size, the colour scheme or its drawing changes.
import { Axes } from '../../../drawing/axes.js';
import { Scene } from '../../../drawing/scene.js';
import { skinOf } from '../../../drawing/skin.js';
import { prefers } from '../../../element/host-page.js';
import { hasLightText } from '../../../element/host-style.js';

const MEDIA = ['(prefers-color-scheme: dark)', '(forced-colors: active)', 'print'];

export class Surface {
  canvas = Object.assign(document.createElement('canvas'), { role: 'img' });
  #size = { width: 0, height: 0 };

  /** @type {((scene: Scene) => void) | undefined} */
  #draw;

  constructor() {
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: contentRect.width, height: contentRect.height };
      this.#paint();
    }).observe(this.canvas);
    for (const query of MEDIA) matchMedia(query).addEventListener('change', () => this.#paint());
  }

  /** @param {(scene: Scene) => void} draw */
  show(draw) {
    this.#draw = draw;
    this.#paint();
  }

  #paint() {
    if (!this.#draw || !this.#size.width) return;
    const theme = hasLightText(this.canvas) ? 'dark' : 'light';
    const skin = skinOf(prefers('forced-colors: active') ? 'forced' : theme);
    const scene = new Scene(this.canvas, { ...this.#size, ratio: devicePixelRatio }, skin, new Axes());
    this.#draw(scene);
    scene.drawLabels();
  }
}
