// The one animation frame that all figures share. With no work, it asks for none.

/** @typedef {(seconds: number) => void} Task told how long the last frame took; 0 after a rest */

/** A longer frame is a stall, and animations skip it. */
const LONGEST_FRAME = 0.1;

/** @type {Set<Task>} */
const tasks = new Set();
let request = 0;
let last = 0;

/** @param {number} now */
function tick(now) {
  const seconds = last && Math.min((now - last) / 1000, LONGEST_FRAME);
  const due = [...tasks];
  tasks.clear();
  request = 0;
  for (const task of due) task(seconds);
  last = request && now;
}

/** @param {Task} task runs once, however often it is asked for */
export function nextFrame(task) {
  tasks.add(task);
  request ||= requestAnimationFrame(tick);
}

/** @param {Task} task */
export function cancel(task) {
  tasks.delete(task);
  if (tasks.size) return;
  cancelAnimationFrame(request);
  request = last = 0;
}
