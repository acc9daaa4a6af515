// Stands in for a page: its window, its document, any element that a script asks for, and their events.

export const ignore = () => {};

/** Gives an object on which any method that `members` lacks does nothing. */
export const standIn = (members = {}) =>
  new Proxy(members, { get: (target, name) => target[name] ?? ignore });

export class Page {
  /** The top of the rectangle that was last filled in each fillStyle. */
  lastTops = new Map();

  /** The listeners of every target together. Each event reaches them all, as if it bubbled through everything. */
  #listeners = [];
  #canvasSize;

  constructor(canvasSize) {
    this.#canvasSize = canvasSize;
    const elements = {};
    const find = (selector) => (elements[selector] ??= this.#newElement());
    const document = {
      ...this.#eventMethods(),
      body: find('body'),
      getElementById: (id) => find(`#${id}`),
      querySelector: find,
      createElement: () => this.#newElement(),
    };
    this.window = {
      ...this.#eventMethods(),
      document,
      innerWidth: 1280,
      innerHeight: 720,
      console: standIn(),
      Image: class {
        addEventListener = ignore;
      },
      Audio: class {
        play = ignore;
        pause = ignore;
      },
    };
  }

  dispatch(type, fields = {}) {
    const event = { type, ...fields, preventDefault: ignore, stopPropagation: ignore };
    const { window } = this;
    for (const { callback } of this.#listeners.filter((listener) => listener.type === type)) callback(event);
    for (const target of [window.document.body, window.document, window]) target[`on${type}`]?.(event);
  }

  #eventMethods() {
    return {
      addEventListener: (type, callback) => void this.#listeners.push({ type, callback }),
      removeEventListener: (type, callback) => {
        this.#listeners = this.#listeners.filter(
          (other) => other.type !== type || other.callback !== callback,
        );
      },
    };
  }

  #newElement() {
    const [width, height] = this.#canvasSize;
    const element = { ...this.#eventMethods(), width, height, style: {}, classList: standIn() };
    const context = standIn({
      canvas: element,
      fillRect: (_left, top) => void this.lastTops.set(context.fillStyle, top),
      createLinearGradient: () => standIn(),
    });
    return Object.assign(element, { getContext: () => context, appendChild: ignore, focus: ignore });
  }
}
