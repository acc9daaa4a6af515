import { availableParallelism } from 'node:os';
import { findOnPath } from './setup/path.js';

/**
 * CMake's arguments to configure a build folder.
 * @param {string} folder
 * @param {string[]} settings
 */
export const configuring = (folder, settings) => [
  ...['-S', '.', '-B', folder, '--log-level=WARNING', ...settings],
  ...(findOnPath('make', process.env) ? [] : ['-G', 'Ninja']),
];

/**
 * CMake's arguments to build it.
 * @param {string} folder
 */
export const building = (folder) => ['--build', folder, '--parallel', String(availableParallelism())];
