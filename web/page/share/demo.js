// Plays the playable figure as a reader would, by its keys, so that its pictures have a jump in them.

/** When each key goes down and up, in lengths of the jump: a run-up, and a jump at the ledge. */
const KEYS = /** @type {const} */ ([
  ['ArrowRight', 0.1, 1.2],
  ['Space', 0.45, 1.7],
]);
const END = 1.8;

/** In ms: the longest jump that is waited for, and the longest frame that a figure counts. */
const [LONGEST_JUMP, LONGEST_FRAME] = [2500, 100];

/** @param {import('./studio.js').Studio} studio */
export const stageOf = ({ figure }) => figure.shadowRoot?.querySelector('[role=application]');

/**
 * @param {import('./studio.js').Studio} studio one with a stage
 * @param {AbortSignal} signal
 * @param {(time: number) => void} [onFrame] told the time in ms
 */
export async function playDemo(studio, signal, onFrame) {
  const { figure } = studio;
  const jump = Math.min(1000 * figure.result.exact.airTime, LONGEST_JUMP);
  // A figure moves only while it is in sight.
  Object.assign(figure, { hidden: false, inert: true });
  figure.style.cssText = 'position:fixed;inset:0;opacity:0';
  let last = await new Promise(requestAnimationFrame);
  for (let time = 0; time <= END * jump;) {
    for (const [code, down, up] of KEYS) {
      const type = time >= down * jump && time < up * jump ? 'keydown' : 'keyup';
      stageOf(studio)?.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    }
    const now = await new Promise(requestAnimationFrame);
    signal.throwIfAborted();
    onFrame?.(time);
    time += Math.min(now - last, LONGEST_FRAME);
    last = now;
  }
}
