// Runs other programs, from the project's folder unless told otherwise.
import { spawnSync } from 'node:child_process';
import { Failure } from './failure.js';
import { ROOT } from './root.js';
import { findOnPath } from './setup/path.js';

/** @typedef {Omit<import('node:child_process').SpawnSyncOptions, 'encoding'>} Options */

/**
 * @param {string} program a path, or a name on PATH
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {{ ok: boolean, output: string }} with output only under `stdio: 'pipe'`
 */
export function attempt(program, args, options = {}) {
  const file = findOnPath(program, options.env ?? process.env) ?? program;
  /** @type {import('node:child_process').SpawnSyncOptionsWithStringEncoding} */
  const settings = { cwd: ROOT, stdio: 'inherit', maxBuffer: Infinity, ...options, encoding: 'utf8' };
  // On Windows, npm and emcmake are batch files, which only a shell can start.
  const { status, stdout, stderr, error } = /\.(bat|cmd)$/i.test(file)
    ? spawnSync([file, ...args].map((word) => `"${word}"`).join(' '), { ...settings, shell: true })
    : spawnSync(file, args, settings);
  return { ok: status === 0, output: [stdout, stderr, error?.message].join('') };
}

/**
 * The same, where the program has to succeed.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(program, args, options) {
  const { ok, output } = attempt(program, args, options);
  if (!ok) throw new Failure(`${output}\nThis command failed: ${[program, ...args].join(' ')}`.trim());
}
