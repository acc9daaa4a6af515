// Scripts a player's button, and works out from the core where the player must be drawn in each frame.
import assert from 'node:assert/strict';
import { load } from '../../web/engine/index.js';
import { assertNear } from '../core/near.js';

const core = await load();

/** Steps between one thing and the next, so that an engine has found the floor. */
const PAUSE = 4;

/** Frames of the given lengths, made as they are asked for, and the steps that fall into each. */
class Clock {
  frames = [];
  #time = 0;
  #steps = 0;

  /** With a fixed step, the first frame is cut short, so that no frame ends just on a step. */
  constructor(lengths, fixedStep) {
    this.lengths = lengths;
    this.fixedStep = fixedStep;
  }

  /** Holds or frees the button for at least a frame, until `step` is done. Gives the steps done. */
  runTo(step, held) {
    const { frames, lengths, fixedStep } = this;
    do {
      const dt =
        fixedStep && frames.length === 0 ? 0.37 * fixedStep : lengths[frames.length % lengths.length];
      this.#time += dt;
      this.#steps = fixedStep ? Math.floor(this.#time / fixedStep) : this.#steps + 1;
      // A blended picture is one step late.
      frames.push({ dt, held, shows: fixedStep ? Math.max(this.#time / fixedStep - 1, 0) : this.#steps });
    } while (this.#steps < step);
    return this.#steps;
  }
}

/** One jump from `start`. With `busy`: let go, press again, and try once more while falling. */
function jump(clock, start, options, { busy, shortHop, doubleJump }) {
  const dt = options.fixedStep ?? 1 / options.fps;
  const events = {};
  if (busy) {
    const flight = core.simulate(options).stepped.y.length;
    const released = clock.runTo(start + flight * 0.1, true);
    const pressed = clock.runTo(Math.max(start + flight * 0.3, released + 1), false);
    if (shortHop) events.releaseAt = (released - start) * dt;
    if (doubleJump) events.secondJumpAt = (pressed - start) * dt;
  }
  const { y, apex, apexTime } = core.simulate({ ...options, ...events }).stepped;
  const falling = clock.runTo(start + apexTime / dt + 1, true);
  const late = clock.runTo(falling + 1, false);
  if (busy && late < start + y.length - 3) clock.runTo(late + 1, true);
  return { y, apex, next: clock.runTo(start + y.length + PAUSE, false) };
}

/**
 * Two jumps in a row: the second shows that landing puts everything back.
 * @param file an export, with the request that it came from
 * @param pace `fps`; `lengths` for uneven frames; `byTick` where a frame of the script is a physics tick
 */
export function script(file, { fps, lengths = [1 / fps], byTick = false, steer = 0, busy = false }) {
  const { runs } = file;
  const options = { ...runs, fps };
  const clock = byTick ? new Clock([runs.fixedStep]) : new Clock(lengths, runs.fixedStep);
  const heights = [];
  let top = 0;
  let start = clock.runTo(PAUSE, false);
  for (let round = 0; round < 2; round++) {
    const { y, apex, next } = jump(clock, start, options, { ...file, busy });
    y.forEach((height, step) => (heights[start + step] = Math.max(height, 0)));
    top = Math.max(top, apex);
    start = next;
  }

  const stride = runs.forward * (runs.mistake === 'move-without-dt' ? 1 : (runs.fixedStep ?? 1 / fps));
  const heightAt = (step) => {
    const [from = 0, to = 0] = [heights[Math.floor(step)], heights[Math.floor(step) + 1]];
    return from + (to - from) * (step % 1);
  };
  const { frames } = clock;
  const x = frames.map(({ shows }) => steer * stride * shows);
  return { fps, steer, frames, expected: { top, x, y: frames.map(({ shows }) => heightAt(shows)) } };
}

export function assertTrace(trace, expected, tolerance, what) {
  const [up, across] = [expected.top, expected.top + Math.abs(expected.x.at(-1))].map(tolerance);
  assert.equal(trace.y.length, expected.y.length, `${what}: frames`);
  assertNear(trace.top, expected.top, up, `${what}: top`);
  expected.y.forEach((y, frame) => {
    assertNear(trace.y[frame], y, up, `${what}: y in frame ${frame}`);
    assertNear(trace.x[frame], expected.x[frame], across, `${what}: x in frame ${frame}`);
  });
}
