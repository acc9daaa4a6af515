// Runs Python in the real pygame, with its clock, keyboard and asset files replaced.
//
// | setting in `runner` | is |
// | --- | --- |
// | y, yUp | the expression for the player's position, read where a frame is shown, and whether it grows upwards |
// | key | the name of the jump key's constant, such as K_SPACE |
// | host | the lines of a main loop, for a file that has none. They can import that file as `player` |
// | modules | the modules that the file imports, each with the names that it holds beside `values` |
import { fileURLToPath } from 'node:url';
import { pythonWithPygame } from '../../../../tools/setup/python.js';
import { scratch } from '../../../tools/scratch.js';
import { samplesFrom } from '../process.js';

const DRIVER = fileURLToPath(new URL('driver.py', import.meta.url));

let python;

export function preparePygame({ runner, values }, source) {
  python ??= pythonWithPygame(process.env);
  if (!python) throw new Error('No Python here has pygame. `npm test -- scripts` installs it.');
  const folder = scratch({
    'player.py': source,
    'settings.json': JSON.stringify({ key: 'K_SPACE', yUp: false, modules: {}, ...runner, values }),
  });
  const env = { SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy', PYGAME_HIDE_SUPPORT_PROMPT: '1' };
  // With -B, Python writes no compiled files beside the driver. With -u, each sample comes at once.
  return (timeline) => samplesFrom([python, '-B', '-u', DRIVER], timeline, { folder, env });
}
