// Starts a script's WebAssembly when a figure first needs it, and remembers how that went.

export class Loader {
  hasStarted = false;

  /**
   * Why the WebAssembly could not start, if it could not.
   * @type {string | undefined}
   */
  failure;

  /** @type {Promise<void> | undefined} */
  #starting;

  #startCore;

  /** @param {() => Promise<void>} startCore */
  constructor(startCore) {
    this.#startCore = startCore;
  }

  /** The promise resolves even if starting fails. */
  start() {
    this.#starting ??= this.#startCore().then(
      () => {
        this.hasStarted = true;
      },
      (error) => {
        this.failure = String(error);
      },
    );
    return this.#starting;
  }
}
