// Tells a finger that scrolls the page from one that works a slider or a handle.

/** A finger must travel this many pixels before its direction counts. */
const SLOP = 6;

/** @typedef {{ clientX: number, clientY: number }} Point */

/**
 * The direction in which a finger has gone, once that is clear.
 * @type {(from: Point, to: Point) => 'sideways' | 'vertical' | undefined}
 */
export function directionOf(from, to) {
  const [across, down] = [Math.abs(to.clientX - from.clientX), Math.abs(to.clientY - from.clientY)];
  if (Math.max(across, down) < SLOP) return undefined;
  return across > down ? 'sideways' : 'vertical';
}

/**
 * A browser moves a slider as soon as a finger lands on it, though the finger may go on to scroll. This holds
 * that change back. It applies if the finger moves sideways, or lifts where it landed.
 * @param {HTMLElement} root the sliders in it are guarded
 */
export function guardSliders(root) {
  /**
   * The touch whose changes are held back. `value` is what the slider had, and `tapped` what the browser gave it.
   * @type {{ slider: HTMLInputElement, start: Point, value: string, tapped?: string, isScrolling?: boolean } | undefined}
   */
  let held;

  /** @type {<Type extends keyof HTMLElementEventMap>(type: Type, listener: (event: HTMLElementEventMap[Type]) => void) => void} */
  const on = (type, listener) => root.addEventListener(type, listener, { capture: true, passive: true });

  /** Lets the change through, and ends the guard. */
  function release() {
    if (!held) return;
    const { slider, tapped } = held;
    held = undefined;
    if (tapped === undefined) return;
    slider.value = tapped;
    for (const type of ['input', 'change']) slider.dispatchEvent(new Event(type, { bubbles: true }));
  }

  on('pointerdown', (event) => {
    const slider = /** @type {HTMLInputElement} */ (event.target);
    const isGuarded = event.pointerType === 'touch' && slider.type === 'range';
    held = isGuarded ? { slider, start: event, value: slider.value } : undefined;
  });
  on('pointermove', (event) => {
    if (!held || held.isScrolling) return;
    const direction = directionOf(held.start, event);
    if (direction === 'sideways') release();
    else held.isScrolling = direction === 'vertical';
  });
  on('pointercancel', () => {
    if (held) held.isScrolling = true;
  });
  on('pointerup', () => {
    if (!held?.isScrolling) release();
  });
  // The browser's last `change` comes after the touch has ended.
  for (const type of /** @type {const} */ (['touchend', 'touchcancel'])) {
    on(type, () => {
      const ended = held;
      setTimeout(() => {
        if (held === ended) held = undefined;
      });
    });
  }
  for (const type of /** @type {const} */ (['input', 'change'])) {
    on(type, (event) => {
      if (event.target !== held?.slider) return;
      event.stopPropagation();
      held.tapped = held.slider.value;
      held.slider.value = held.value;
    });
  }
}
