/**
 * A node:test reporter that fails the run when a test is skipped or left to do.
 * @param {AsyncIterable<import('node:test/reporters').TestEvent>} events
 */
export default async function* noSkips(events) {
  for await (const { type, data } of events) {
    if ((type === 'test:pass' || type === 'test:fail') && (data.skip || data.todo)) {
      process.exitCode = 1;
      yield `A test that is skipped or left to do fails the run: ${data.name}\n`;
    }
  }
}
