import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packedSource } from '../../tools/packed.js';
import { ROOT } from '../../tools/root.js';
import { scratch, writeFiles } from '../tools/scratch.js';

/** The core's functions, from a copy of the engine that runs on these bytes of WebAssembly. */
export async function engineOn(bytes) {
  const copy = scratch();
  ['engine', 'text'].forEach((name) =>
    cpSync(join(ROOT, 'web', name), join(copy, name), { recursive: true }),
  );
  writeFiles(copy, {
    'package.json': '{ "type": "module" }',
    'engine/generated/wasm.js': packedSource(bytes),
  });
  return (await import(pathToFileURL(join(copy, 'engine', 'index.js')))).load();
}
