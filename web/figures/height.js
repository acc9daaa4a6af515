// How do I jump exactly h? The launch speed for a height, and the code that Unity needs.
import { panels } from '../drawing/panels.js';
import { buttons, slider } from '../settings/controls.js';
import { fill } from '../text/fill.js';
import * as arc from './arc.js';

/** Unity steps a Rigidbody by this much, whatever the frames do. */
const FIXED_STEP = 0.02;

/** A jump that stays up for more or fewer seconds than these feels floaty or heavy. */
const [FLOATY, HEAVY] = [1.5, 0.8];

/** @type {Record<string, string[]>} */
const CODE = {
  controller: [
    'Vector3 velocity; // {field}',
    '// {each} gravity = -{gravity}',
    'if (cc.isGrounded) velocity.y = -1;',
    'if (cc.isGrounded && jumpPressed)',
    '>  velocity.y =',
    '>    Mathf.Sqrt(2 * -gravity * h);',
    'velocity.y += gravity * dt;',
    'cc.Move(velocity * dt);',
  ],
  rigidbody: [
    '// {once}',
    'float gravity = Physics.gravity.y;',
    'Vector3 v = rb.linearVelocity;',
    '>v.y = Mathf.Sqrt(2 * -gravity * h);',
    'rb.linearVelocity = v;',
    '// Unity 2022: rb.velocity',
  ],
};

/** @type {import('./view.js').Figure<arc.Jump>} */
export const height = {
  defaults: { height: 2, gravity: 9.81, fps: 60, body: 'controller' },
  takes: ['time'],
  controls: [slider('height', 0.5, 3, 0.1), slider('gravity', 3, 40, 0.1), buttons('body')],
  compute: (settings) =>
    arc.jumpOf({ ...settings, fixedStep: settings.body === 'rigidbody' ? FIXED_STEP : undefined }),
  duration: arc.airTimeOf,
  autoplay: true,
  facts: ({ result }) => ({ ...arc.apexFacts(result), airTime: result.exact.airTime }),
  table: ({ result }) => arc.stepTable(result),
  code: ({ settings, words, facts }) => CODE[settings.body].map((line) => fill(line, { ...words, ...facts })),

  say: ({ result: { exact }, settings }) => [
    'readout',
    exact.airTime > FLOATY ? 'floaty' : exact.airTime < HEAVY && 'heavy',
    `${settings.body}.why`,
  ],

  draw(scene, view) {
    const { result: jump, time, word } = view;
    const { exact } = jump;
    const [plot] = panels(scene, arc.overTime(scene, view, [jump], [2.4, 3.4]));
    plot.level(exact.apex, 'exact');
    plot.line(exact.t, exact.y, 'exact');
    arc.drawStepped(plot, jump);
    arc.flyStepped(plot, jump, time);
    plot.handle(exact.apexTime, exact.apex, 'ns', (_, height) => ({ height }));
    plot.label(word('heightLabel'), exact.apexTime, exact.apex, 'exact');
    scene.text(word('speedLabel'), plot.box[2], plot.box[1] - 14, 'ink', 1);
    plot.label(word('airLabel'), exact.airTime, exact.apex / 4, 'ink', [1, 0]);
  },
};
