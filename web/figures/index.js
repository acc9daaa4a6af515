// Every figure: the basic ones, and then those that run a script.
import { basicFigures } from './basic.js';
import { damping } from './damping.js';
import { design } from './design.js';
import { games } from './games.js';
import { play } from './play.js';
import { race } from './race.js';
import { script } from './script.js';

/** @type {Record<string, import('./shared/figure.js').Figure>} */
export const figures = { ...basicFigures, race, script, damping, design, play, games };
