// The test suites, in the order they run: what each needs, builds and runs.
import { building, configuring } from '../cmake.js';
import { CORE_PROGRAMS, FRESH, generateCore } from '../core/generate.js';
import { run } from '../run.js';
import { runNodeTests } from './node.js';

/** @typedef {import('../setup/programs.js').Name[]} Programs */

/**
 * @typedef {object} Suite
 * @property {Programs} [programs] The programs to install for it.
 * @property {boolean} [extra] Whether it runs only when it is named, because few machines have its programs.
 * @property {(() => unknown)[]} steps
 */

/** @type {Programs} */
const NATIVE_PROGRAMS = ['cmake', 'make', 'compiler'];

/** @type {(...args: Parameters<typeof runNodeTests>) => () => void} */
const nodeTests = (folder, options) => () => runNodeTests(folder, options);

/** A browser takes several cores by itself, and so does a test file that runs several games at once. */
const oneAtATime = true;

/**
 * macOS and Windows come with a Korean font.
 * @type {Programs}
 */
const FONTS = process.platform === 'linux' ? ['koreanFont'] : [];

/** @type {(folder: string, ...settings: string[]) => () => void} */
function cTests(folder, ...settings) {
  return () => {
    run('cmake', configuring(folder, settings), { stdio: 'pipe' });
    run('cmake', building(folder), { stdio: 'pipe' });
    run('ctest', ['--test-dir', folder, '--output-on-failure', '--no-tests=error']);
  };
}

const buildPage = () => run(process.execPath, ['tools/build.js']);

/** @type {Record<string, Suite>} */
export const SUITES = {
  core: { steps: [nodeTests('tests/core')] },
  web: { steps: [nodeTests('tests/web')] },
  committed: { steps: [nodeTests('tests/tools/committed')] },
  rebuilt: { programs: CORE_PROGRAMS, steps: [() => generateCore(FRESH), nodeTests('tests/tools/rebuilt')] },
  c: { programs: NATIVE_PROGRAMS, steps: [cTests('build/native'), nodeTests('tests/c')] },
  sanitizers: { programs: NATIVE_PROGRAMS, steps: [cTests('build/sanitize', '-DJUMP_ARC_SANITIZE=ON')] },
  tools: { programs: ['git'], steps: [nodeTests('tests/tools/commands')] },
  browser: {
    programs: ['chromium', ...FONTS],
    steps: [buildPage, nodeTests('tests/browser', { oneAtATime })],
  },
  released: {
    programs: [...NATIVE_PROGRAMS, 'chromium'],
    steps: [buildPage, nodeTests('tests/released', { oneAtATime })],
  },
  package: { programs: ['git', 'chromium'], steps: [nodeTests('tests/package', { oneAtATime })] },
  exports: {
    extra: true,
    programs: ['compiler', 'lua', 'mono', 'godot'],
    steps: [nodeTests('tests/exports')],
  },
  scripts: {
    extra: true,
    programs: ['compiler', 'cppCompiler', 'mono', 'godot', 'love', 'pygame'],
    steps: [nodeTests('tests/scripts/engines', { oneAtATime })],
  },
  godot4: { extra: true, programs: ['godot4'], steps: [nodeTests('tests/scripts/godot4')] },
  engines: {
    extra: true,
    programs: ['firefox', 'geckodriver', 'webkit', 'xvfb', ...FONTS],
    steps: [buildPage, nodeTests('tests/engines', { oneAtATime, under: ['xvfb-run', '--auto-servernum'] })],
  },
  fuzz: {
    extra: true,
    programs: ['cmake', 'make', 'libFuzzer'],
    steps: [cTests('build/fuzz', '-DJUMP_ARC_FUZZ=ON', '-DCMAKE_C_COMPILER=clang')],
  },
};
