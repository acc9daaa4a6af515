// The npm packages. Nothing that leads here may import one: on a fresh clone there are none yet.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.js';
import { run } from '../run.js';

/** @type {(...path: string[]) => any} */
const readJson = (...path) =>
  existsSync(join(...path)) ? JSON.parse(readFileSync(join(...path), 'utf8')) : {};

/**
 * The dependencies that are absent, or at another version than the lock file's.
 * @param {string} folder
 */
function missingPackages(folder) {
  const { dependencies, devDependencies } = readJson(folder, 'package.json');
  const locked = readJson(folder, 'package-lock.json').packages ?? {};
  return Object.keys({ ...dependencies, ...devDependencies }).filter((name) => {
    const { version } = readJson(folder, 'node_modules', name, 'package.json');
    return !version || version !== (locked[`node_modules/${name}`]?.version ?? version);
  });
}

/** @param {{ folder?: string, env?: NodeJS.ProcessEnv, say?: (line: string) => void }} [where] */
export function providePackages({ folder = ROOT, env = process.env, say = console.log } = {}) {
  const missing = missingPackages(folder);
  if (missing.length === 0) return;
  say(`About to install with npm, into node_modules: ${missing.join(' ')}`);
  // No package here needs its install script, and our own `prepare` would build everything twice.
  const quickly = ['--ignore-scripts', '--no-save', '--no-audit', '--no-fund', '--loglevel=error'];
  // An outer npm hands its settings down, as in `npm pack --dry-run` or under NODE_ENV=production.
  const regardless = ['--include=dev', '--global=false', '--dry-run=false'];
  run('npm', ['install', ...quickly, ...regardless], { cwd: folder, env });
}
