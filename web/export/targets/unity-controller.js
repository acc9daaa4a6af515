// A Unity script that moves a CharacterController itself.
import { accumulate } from '../accumulator.js';
import { paragraphs } from '../../code/source-text.js';
import { draftStep } from '../draft-step.js';
import { comment, CSHARP } from '../../code/syntax.js';
import { toUnits, unityScript } from './unity.js';

/** @typedef {import('../index.js').Draft} Draft */
/** @typedef {import('../../code/source-text.js').Lines} Lines */

const { block } = CSHARP;
const NAMES = { velocity: 'vy', dt: 'dt', grounded: 'grounded', pressed: 'pressed', released: 'released' };

/** @type {(draft: Draft) => Lines} */
function stepBody(draft) {
  const { runs, words } = draft;
  const { buttons, before, moveComment, moveFactor, after } = draftStep(draft, NAMES);
  const velocity = runs.forward ? 'new Vector3(steer * RunSpeed, vy, 0f)' : 'Vector3.up * vy';
  return paragraphs(
    ['bool grounded = controller.isGrounded;', buttons],
    [
      before,
      moveComment,
      `CollisionFlags hit = controller.Move(${velocity}${moveFactor}${toUnits(draft)});`,
      'CollisionFlags ahead = vy > 0f ? CollisionFlags.Above : CollisionFlags.Below;',
      `if ((hit & ahead) != 0) vy = 0f; // ${words.stopAtHit}`,
      after,
    ],
  );
}

/** @type {(draft: Draft) => Lines} */
const fixedFrame = (draft) => [
  '',
  accumulate(draft, 'Time.deltaTime', ['previous = transform.position;', 'Step(FixedStep);']),
  'if (model != null) model.position = Vector3.Lerp(previous, transform.position, blend);',
];

/** @type {import('../index.js').Target} */
export const unityController = {
  label: 'Unity (CharacterController)',
  filename: 'JumpController.cs',
  syntax: CSHARP,
  clock: 'frames',
  write(draft) {
    const { words } = draft;
    const fixed = draft.stepRate !== undefined;
    return unityScript(draft, {
      name: 'JumpController',
      component: 'CharacterController',
      usage: words.useController,
      fields: [
        fixed && [comment(CSHARP, words.model), '[SerializeField] Transform model = null;', ''],
        'CharacterController controller;',
        fixed && ['Vector3 previous;', 'float accumulator;'],
        'float vy;',
      ],
      members: paragraphs(
        block('void Awake()', [
          'controller = GetComponent<CharacterController>();',
          `controller.minMoveDistance = 0f; // ${words.minMove}`,
          fixed && 'previous = transform.position;',
        ]),
        block('void Update()', ['ReadInput();', fixed ? fixedFrame(draft) : 'Step(Time.deltaTime);']),
        block('void Step(float dt)', stepBody(draft)),
      ),
    });
  },
};
