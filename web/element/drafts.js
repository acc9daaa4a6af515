// The text that a reader is typing into a figure's fields, until it is entered.
//
// A press on another control enters the text. Its message would then move that control from under the pointer,
// and the click would be lost. So during a press, entering waits for the release.

/** Each of these events tells whether the main button is down. A release can go unseen, as in a menu. */
const EVENTS = ['mousedown', 'mouseup', 'mousemove', 'dragend', 'keydown'];

export class Drafts {
  /**
   * The text in each field that is being typed in, by its setting.
   * @type {Map<string, string>}
   */
  #texts = new Map();

  /**
   * The settings whose text is entered when the press ends.
   * @type {Set<string>}
   */
  #waiting = new Set();

  /**
   * The pointer is followed only while there is a draft.
   * @type {AbortController | undefined}
   */
  #listening;

  #isPressed = false;
  #onEnter;

  /** @param {(name: string, text: string) => void} onEnter */
  constructor(onEnter) {
    this.#onEnter = onEnter;
  }

  /** @param {string} name */
  textOf(name) {
    return this.#texts.get(name);
  }

  /** @type {(name: string, text: string) => void} */
  type(name, text) {
    this.#texts.set(name, text);
    if (this.#listening) return;
    const { signal } = (this.#listening = new AbortController());
    for (const type of EVENTS) addEventListener(type, this.#followPress, { capture: true, signal });
  }

  /** @type {(name: string, text: string) => void} */
  enter(name, text) {
    if (this.#isPressed) {
      this.#waiting.add(name);
    } else {
      this.drop([name]);
      this.#onEnter(name, text);
    }
  }

  /**
   * Call when a field loses the focus. A draft that was never entered is the same as the text before it.
   * @param {string} name
   */
  leave(name) {
    if (!this.#waiting.has(name)) this.drop([name]);
  }

  /** @param {string[]} [names] all of them by default */
  drop(names = [...this.#texts.keys()]) {
    for (const name of names) {
      this.#texts.delete(name);
      this.#waiting.delete(name);
    }
    if (this.#texts.size > 0) return;
    this.#isPressed = false;
    this.#listening?.abort();
    this.#listening = undefined;
  }

  /** @param {Event} event */
  #followPress = (event) => {
    this.#isPressed = event instanceof MouseEvent && event.buttons === 1;
    if (this.#isPressed) return;
    for (const name of [...this.#waiting]) this.enter(name, this.#texts.get(name) ?? '');
  };
}
