// The lines of one step, as a game would write them.
import { motionLines } from '../../code/pseudocode.js';

/**
 * The step of the figure's integrator, under a comment that gives gravity its sign.
 * @param {import('./view.js').View} view
 * @returns {import('./figure.js').Listing}
 */
export function loopListing({ settings: { integrator }, facts }) {
  const motion = motionLines({ integrator }, { verlet: 'average' });
  return { lines: [`// gravity = -${facts.gravity}`, ...motion] };
}
