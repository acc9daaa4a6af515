// Reads a gamepad. A gamepad sends no events for its buttons, so it is polled, but only while one is connected.

/** @typedef {import('./player-input.js').Button} Button */

const POLL_INTERVAL = 16;

/** A stick counts as pushed from this far. */
const DEAD_ZONE = 0.4;

/** The standard layout's lower face button, and the left and right of its cross. */
const BUTTONS = { jump: 0, left: 14, right: 15 };

function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A page on plain http, or a frame without permission, has no gamepads.
    return [];
  }
}

/** @type {(pads: Gamepad[]) => Record<Button, boolean>} */
function buttonsOf(pads) {
  /** @param {Button} button */
  const isDown = (button) => pads.some(({ buttons }) => buttons[BUTTONS[button]]?.pressed);
  return {
    jump: isDown('jump'),
    left: isDown('left') || pads.some(({ axes }) => axes[0] < -DEAD_ZONE),
    right: isDown('right') || pads.some(({ axes }) => axes[0] > DEAD_ZONE),
  };
}

/**
 * Reports the buttons until `signal` aborts.
 * @type {(onButtons: (buttons: Record<Button, boolean>) => void, signal: AbortSignal) => void}
 */
export function followGamepads(onButtons, signal) {
  let timer = 0;
  function poll() {
    clearTimeout(timer);
    const pads = connectedPads();
    if (pads.length > 0) timer = window.setTimeout(poll, POLL_INTERVAL);
    onButtons(buttonsOf(pads));
  }
  signal.addEventListener('abort', () => clearTimeout(timer));
  addEventListener('gamepadconnected', poll, { signal });
  poll();
}
