// Failures that the user can act on, told apart from bugs in the tools.

export class Failure extends Error {}

/**
 * Runs a command's body. A Failure ends it with its message alone; a bug keeps its stack trace.
 * @param {() => unknown} body
 */
export async function command(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
