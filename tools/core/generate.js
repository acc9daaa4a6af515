// Compiles the C core with Emscripten, and writes the files that JavaScript reads it through.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { building, configuring } from '../cmake.js';
import { Failure } from '../failure.js';
import { packedSource } from '../packed.js';
import { ROOT } from '../root.js';
import { attempt, run } from '../run.js';
import { hashSources } from './hash.js';
import { layoutSource } from './layout.js';

/** Where `npm run build:core` writes. */
export const COMMITTED = join(ROOT, 'web', 'engine', 'generated');

/** Where `npm test` writes, to compare. */
export const FRESH = join(ROOT, 'build', 'generated');

export const MODULES = ['core', 'lesson', 'compare'];

/** @type {import('../setup/programs.js').Name[]} */
export const CORE_PROGRAMS = ['cmake', 'make', 'emscripten'];

const BUILD = 'build/wasm';

/** @param {string} linkLevel CMake's argument that sets or unsets JUMP_ARC_WASM_LINK_LEVEL */
function compileAt(linkLevel) {
  run('emcmake', ['cmake', ...configuring(BUILD, ['-DCMAKE_C_FLAGS=-O2', linkLevel])], { stdio: 'pipe' });
  return attempt('cmake', building(BUILD), { stdio: 'pipe' });
}

function compile() {
  console.log('Compiling the core with Emscripten. A new Emscripten first builds its C library, once.');
  let { ok, output } = compileAt('-UJUMP_ARC_WASM_LINK_LEVEL');
  if (!ok && output.includes('wasm-opt')) {
    console.log("This Emscripten's wasm-opt fails. Linking at -O1: the same results, from larger files.");
    ({ ok, output } = compileAt('-DJUMP_ARC_WASM_LINK_LEVEL=-O1'));
  }
  if (!ok) throw new Failure(`${output}\nThe core did not compile.`);
}

/** @param {string} name */
const built = (name) => readFileSync(join(ROOT, BUILD, 'c', 'wasm', `${name}.wasm`));

/** @param {string} folder */
export async function generateCore(folder) {
  // Taken first, so that a source saved during the build shows as stale.
  const hash = hashSources();
  compile();
  const files = {
    ...Object.fromEntries(MODULES.map((name) => [`${name}.wasm`, built(name)])),
    'wasm.js': packedSource(built('core')),
    'layout.js': await layoutSource(built('layout')),
    'sources.sha256': `${hash}\n`,
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  console.log(MODULES.map((name) => `${name}.wasm ${built(name).length} bytes`).join(', '));
}
