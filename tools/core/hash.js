import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../files.js';
import { ROOT } from '../root.js';

/**
 * A hash of the files that the WebAssembly is built from, whatever their line endings.
 * @param {string} [root]
 */
export function hashSources(root = ROOT) {
  const sources = ['CMakeLists.txt', ...filesUnder('c', /\.(c|h|cmake)$|^CMakeLists\.txt$/, root)];
  const hash = createHash('sha256');
  for (const path of sources) {
    hash.update(`${path}\0${readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n')}\0`);
  }
  return hash.digest('hex');
}
