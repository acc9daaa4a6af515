// A Godot 4 script: a CharacterBody2D for pixels, a CharacterBody3D for metres.
import { fill } from '../../text/fill.js';
import { paragraphs } from '../../code/source-text.js';
import { constants, heading } from '../preamble.js';
import { draftStep } from '../draft-step.js';
import { comment, GDSCRIPT } from '../../code/syntax.js';

/** @typedef {import('../index.js').Draft} Draft */
/** @typedef {import('../../code/source-text.js').Lines} Lines */

/**
 * Godot's style guide asks for two blank lines before a function.
 * @type {(signature: string, body: Lines) => Lines}
 */
const method = (signature, body) => ['', GDSCRIPT.block(`func ${signature} -> void`, body)];

/** @type {(draft: Draft) => Lines} */
function physicsProcess(draft) {
  const { runs, words } = draft;
  const { buttons, before, after } = draftStep(draft, {
    velocity: 'velocity.y',
    dt: 'delta',
    grounded: 'is_on_floor()',
    pressed: 'pressed',
    released: 'released',
    yDown: draft.unit === 'px',
  });
  const move =
    runs.mistake === 'move-without-dt'
      ? [comment(GDSCRIPT, words.perStepSpeeds), 'velocity /= delta', 'move_and_slide()', 'velocity *= delta']
      : 'move_and_slide()';
  return paragraphs(
    [
      'var pressed := Input.is_action_just_pressed("ui_accept")',
      draft.shortHop && 'var released := Input.is_action_just_released("ui_accept")',
      runs.forward !== 0 && 'velocity.x = Input.get_axis("ui_left", "ui_right") * RUN_SPEED',
    ],
    buttons,
    [before, move, after],
  );
}

/** @type {import('../index.js').Target} */
export const godot = {
  label: 'Godot 4 (GDScript)',
  filename: 'player.gd',
  syntax: GDSCRIPT,
  clock: 'whole-ticks',
  write(draft) {
    const { runs, words } = draft;
    const [space, since] = draft.unit === 'px' ? ['2D', '4.3'] : ['3D', '4.4'];
    const usage = `${fill(words.useGodot, { space })} ${runs.forward ? words.spaceAndArrows : words.space}`;
    return paragraphs(
      [heading(draft, usage), `extends CharacterBody${space}`],
      constants(draft),
      draft.doubleJump && 'var can_double_jump := false',
      method('_ready()', [
        comment(GDSCRIPT, words.physicsRate),
        `Engine.physics_ticks_per_second = ${draft.stepRate}`,
        comment(GDSCRIPT, fill(words.godotBlends, { since })),
        'get_tree().set("physics_interpolation", true)',
      ]),
      method('_physics_process(delta: float)', physicsProcess(draft)),
    );
  },
};
