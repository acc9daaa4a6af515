// Prints one jump of a sample script, as its engine runs it.
import { readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { parseArgs } from 'node:util';
import { scriptCases } from '../cases.js';
import { jumpInEngine } from './index.js';

const USAGE =
  'Usage: node tests/scripts/runners/cli.js [BATCH/]CASE [--source FILE] --fps N [--hold SECONDS] [--delay FRAMES]';

/** A case goes by its file's name. The extension and the batch may be left out. */
function findCase(name) {
  const found = scriptCases().filter(({ batch, file }) =>
    [file, parse(file).name].some((own) => name === own || name === `${batch}/${own}`),
  );
  if (found.length === 1) return found[0];
  const names = found.map(({ batch, file }) => `${batch}/${file}`).join(', ');
  throw new Error(names ? `"${name}" could be any of: ${names}.` : `There is no case "${name}".`);
}

try {
  const options = Object.fromEntries(
    ['source', 'fps', 'hold', 'delay'].map((name) => [name, { type: 'string' }]),
  );
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length !== 1 || !values.fps) throw new Error(USAGE);
  const { source: file, ...numbers } = values;
  const press = Object.fromEntries(Object.entries(numbers).map(([name, text]) => [name, Number(text)]));
  const entry = findCase(positionals[0]);
  const source = file ? readFileSync(file, 'utf8') : entry.source;
  console.log(JSON.stringify(await jumpInEngine(entry, source, press)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
