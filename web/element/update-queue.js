// Updates all the figures that have changed in one microtask. They all read the page before any writes to it,
// because each read after a write makes the browser lay the whole page out again.

/** @typedef {{ read: () => void, write: () => void }} Update */

/** @type {Set<Update>} */
const waiting = new Set();

function flush() {
  const due = [...waiting];
  waiting.clear();
  for (const phase of /** @type {const} */ (['read', 'write'])) {
    for (const update of due) {
      // One figure's failure must not stop the others.
      try {
        update[phase]();
      } catch (error) {
        reportError(error);
      }
    }
  }
}

/** @param {Update} update */
export function queueUpdate(update) {
  if (waiting.size === 0) queueMicrotask(flush);
  waiting.add(update);
}
