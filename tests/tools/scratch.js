// Temporary folders, removed when the test file ends.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const parent = realpathSync(mkdtempSync(join(tmpdir(), 'jump-arc-')));
process.on('exit', () => rmSync(parent, { recursive: true, force: true }));

/** Writes `{ path: content }` into a folder. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** A new folder that holds `{ path: content }`. Its name has a space, as users' folders do. */
export const scratch = (files = {}) => writeFiles(mkdtempSync(join(parent, 'a folder ')), files);
