// A stage for each jump of the reader's script, with the ledge that it has to reach.
import { drawBlock } from '../../../drawing/scenery.js';
import { stages } from '../../../drawing/stage.js';

/** @typedef {import('../../../drawing/palette.js').Colour} Colour */

/** With a ledge, the stage is this many times as long as the jump, and the ledge starts at this many. */
const LENGTH = 1.25;
const LEDGE_FROM = 1.12;

/** The room above the highest jump, in heights of the character: for it, its label and the verdict. */
const HEADROOM = 2.2;

/**
 * @param {import('../../../drawing/scene.js').Scene} scene
 * @param {{ title: string, colour: Colour, verdict?: [string, Colour] }[]} titles
 * @param {{ top: number, duration: number, ledge?: number }} world
 */
export function lanes(scene, titles, { top, duration, ledge }) {
  const all = stages(scene, {
    x: [0, ledge === undefined ? duration : LENGTH * duration],
    y: [0, top],
    titles: titles.map(({ title, colour }) => [title, colour]),
    headroom: HEADROOM,
    soil: 20,
  });
  for (const [i, stage] of all.entries()) {
    const { verdict } = titles[i];
    if (verdict) stage.heading(...verdict, 1);
    if (ledge === undefined) continue;
    stage.level(ledge, 'soft');
    const [left, level] = [stage.x(LEDGE_FROM * duration), stage.y(ledge)];
    stage.clip(() => drawBlock(scene, [left, level, stage.window[2], stage.y(0)]));
  }
  return all;
}
