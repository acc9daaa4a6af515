// A header with no source file, for C99 and C++.
import { fill } from '../../text/fill.js';
import { indent, paragraphs } from '../../code/source-text.js';
import { constants, fixedStep, heading } from '../preamble.js';
import { frameBody, howToCall, poll, state, stepBody } from '../standalone.js';
import { C } from '../../code/syntax.js';

/** @typedef {import('../../code/source-text.js').Lines} Lines */

/** @type {(name: string, parameters: string, body: Lines) => Lines} */
const method = (name, parameters, body) =>
  C.block(`static inline void player_${name}(Player *player, ${parameters})`, body);

/** @type {(type: string, names: string[]) => string[]} */
const members = (type, names) => names.map((name) => `${type} ${C.field(name).replace('player->', '')};`);

/** @type {import('../index.js').Target} */
export const c = {
  label: 'C',
  filename: 'player.h',
  syntax: C,
  clock: 'frames',
  write(draft) {
    const { runs, stepRate } = draft;
    const { numbers, flags } = state(draft, true);
    const [steer, steerParameter] = runs.forward ? [', steer', ', float steer'] : ['', ''];
    const frame = stepRate
      ? frameBody(draft, 'dt', `player_step(player, FIXED_STEP${steer})`)
      : stepBody(draft, false);
    const call = `player_update(&player, dt, held${steer})`;
    return paragraphs(
      heading(draft, fill(draft.words.useC, { call, ...howToCall(draft) })),
      ['#ifndef PLAYER_H', '#define PLAYER_H'],
      [Boolean(stepRate || runs.maxFall || runs.roundSpeed) && '#include <math.h>', '#include <stdbool.h>'],
      [constants(draft), fixedStep(draft)],
      [
        'typedef struct Player {',
        indent('    ', [members('float', numbers), members('bool', flags)]),
        '} Player;',
      ],
      stepRate !== undefined && method('step', `float dt${steerParameter}`, stepBody(draft, true)),
      method('update', `float dt, bool held${steerParameter}`, paragraphs(poll(draft), frame)),
      '#endif',
    );
  },
};
