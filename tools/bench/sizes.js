// The download size of each script that is embedded in other pages.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../root.js';

/** The most bytes that each script may have, gzipped. */
const TARGETS = { 'jump-arc.js': 115_000, 'jump-arc-compare.js': 40_000 };

/** @type {import('./index.js').Measure} */
export const sizes = async () =>
  Object.entries(TARGETS).map(([file, target]) => {
    const size = gzipSync(readFileSync(join(ROOT, 'dist', file)), { level: 9 }).length;
    return {
      what: `dist/${file}, gzipped`,
      figure: `${size.toLocaleString('en')} bytes`,
      target: `at most ${target.toLocaleString('en')}`,
      met: size <= target,
    };
  });
