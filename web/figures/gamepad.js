// The buttons of the playable figure: keys while it has focus, and three buttons to touch.
import { html } from 'lit/html.js';

/** @typedef {'left' | 'right' | 'jump'} Button */
/** What is down, by the key or finger that holds it. `tapped` keeps a press until a step has seen it. @typedef {{ down: Map<string | number, Button>, tapped: boolean }} Pad */

/** By place on the keyboard, so that they work in any layout. @type {Record<string, Button>} */
const KEYS = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'jump',
  KeyW: 'jump',
  Space: 'jump',
};

/** @returns {Pad} */
export const newPad = () => ({ down: new Map(), tapped: false });

/**
 * The buttons for one step.
 * @param {Pad} pad
 * @param {number} held the jump button in the last step
 */
export function readPad(pad, held) {
  const down = (/** @type {Button} */ button) => +[...pad.down.values()].includes(button);
  // A new press, with the old one still seen as held, first shows the step a release.
  const jump = pad.tapped ? 1 - held : down('jump');
  if (jump) pad.tapped = false;
  return { steer: down('right') - down('left'), jump };
}

/**
 * @param {Pad} pad
 * @param {Record<string, string>} words
 * @param {() => void} wake
 */
export function gamepad(pad, words, wake) {
  /** @type {(source: string | number, button: Button) => void} */
  const press = (source, button) => {
    pad.tapped ||= button === 'jump' && !pad.down.has(source);
    pad.down.set(source, button);
    wake();
  };
  /** @param {KeyboardEvent} event */
  const keyDown = (event) => {
    const button = KEYS[event.code];
    if (!button || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    press(event.code, button);
  };
  /** @type {(name: Button, text: string) => unknown} */
  const button = (name, text) =>
    html`<button
      name=${name}
      aria-label=${words[name]}
      tabindex="-1"
      .style=${`flex:${name === 'jump' ? 2 : 1};height:44px;touch-action:none;user-select:none;-webkit-user-select:none`}
      @pointerdown=${(/** @type {PointerEvent} */ event) => {
        /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
        press(event.pointerId, name);
      }}
      @lostpointercapture=${(/** @type {PointerEvent} */ event) => pad.down.delete(event.pointerId)}
      @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}
    >${text}</button>`;

  return html`<div
    class="timeline"
    @keydown=${keyDown}
    @keyup=${(/** @type {KeyboardEvent} */ event) => pad.down.delete(event.code)}
    @focusout=${() => Object.keys(KEYS).forEach((code) => pad.down.delete(code))}
  ><div class="dots" role="application" tabindex="0" aria-label=${words.keys} .style=${'height:calc(100% - 48px);cursor:pointer'}></div>
    ${button('left', '←')}${button('right', '→')}${button('jump', words.jump)}
  </div>`;
}
