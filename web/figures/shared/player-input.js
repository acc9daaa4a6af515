// The input of a playable figure: keys and a gamepad while it has the focus, and buttons to touch.
import { html, nothing } from 'lit/html.js';
import { followGamepads } from './gamepad.js';

/** @typedef {'left' | 'right' | 'jump'} Button */

/**
 * Keys go by their place on the keyboard, so that they work in any layout.
 * @type {Record<string, Button>}
 */
const KEYS = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'jump',
  KeyW: 'jump',
  Space: 'jump',
};

export class PlayerInput {
  /** How often jump has been pressed. */
  presses = 0;

  /**
   * The buttons that are down. A key or a gamepad's button goes by its name, and a pointer by its number.
   * @type {Map<string | number, Button>}
   */
  #down = new Map();

  /**
   * This lasts while the figure has the focus.
   * @type {AbortController | undefined}
   */
  #focus;

  #wake = () => {};

  get isActive() {
    return this.#down.size > 0;
  }

  get isHeld() {
    return this.#isDown('jump');
  }

  get steer() {
    return Number(this.#isDown('right')) - Number(this.#isDown('left'));
  }

  /** @param {Button} button */
  #isDown(button) {
    return [...this.#down.values()].includes(button);
  }

  /** @type {(source: string | number, button: Button) => void} */
  #press(source, button) {
    if (button === 'jump' && !this.#down.has(source)) this.presses++;
    this.#down.set(source, button);
    this.#wake();
  }

  /** @param {FocusEvent} event */
  #onFocus = ({ target }) => {
    this.#focus = new AbortController();
    followGamepads((buttons) => {
      // A figure that is removed may not be told that it has lost the focus.
      if (!(/** @type {Element} */ (target).isConnected)) return this.#onBlur();
      for (const button of /** @type {Button[]} */ (Object.keys(buttons))) {
        if (buttons[button]) this.#press(`pad ${button}`, button);
        else this.#down.delete(`pad ${button}`);
      }
    }, this.#focus.signal);
  };

  #onBlur = () => {
    this.#focus?.abort();
    for (const source of this.#down.keys()) if (typeof source === 'string') this.#down.delete(source);
  };

  /** @type {(name: Button, label: string, text?: string) => unknown} */
  #touchButton(name, label, text = label) {
    return html`<button
      name=${name}
      aria-label=${label}
      tabindex="-1"
      @pointerdown=${(/** @type {PointerEvent} */ event) => {
        /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
        this.#press(event.pointerId, name);
      }}
      @lostpointercapture=${(/** @type {PointerEvent} */ event) => this.#down.delete(event.pointerId)}
      @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}
    >${text}</button>`;
  }

  /**
   * @param {Record<string, string>} words
   * @param {() => void} wake called on each press
   * @param {{ canRun: boolean }} moves
   */
  template(words, wake, { canRun }) {
    this.#wake = wake;
    /** @param {KeyboardEvent} event */
    const onKeyDown = (event) => {
      const button = KEYS[event.code];
      if (!button || (button !== 'jump' && !canRun) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.#press(event.code, button);
    };
    return html`<div
      class="player-input"
      @keydown=${onKeyDown}
      @keyup=${(/** @type {KeyboardEvent} */ event) => this.#down.delete(event.code)}
      @focusin=${this.#onFocus}
      @focusout=${this.#onBlur}
    >
      <div class="keys" role="application" tabindex="0" aria-label=${words.keys}></div>
      ${canRun ? [this.#touchButton('left', words.left, '←'), this.#touchButton('right', words.right, '→')] : nothing}
      ${this.#touchButton('jump', words.jump)}
    </div>`;
  }
}

/** @type {(view: import('./view.js').View) => PlayerInput} */
export function inputOf({ memory }) {
  memory.input ??= new PlayerInput();
  return memory.input;
}
