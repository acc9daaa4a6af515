import { attempt } from '../run.js';

/** Debian's pygame belongs to Debian's own Python, which need not be the first on PATH. */
export const PYTHONS = ['/usr/bin/python3', 'python3'];

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined} the first Python that can import pygame
 */
export const pythonWithPygame = (env) =>
  PYTHONS.find((python) => attempt(python, ['-c', 'import pygame'], { env, stdio: 'pipe' }).ok);
