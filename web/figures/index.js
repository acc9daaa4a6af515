// Every figure, in the order of the essay.
import { area } from './area.js';
import { cannon } from './cannon.js';
import { compare } from './compare.js';
import { convergence } from './convergence.js';
import { damping } from './damping.js';
import { design } from './design.js';
import { double } from './double.js';
import { frameRate } from './frame-rate.js';
import { frames } from './frames.js';
import { games } from './games.js';
import { height } from './height.js';
import { naive } from './naive.js';
import { order } from './order.js';
import { parabola } from './parabola.js';
import { plane } from './plane.js';
import { play } from './play.js';
import { race } from './race.js';
import { script } from './script.js';
import { spring } from './spring.js';
import { steps } from './steps.js';
import { velocity } from './velocity.js';

/** @type {Record<string, import('./shared/figure.js').Figure>} */
export const figures = {
  compare,
  race,
  naive,
  velocity,
  steps,
  parabola,
  area,
  order,
  script,
  'frame-rate': frameRate,
  damping,
  height,
  design,
  play,
  games,
  frames,
  plane,
  double,
  cannon,
  spring,
  convergence,
};
