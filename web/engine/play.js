// The playable character.
import { asNumber, asObject, checkName, writeJump } from './arguments.js';
import { BUTTONS, PLAYER, STAGE } from './generated/layout.js';
import { at, readStruct, wasm, writeNumber } from './memory.js';
import { check } from './problem.js';

/** @typedef {Record<keyof typeof PLAYER.fields, number>} Player */
/** @typedef {{ stepped: Player, exact: Player }} Players */
/** @typedef {Record<keyof typeof STAGE.fields, number>} Stage */
/** @typedef {Record<keyof typeof BUTTONS.fields, number>} Buttons */

/**
 * Writes a struct from an object, in which a field that is left out counts as 0.
 * @param {number} address
 * @param {import('./memory.js').Struct<string>} struct
 * @param {string} name
 * @param {unknown} values
 */
function write(address, { fields }, name, values = {}) {
  const given = asObject(name, values);
  for (const field in given) checkName(field, given[field], fields);
  for (const field in fields) writeNumber(address + fields[field], asNumber(field, given[field] ?? 0));
  return address;
}

/**
 * One step of a player who runs and jumps, and of an exact ghost under the same buttons.
 * @param {import('./generated/layout.js').JumpOptions} options
 * @param {Partial<Stage>} stage
 * @param {Partial<Buttons>} buttons `steer` from -1 to 1; `jump` 1 while held
 * @param {Partial<Record<keyof Players, Partial<Player>>>} [players] what the last step returned
 * @returns {Players}
 */
export function play(options, stage, buttons, players = {}) {
  const { stepped, exact } = asObject('players', players);
  check(
    wasm.jump_arc_play(
      writeJump(options),
      write(at.stage, STAGE, 'stage', stage),
      write(at.buttons, BUTTONS, 'buttons', buttons),
      write(at.steppedPlayer, PLAYER, 'stepped', stepped),
      write(at.exactPlayer, PLAYER, 'exact', exact),
      at.error,
    ),
  );
  return { stepped: readStruct(at.steppedPlayer, PLAYER), exact: readStruct(at.exactPlayer, PLAYER) };
}
