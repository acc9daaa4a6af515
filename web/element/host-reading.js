// All that a figure takes from its element and from the page around it. A reader's move changes none of this, so
// it is read once, and again only when the element or the page has changed.
import { firstLanguage } from '../text/language-tag.js';
import { readAppearance } from './appearance.js';
import { settingAttributesOf } from './attributes.js';
import { isOnPaper, languageTags, readerOf, watchPage, watchPrinting } from './host-page.js';
import { readHostStyle } from './host-style.js';
import { Sprite } from './sprite.js';

/**
 * @typedef {object} Reading
 * @property {import('./host-style.js').HostStyle} style
 * @property {import('./appearance.js').Appearance} appearance
 * @property {import('../text/language-tag.js').Language} language
 * @property {import('../figures/shared/view.js').Reader} reader
 * @property {Record<string, string>} texts The writer's settings: those of the attributes, over those of the content.
 * @property {import('../figures/shared/figure.js').Content} content
 * @property {Sprite['problems']} spriteProblems
 * @property {string} caption The text of the writer's own caption, if there is one.
 */

/** @param {Element} host */
const captionOf = (host) =>
  [...host.querySelectorAll(':scope > [slot=caption]')]
    .map(({ textContent }) => textContent)
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();

export class HostReader {
  /** @type {Reading | undefined} */
  #reading;
  /** @type {Sprite | undefined} */
  #sprite;
  #isPrinting = false;

  #host;
  #renderer;
  #onChange;
  #contentObserver;

  /**
   * @param {HTMLElement} host
   * @param {Element} renderer
   * @param {() => void} onChange called when the last reading may no longer hold. It has to call `forget`
   */
  constructor(host, renderer, onChange) {
    this.#host = host;
    this.#renderer = renderer;
    this.#onChange = onChange;
    this.#contentObserver = new MutationObserver(onChange);
  }

  /** Resolves once the sprite, if there is one, has loaded or has failed to. */
  get spriteSettled() {
    return this.#sprite?.settled;
  }

  /**
   * Follows the host's content and its page, until `signal` aborts.
   * @param {AbortSignal} signal
   * @param {() => void} onPrint called before and after printing, when the figure has to be drawn at once
   */
  watch(signal, onPrint) {
    const onChange = this.#onChange;
    this.#contentObserver.observe(this.#host, { childList: true, characterData: true, subtree: true });
    signal.addEventListener('abort', () => this.#contentObserver.disconnect());
    // What comes after the element is known only now, and may be its code block.
    document.addEventListener('DOMContentLoaded', onChange, { signal });
    document.fonts.addEventListener('loadingdone', () => this.#reading?.style.own.font && onChange(), {
      signal,
    });
    watchPage(onChange, signal);
    this.#isPrinting = isOnPaper();
    watchPrinting((isPrinting) => {
      this.#isPrinting = isPrinting;
      onChange();
      onPrint();
    }, signal);
  }

  /** Reports a change of the content that the observer has not yet delivered. */
  checkContent() {
    if (this.#contentObserver.takeRecords().length > 0) this.#onChange();
  }

  /** Reports a change of the page's CSS, if there has been one. */
  checkStyle() {
    const last = this.#reading?.style;
    if (!last || !this.#renderer.isConnected) return;
    if (JSON.stringify(readHostStyle(this.#renderer)) !== JSON.stringify(last)) this.#onChange();
  }

  forget() {
    this.#reading = undefined;
  }

  /**
   * @param {import('../figures/shared/figure.js').Figure} figure
   * @returns {Reading}
   */
  read(figure) {
    if (this.#reading) return this.#reading;
    const host = this.#host;
    this.#followSprite(host.getAttribute('sprite')?.trim() ?? '');
    const style = readHostStyle(this.#renderer);
    const appearance = readAppearance(host, style, {
      figure,
      isPrinting: this.#isPrinting,
      sprite: this.#sprite?.image,
    });
    const content = figure.readContent?.(host) ?? {};
    return (this.#reading = {
      style,
      appearance,
      language: firstLanguage(languageTags(host)),
      reader: readerOf(appearance),
      texts: { ...content.settings, ...settingAttributesOf(host) },
      content,
      spriteProblems: this.#sprite?.problems ?? [],
      caption: captionOf(host),
    });
  }

  /** @param {string} address */
  #followSprite(address) {
    if (address === (this.#sprite?.address ?? '')) return;
    this.#sprite = address ? new Sprite(address) : undefined;
    this.#sprite?.settled.then(this.#onChange);
  }
}
