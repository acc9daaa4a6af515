// A Unity script that sets a Rigidbody's velocity, and lets the physics move it.
import { clearEvents } from '../accumulator.js';
import { paragraphs } from '../../code/source-text.js';
import { draftStep } from '../draft-step.js';
import { comment, CSHARP } from '../../code/syntax.js';
import { toUnits, unityScript } from './unity.js';

/** @typedef {import('../index.js').Draft} Draft */
/** @typedef {import('../../code/source-text.js').Lines} Lines */

const { block } = CSHARP;
const DT = 'Time.fixedDeltaTime';

/** @type {(newer: string, older: string) => Lines} */
const byVersion = (newer, older) => ['#if UNITY_6000_0_OR_NEWER', newer, '#else', older, '#endif'];

/** @type {(name: string) => string} */
const velocityProperty = (name) => `Vector3 Velocity { get => body.${name}; set => body.${name} = value; }`;

/** @type {(draft: Draft) => Lines} */
const awake = ({ words }) => [
  comment(CSHARP, words.physicsRate),
  'Time.fixedDeltaTime = FixedStep;',
  '',
  'body = GetComponent<Rigidbody>();',
  'body.interpolation = RigidbodyInterpolation.Interpolate;',
  'body.freezeRotation = true;',
  `body.sleepThreshold = 0f; // ${words.stayAwake}`,
  comment(CSHARP, words.ownForces),
  'body.useGravity = false;',
  byVersion('body.linearDamping = 0f;', 'body.drag = 0f;'),
];

/** @type {(draft: Draft, lines: import('../draft-step.js').StepLines) => Lines} */
function fixedUpdate(draft, { buttons, before, after }) {
  const { runs, words, unit } = draft;
  const perStep = runs.mistake === 'move-without-dt';
  const toEngine = (perStep ? ` / ${DT}` : '') + toUnits(draft);
  const fromEngine = (perStep ? ` * ${DT}` : '') + (unit === 'px' ? ' * PixelsPerUnit' : '');
  // A whole speed comes back from the engine with a rounding error, which would decide how a half is rounded.
  const speed = `Velocity.y${fromEngine}${after ? ' + pending' : ''}`;
  const vx = runs.forward ? `steer * RunSpeed${toEngine}` : 'Velocity.x';
  return paragraphs(
    [
      perStep && comment(CSHARP, words.perStepSpeeds),
      `float vy = ${runs.roundSpeed ? `Mathf.Round(${speed})` : speed};`,
    ],
    buttons,
    [before, `Velocity = new Vector3(${vx}, vy${toEngine}, Velocity.z);`],
    after && ['float movedAt = vy;', after, comment(CSHARP, words.pending), 'pending = vy - movedAt;'],
    ['grounded = false;', clearEvents(draft)],
  );
}

/** @type {(draft: Draft) => Lines} */
const onCollisionStay = ({ words }) => [
  `if (launching) return; // ${words.staleContact}`,
  block(
    'for (int i = 0; i < collision.contactCount; i++)',
    'if (collision.GetContact(i).normal.y > 0.7f) grounded = true;',
  ),
];

/** @type {import('../index.js').Target} */
export const unityRigidbody = {
  label: 'Unity (Rigidbody)',
  filename: 'JumpRigidbody.cs',
  syntax: CSHARP,
  clock: 'ticks',
  write(draft) {
    const lines = draftStep(draft, {
      velocity: 'vy',
      dt: DT,
      grounded: 'grounded',
      pressed: 'pressed',
      released: 'released',
      keepsLaunching: true,
    });
    return unityScript(draft, {
      name: 'JumpRigidbody',
      component: 'Rigidbody',
      usage: draft.words.useRigidbody,
      fields: ['Rigidbody body;', lines.after && 'float pending;', 'bool grounded, launching;'],
      members: paragraphs(
        byVersion(velocityProperty('linearVelocity'), velocityProperty('velocity')),
        block('void Awake()', awake(draft)),
        'void Update() => ReadInput();',
        block('void FixedUpdate()', fixedUpdate(draft, lines)),
        block('void OnCollisionStay(Collision collision)', onCollisionStay(draft)),
      ),
    });
  },
};
