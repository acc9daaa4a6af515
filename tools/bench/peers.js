// The same jump in other physics engines. They are installed beside this file on first use.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROOT } from '../root.js';
import { providePackages } from '../setup/packages.js';

/** @typedef {{ gravity: number, speed: number, forward: number, dt: number }} Launch */

/**
 * A world with one body and nothing to collide with, which is the least that an engine can do.
 * @typedef {object} World
 * @property {() => void} launch puts the body at the origin, at its launch speed
 * @property {() => number} step gives the body's height after one step
 * @property {() => void} [free]
 */

/** @type {(matter: any, launch: Launch) => World} */
function matterWorld({ Bodies, Body, Composite, Engine }, { gravity, speed, forward, dt }) {
  // Matter counts time in milliseconds, and speeds per sixtieth of a second.
  const engine = Engine.create({ gravity: { x: 0, y: -gravity, scale: 1e-6 } });
  const body = Bodies.rectangle(0, 0, 1, 1, { frictionAir: 0 });
  Composite.add(engine.world, body);
  return {
    launch() {
      Body.setPosition(body, { x: 0, y: 0 });
      Body.setVelocity(body, { x: forward / 60, y: speed / 60 });
    },
    step() {
      Engine.update(engine, dt * 1000);
      return body.position.y;
    },
  };
}

/** @type {(planck: any, launch: Launch) => World} */
function planckWorld(planck, { gravity, speed, forward, dt }) {
  const world = new planck.World({ gravity: { x: 0, y: -gravity } });
  const body = world.createDynamicBody();
  return {
    launch() {
      body.setPosition({ x: 0, y: 0 });
      body.setLinearVelocity({ x: forward, y: speed });
    },
    step() {
      world.step(dt);
      return body.getPosition().y;
    },
  };
}

/** @type {(rapier: any, launch: Launch) => World} */
function rapierWorld(rapier, { gravity, speed, forward, dt }) {
  const world = new rapier.World({ x: 0, y: -gravity });
  world.timestep = dt;
  world.numSolverIterations = 1; // no substeps, so that it takes the same steps as the others
  const body = world.createRigidBody(rapier.RigidBodyDesc.dynamic().setAdditionalMass(1));
  return {
    launch() {
      body.setTranslation({ x: 0, y: 0 }, true);
      body.setLinvel({ x: forward, y: speed }, true);
    },
    step() {
      world.step();
      return body.translation().y;
    },
    free: () => world.free(),
  };
}

/** @returns {Promise<Record<string, (launch: Launch) => World>>} */
export async function loadPeers() {
  providePackages({ folder: join(ROOT, 'tools', 'bench') });
  const require = createRequire(import.meta.url);
  const [matter, planck, rapier] = ['matter-js', 'planck', '@dimforge/rapier2d-compat'].map((name) =>
    require(name),
  );
  await rapier.init();
  return {
    'matter-js': (launch) => matterWorld(matter, launch),
    Planck: (launch) => planckWorld(planck, launch),
    Rapier: (launch) => rapierWorld(rapier, launch),
  };
}
