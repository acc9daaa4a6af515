// A whole LÖVE game: a square on a floor.
import { clearEvents } from '../accumulator.js';
import { indent, paragraphs } from '../../code/source-text.js';
import { constant, constants, fixedStep, heading } from '../preamble.js';
import { frameBody, state, stepBody } from '../standalone.js';
import { LUA } from '../../code/syntax.js';

/** @typedef {import('../index.js').Draft} Draft */
/** @typedef {import('../../code/source-text.js').Lines} Lines */

const { block, control } = LUA;
const PIXELS_PER_METER = 64;

const STEER = [
  'local steer = 0',
  control('if', 'love.keyboard.isDown("left")', 'steer = steer - 1'),
  control('if', 'love.keyboard.isDown("right")', 'steer = steer + 1'),
];

/** @type {(event: string) => Lines} */
const onKey = (event) =>
  block(`function love.key${event}(key)`, control('if', 'key == "space"', `player.${event} = true`));

/** @type {(draft: Draft) => Lines} */
function draw({ runs, stepRate, unit }) {
  const [x, y] = (stepRate ? ['drawX', 'drawY'] : ['x', 'y']).map(
    (name) => LUA.field(name) + (unit === 'm' ? ' * PIXELS_PER_METER' : ''),
  );
  return block('function love.draw()', [
    'local width, height = love.graphics.getDimensions()',
    'local floor, size = height - 40, 32',
    `local x = (width - size) / 2${runs.forward ? ` + ${x}` : ''}`,
    `local y = floor - size - ${y}`,
    'love.graphics.line(0, floor, width, floor)',
    'love.graphics.rectangle("fill", x, y, size, size)',
  ]);
}

/** @type {import('../index.js').Target} */
export const lua = {
  label: 'Lua (LÖVE)',
  filename: 'main.lua',
  syntax: LUA,
  clock: 'frames',
  write(draft) {
    const { runs, stepRate, words } = draft;
    const { numbers, flags } = state(draft, false);
    const fields = [numbers.map((name) => `${name} = 0,`), flags.map((name) => `${name} = false,`)];
    const oneStep = paragraphs(runs.forward !== 0 && STEER, stepBody(draft, true));
    const frame = stepRate
      ? frameBody(draft, 'dt', 'step(FIXED_STEP)')
      : paragraphs(oneStep, clearEvents(draft));
    return paragraphs(
      heading(draft, `${words.useLove} ${runs.forward ? words.spaceAndArrows : words.space}`),
      [
        constants(draft),
        fixedStep(draft),
        constant(draft, 'pixelsPerMeter', draft.unit === 'm' && PIXELS_PER_METER, words.drawingOnly),
      ],
      ['local player = {', indent('  ', fields), '}'],
      runs.roundSpeed &&
        block('local function round(n)', 'return n < 0 and math.ceil(n - 0.5) or math.floor(n + 0.5)'),
      onKey('pressed'),
      draft.shortHop && onKey('released'),
      stepRate !== undefined && block('local function step(dt)', oneStep),
      block('function love.update(dt)', frame),
      draw(draft),
    );
  },
};
