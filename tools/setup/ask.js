import { createInterface } from 'node:readline';

/**
 * Only a typed yes is a yes. Without a terminal nobody can answer, so that is a no.
 * @param {string} question
 * @param {NodeJS.ReadableStream & { isTTY?: boolean }} [input]
 * @param {NodeJS.WritableStream} [output]
 */
export async function ask(question, input = process.stdin, output = process.stdout) {
  output.write(`${question} [y/N] `);
  if (!input.isTTY) {
    output.write('no (there is no terminal to answer from)\n');
    return false;
  }
  const lines = createInterface({ input, terminal: false });
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(es)?$/i.test(value.trim());
}
