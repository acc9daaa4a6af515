// Runs the module built from c/wasm/layout.c, and writes down what it says as JavaScript.

/** @typedef {import('../../web/engine/option.js').Option} Row */

/** @param {string} name in snake case or capitals */
const camelCase = (name) => name.toLowerCase().replace(/_(.)/g, (_, next) => next.toUpperCase());

/** @param {string} name in Pascal case */
const constantCase = (name) => name.replace(/(?<=.)[A-Z]/g, '_$&').toUpperCase();

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function listen(bytes) {
  /** @type {Record<string, { size: number, fields: Record<string, number> }>} */
  const structs = {};
  /** @type {Record<string, Record<string, number>>} */
  const constants = {};
  /** @type {Record<string, Record<string, Row>>} */
  const tables = {};
  /** @type {Record<string, number>} */
  let fields = {};
  /** @type {Record<string, unknown>} */
  let lastRow = {};
  let version = '';

  /** @param {number} address */
  const text = (address) => {
    const rest = Buffer.from(/** @type {WebAssembly.Memory} */ (exports.memory).buffer, address);
    return rest.toString('utf8', 0, rest.indexOf(0));
  };
  /** @type {Record<string, (...values: number[]) => void>} */
  const describe = {
    struct(name, size) {
      structs[constantCase(text(name))] = { size, fields: (fields = {}) };
    },
    field(name, offset) {
      fields[camelCase(text(name))] = offset;
    },
    constant(group, name, value) {
      (constants[text(group)] ??= {})[text(name)] = value;
    },
    version(address) {
      version = text(address);
    },
    option(table, name, offset, kind, unit, group, defaultValue) {
      const row = /** @type {Row} */ ({ offset, kind: text(kind), unit: text(unit) });
      if (group) row.group = group;
      if (row.kind === 'choice') row.choices = inOrder(constants[text(name)]);
      if (defaultValue !== constants.limit.UNSET) {
        row.defaultValue =
          row.kind === 'switch' ? defaultValue === 1 : (row.choices?.[defaultValue] ?? defaultValue);
      }
      lastRow = (tables[text(table)] ??= {})[text(name)] = row;
    },
    flag(name) {
      lastRow[text(name)] = true;
    },
    relation(table, name, rule, other) {
      Object.assign(tables[text(table)][text(name)], { [text(rule)]: text(other) });
    },
  };
  const { exports } = (await WebAssembly.instantiate(bytes, { describe })).instance;
  /** @type {() => void} */ (exports.wasm_describe)();
  return { version, structs, constants, tables };
}

/** @param {Record<string, number>} values */
const inOrder = (values) => Object.keys(values).sort((a, b) => values[a] - values[b]);

/**
 * @param {string} name
 * @param {Record<string, Row>} table
 */
function typedef(name, table) {
  /** @type {Record<string, string>} */
  const types = { switch: 'boolean', list: 'ArrayLike<number>' };
  const properties = Object.entries(table).map(([option, { kind, unit, defaultValue, choices }]) => {
    const type = choices?.map((choice) => `'${choice}'`).join(' | ') ?? types[kind];
    // A description starts with a word, because TypeScript cannot parse one that starts with `°`.
    const notes = [unit && `in ${unit}`, defaultValue === undefined ? '' : `default ${defaultValue}`];
    return ` * @property {${type ?? 'number'}} [${option}] ${notes.filter(Boolean).join('; ')}`;
  });
  return ['/**', ` * @typedef {object} ${name}`, ...properties.map((line) => line.trimEnd()), ' */'];
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes the layout module
 * @returns {Promise<string>} the text of web/engine/generated/layout.js
 */
export async function layoutSource(bytes) {
  const { version, structs, constants, tables } = await listen(bytes);
  /** @type {(name: string, value: unknown) => string} */
  const constant = (name, value) => `export const ${name} = ${JSON.stringify(value)};`;
  /** @type {(name: string, table: Record<string, Row>) => string[]} */
  const options = (name, table) => [
    '/** @type {Record<string, Option>} */',
    `export const ${name} = {`,
    ...Object.entries(table).map(([option, row]) => `  ${option}: ${JSON.stringify(row)},`),
    '};',
  ];
  return [
    '// Written by `npm run build:core` from c/wasm/layout.c. Offsets and sizes are in bytes.',
    '',
    "/** @typedef {import('../option.js').Option} Option */",
    '',
    ...typedef('JumpOptions', tables.jump),
    '',
    ...typedef('SpringOptions', tables.spring),
    '',
    ...options('JUMP_OPTIONS', tables.jump),
    '',
    ...options('SPRING_OPTIONS', tables.spring),
    '',
    ...Object.entries(structs).map(([name, struct]) => constant(name, struct)),
    '',
    ...Object.entries({ ...constants.limit, ...constants.rule }).map(([name, value]) =>
      constant(name, value),
    ),
    constant('VERSION', version),
    constant('STATUSES', inOrder(constants.status).map(camelCase)),
    '',
  ].join('\n');
}
