// The one animation loop that all of a script's figures share. With no work to do, it asks for no frames.

/**
 * A task is told how many seconds the last frame took, or 0 if the loop was idle before this one.
 * @typedef {(seconds: number) => void} Task
 */

/** A frame counts as at most this many seconds, so that an animation does not leap after a stall. */
export const LONGEST_FRAME = 0.1;

/** @type {Set<Task>} */
const tasks = new Set();

/**
 * The id of the frame that has been requested.
 * @type {number | undefined}
 */
let request;

/** @type {number | undefined} */
let previousFrameTime;

/** @param {number} now in ms */
function runFrame(now) {
  const seconds = previousFrameTime === undefined ? 0 : (now - previousFrameTime) / 1000;
  const due = [...tasks];
  tasks.clear();
  request = undefined;
  for (const task of due) task(Math.min(seconds, LONGEST_FRAME));
  const isRunning = request !== undefined;
  previousFrameTime = isRunning ? now : undefined;
}

/**
 * Runs a task in the next frame. It runs once, however often it is asked for.
 * @param {Task} task
 */
export function nextFrame(task) {
  tasks.add(task);
  request ??= requestAnimationFrame(runFrame);
}

/** @param {Task} task */
export function cancel(task) {
  tasks.delete(task);
  if (tasks.size > 0 || request === undefined) return;
  cancelAnimationFrame(request);
  request = undefined;
  previousFrameTime = undefined;
}
