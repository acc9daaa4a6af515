// What an embed costs a reader.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../root.js';

/** In KB of 1024 bytes. */
const TARGETS = { 'jump-arc.js': 54, 'jump-arc-compare.js': 30 };

/** @type {import('./index.js').Measure} */
export const sizes = async () =>
  Object.entries(TARGETS).map(([file, target]) => {
    const size = gzipSync(readFileSync(join(ROOT, 'dist', file)), { level: 9 }).length / 1024;
    return {
      what: `dist/${file}, gzipped`,
      figure: `${size.toFixed(2)} KB`,
      target: `at most ${target} KB`,
      met: size <= target,
    };
  });
