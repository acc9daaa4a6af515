// The input of a playable figure: keys while it has the focus, and three buttons to touch.
import { html } from 'lit/html.js';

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
  /**
   * The buttons that are down, by the key or the pointer that holds each.
   * @type {Map<string | number, Button>}
   */
  #down = new Map();

  /** A press of jump is kept until a step has seen it, because a tap can be shorter than a step. */
  #hasUnseenPress = false;

  /** Whether any input is waiting for a step. */
  get isActive() {
    return this.#down.size > 0 || this.#hasUnseenPress;
  }

  /** @param {Button} button */
  #isDown(button) {
    return [...this.#down.values()].includes(button);
  }

  /**
   * The buttons for one step.
   * @param {boolean} wasHeld whether the last step saw jump held
   * @returns {import('../../engine/play.js').Buttons}
   */
  read(wasHeld) {
    // If a new press comes while the old one still counts as held, the step is first shown a release.
    const isHeld = this.#hasUnseenPress ? !wasHeld : this.#isDown('jump');
    if (isHeld) this.#hasUnseenPress = false;
    return { steer: Number(this.#isDown('right')) - Number(this.#isDown('left')), jump: Number(isHeld) };
  }

  /**
   * @param {Record<string, string>} words
   * @param {() => void} wake called on each press
   */
  template(words, wake) {
    /** @type {(source: string | number, button: Button) => void} */
    const press = (source, button) => {
      if (button === 'jump' && !this.#down.has(source)) this.#hasUnseenPress = true;
      this.#down.set(source, button);
      wake();
    };
    /** @param {KeyboardEvent} event */
    const onKeyDown = (event) => {
      const button = KEYS[event.code];
      if (!button || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      press(event.code, button);
    };
    /** @type {(name: Button, text: string) => unknown} */
    const touchButton = (name, text) =>
      html`<button
        name=${name}
        aria-label=${words[name]}
        tabindex="-1"
        @pointerdown=${(/** @type {PointerEvent} */ event) => {
          /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
          press(event.pointerId, name);
        }}
        @lostpointercapture=${(/** @type {PointerEvent} */ event) => this.#down.delete(event.pointerId)}
        @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}
      >${text}</button>`;

    return html`<div
      class="player-input"
      @keydown=${onKeyDown}
      @keyup=${(/** @type {KeyboardEvent} */ event) => this.#down.delete(event.code)}
      @focusout=${() => Object.keys(KEYS).forEach((code) => this.#down.delete(code))}
    >
      <div class="keys" role="application" tabindex="0" aria-label=${words.keys}></div>
      ${touchButton('left', '←')}${touchButton('right', '→')}${touchButton('jump', words.jump)}
    </div>`;
  }
}
