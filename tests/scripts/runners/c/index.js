// Compiles C or C++ against stand-ins for raylib and SDL 2, and runs it.
//
// | setting in `runner` | is |
// | --- | --- |
// | y, up | the expression for the player's position, read where a frame is shown, and 1 if it grows upwards |
// | key | the jump key, as the end of its constant's name: SPACE, UP or W |
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratch } from '../../../tools/scratch.js';
import { compile, samplesFrom } from '../process.js';

/** SDL's header is included both with and without its folder. */
const INCLUDES = ['.', 'SDL2'].map((folder) => `-I${fileURLToPath(new URL(folder, import.meta.url))}`);

const COMPILERS = {
  '.c': ['cc', '-std=gnu11', '-Werror=implicit-function-declaration'],
  // The position may be a private member.
  '.cpp': ['c++', '-std=gnu++17', '-fno-access-control'],
};

export async function prepareC({ file, runner: { y, up = -1, key = 'SPACE' } }, source) {
  const extension = extname(file);
  const [compiler, ...flags] = COMPILERS[extension];
  const folder = scratch({ [`game${extension}`]: source });
  const macros = [
    `-DDRIVER_HEIGHT=(${up} * (double)(${y}))`,
    `-DDRIVER_RAYLIB_KEY=KEY_${key}`,
    `-DDRIVER_SDL_SCANCODE=SDL_SCANCODE_${key}`,
    `-DDRIVER_SDL_KEYCODE=SDLK_${key.length === 1 ? key.toLowerCase() : key}`,
  ];
  // A fused multiply-add would round differently on the processors that have one.
  const args = [
    ...flags,
    '-ffp-contract=off',
    ...INCLUDES,
    ...macros,
    `game${extension}`,
    '-o',
    'game',
    '-lm',
  ];
  await compile(compiler, args, folder);
  return (timeline) => samplesFrom([join(folder, 'game')], timeline, { folder });
}
