// One 2 m jump at 60 fps through simulate(), beside physics engines doing the same jump.
import { load } from '../../web/engine/index.js';
import { loadPeers } from './peers.js';
import { duration, race } from './timing.js';

const TARGET = 10;

/**
 * @param {import('./peers.js').World} world
 * @returns {number} the apex
 */
function jumpIn(world) {
  let apex = 0;
  world.launch();
  for (let y = world.step(); y > 0; y = world.step()) apex = Math.max(apex, y);
  return apex;
}

/** @type {import('./index.js').Measure} */
export async function oneJump() {
  const core = await load();
  const options = { gravity: 9.81, height: 2, fps: 60 };
  const { used, stepped } = core.simulate(options);

  /** @type {Record<string, () => number>} */
  const peers = {};
  for (const [name, createWorld] of Object.entries(await loadPeers())) {
    const kept = createWorld(used);
    peers[`${name}, with set-up`] = () => {
      const world = createWorld(used);
      const apex = jumpIn(world);
      world.free?.();
      return apex;
    };
    peers[`${name}, without set-up`] = () => jumpIn(kept);
  }
  for (const [name, jump] of Object.entries(peers)) {
    const apex = jump();
    if (!(Math.abs(apex - stepped.apex) < 1e-3)) {
      throw new Error(`${name} peaks at ${apex}, not at ${stepped.apex}: it is doing another jump.`);
    }
  }

  /** @type {Record<string, number>} */
  const times = race({ simulate: () => core.simulate(options).stepped.apex, ...peers });
  return [
    { what: 'one 2 m jump at 60 fps: simulate', figure: duration(times.simulate) },
    ...Object.keys(peers).map((name) => {
      const ratio = times[name] / times.simulate;
      return {
        what: `  ${name}`,
        figure: `${duration(times[name])}, ${ratio.toFixed(1)}×`,
        target: `at least ${TARGET}×`,
        met: ratio >= TARGET,
      };
    }),
  ];
}
