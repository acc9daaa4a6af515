import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.js';

/**
 * The files at any depth of a folder whose names match. Hidden files and npm packages are left out.
 * @param {string} folder relative to the root
 * @param {RegExp} pattern
 * @param {string} [root]
 * @returns {string[]} relative to the root, with forward slashes, in the same order on every system
 */
export function filesUnder(folder, pattern, root = ROOT) {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      if (entry.isDirectory()) return filesUnder(path, pattern, root);
      return pattern.test(entry.name) ? [path] : [];
    })
    .sort();
}
