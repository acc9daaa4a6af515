// Whether a script's WebAssembly has started.

/** By its `start`: true, or why it failed. @type {Map<unknown, true | string>} */
const outcomes = new Map();

/**
 * @param {() => Promise<void>} start
 * @param {() => void} settled called once there is an answer, if there is none yet
 * @returns {true | string | undefined}
 */
export function loaded(start, settled) {
  if (!outcomes.has(start)) {
    start()
      .then(() => /** @type {const} */ (true), String)
      .then((outcome) => {
        outcomes.set(start, outcome);
        settled();
      });
  }
  return outcomes.get(start);
}
