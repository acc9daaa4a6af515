// The figures that run no script, and so need no script reader.
import { area } from './area.js';
import { cannon } from './cannon.js';
import { compare } from './compare.js';
import { convergence } from './convergence.js';
import { double } from './double.js';
import { frameRate } from './frame-rate.js';
import { frames } from './frames.js';
import { height } from './height.js';
import { naive } from './naive.js';
import { order } from './order.js';
import { parabola } from './parabola.js';
import { plane } from './plane.js';
import { spring } from './spring.js';
import { steps } from './steps.js';
import { velocity } from './velocity.js';

/** @type {Record<string, import('./shared/figure.js').Figure>} */
export const basicFigures = {
  compare,
  naive,
  velocity,
  steps,
  parabola,
  area,
  order,
  'frame-rate': frameRate,
  height,
  frames,
  plane,
  double,
  cannon,
  spring,
  convergence,
};
