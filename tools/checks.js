// Runs named checks, such as test suites or linters, and goes on after a failure to report them all.
import { Failure } from './failure.js';

/**
 * @param {[name: string, steps: (() => unknown)[]][]} checks each check stops at its first failed step
 * @param {(line: string) => void} [say]
 */
export async function runChecks(checks, say = console.log) {
  const failed = [];
  for (const [name, steps] of checks) {
    say(`\n== ${name}`);
    try {
      for (const step of steps) await step();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      say(error.message);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new Failure(`\nFailed: ${failed.join(', ')}`);
  say(`\nPassed: ${checks.map(([name]) => name).join(', ')}`);
}
