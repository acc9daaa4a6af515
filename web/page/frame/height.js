// Tells the page around a frame how high the frame's figure is, so that it can give it that height.

/** @typedef {import('../../element/jump-arc.js').JumpArcElement} JumpArcElement */

export class HeightReporter {
  #main;
  /** @type {JumpArcElement | undefined} */
  #figure;
  /** Whether the figure was given `height="fit"`. */
  #wantsFit = false;
  #posted = 0;
  #width = innerWidth;

  /** @param {HTMLElement} main holds the figure */
  constructor(main) {
    this.#main = main;
    // This waits for the next frame, because measuring changes the layout, which an observer may not do.
    const postSoon = () => requestAnimationFrame(() => this.#post());
    new ResizeObserver(postSoon).observe(main);
    // A figure that is fitted keeps its size when its table opens, but it could use more.
    main.addEventListener('click', (event) => {
      if (/** @type {Element} */ (event.composedPath()[0]).matches('[aria-expanded]')) postSoon();
    });
    addEventListener('resize', () => this.#followFrame());
  }

  /** @param {JumpArcElement | undefined} figure one that has loaded */
  report(figure) {
    this.#figure = figure;
    this.#wantsFit = figure?.getAttribute('height')?.trim().toLowerCase() === 'fit';
    this.#posted = 0;
    this.#post();
  }

  /** A frame that takes the posted height needs no fitting, until it gets another width. */
  #followFrame() {
    const hasNewWidth = innerWidth !== this.#width;
    this.#width = innerWidth;
    if (!this.#wantsFit) return;
    if (hasNewWidth) this.#figure?.setAttribute('height', 'fit');
    else if (Math.abs(innerHeight - this.#posted) <= 1) this.#figure?.removeAttribute('height');
  }

  /**
   * The height that the figure would take if it were not fitted to the frame.
   * @param {JumpArcElement} figure
   */
  async #naturalHeight(figure) {
    const isFitted = this.#wantsFit && figure.hasAttribute('height');
    const side = figure.shadowRoot?.querySelector('.side');
    const scrollTop = side?.scrollTop ?? 0;
    if (isFitted) figure.removeAttribute('height');
    // The element follows its attributes in a microtask, so nothing is painted in between.
    await Promise.resolve();
    const { height } = this.#main.getBoundingClientRect();
    if (isFitted) figure.setAttribute('height', 'fit');
    await Promise.resolve();
    side?.scrollTo({ top: scrollTop });
    return Math.ceil(height);
  }

  /** The message has the form that embedding services listen for. */
  async #post() {
    const height = this.#figure && parent !== window ? await this.#naturalHeight(this.#figure) : 0;
    if (!height || height === this.#posted) return;
    this.#posted = height;
    parent.postMessage(JSON.stringify({ src: location.href, context: 'iframe.resize', height }), '*');
  }
}
