// Says when the button goes down and up, and turns the heights that follow into an apex and an air time.

/**
 * @typedef {object} Timeline Frames count from 0, and the button changes at the start of a frame.
 * @property {number} fps Every frame lasts exactly 1/fps seconds of the game's time.
 * @property {number} press The first frame in which the button is down.
 * @property {number} release The first frame in which it is up again.
 * @property {number} end The frame at which a runner stops by itself.
 */

/**
 * @typedef {object} Sample A runner gives one after each frame, and after each fixed step that it can see.
 * @property {number} frame
 * @property {number} height It grows upwards, from any origin.
 * @property {boolean} [onFloor] Whether the engine says that the player is on the floor.
 */

/** The player stands for this long before the press, so that one who starts in the air has landed. */
const STANDING_SECONDS = 3;

/** A press that has not lifted the player after this long is lost. */
const TAKE_OFF_SECONDS = 3;

const LONGEST_JUMP_SECONDS = 60;

/** Heights that differ by less than this differ only by floating-point error. */
const NOISE = 1e-4;

/** @returns {Timeline} */
export function timelineOf({ fps, hold = Infinity, delay = 0 }) {
  if (!Number.isInteger(fps) || fps < 1) throw new RangeError('fps must be a whole number above 0.');
  if (!(hold > 0)) throw new RangeError('hold must be above 0.');
  if (!Number.isInteger(delay) || delay < 0) throw new RangeError('delay must be a whole number of frames.');
  const press = STANDING_SECONDS * fps + delay;
  const end = press + LONGEST_JUMP_SECONDS * fps;
  // The small amount keeps a product such as 0.14 * 50, which comes out just above 7, from gaining a frame.
  const heldFrames = Math.max(1, Math.ceil(hold * fps - 1e-9));
  return { fps, press, release: Math.min(press + heldFrames, end), end };
}

/**
 * Reads samples up to the landing. The air time includes the frame of the press and that of the landing.
 * @param {AsyncIterable<Sample> | Iterable<Sample>} samples
 * @param {Timeline} timeline
 * @param {number} [margin] How far the engine lets a body drift while it rests. A smaller rise is no jump.
 */
export async function measure(samples, { fps, press }, margin = 0) {
  const leastJump = Math.max(margin, NOISE);
  let standing;
  let apex = 0;
  let previous = 0;
  let isFalling = false;

  for await (const { frame, height, onFloor } of samples) {
    if (!Number.isFinite(height)) throw new Error(`The player's height is ${height} in frame ${frame}.`);
    if (frame < press) {
      standing = height;
      continue;
    }
    if (standing === undefined) throw new Error('The player was not seen before the press.');

    const rise = height - standing;
    const seconds = (frame - press + 1) / fps;
    // With several steps in a frame, a held button can land and launch again between two samples.
    const hasRelaunched = isFalling && previous < apex / 2 && rise > previous + NOISE;
    if (apex > leastJump && (onFloor || rise <= NOISE || hasRelaunched)) return { apex, airTime: seconds };

    apex = Math.max(apex, rise);
    if (apex <= leastJump && seconds > TAKE_OFF_SECONDS) return { apex: 0, airTime: null };
    if (rise !== previous) isFalling = rise < previous;
    previous = rise;
  }
  if (apex <= leastJump) throw new Error('The game ended before the player could jump.');
  return { apex, airTime: null };
}
