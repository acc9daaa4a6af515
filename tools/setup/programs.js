// The programs that the commands need beyond Node, and where each comes from.
import { devNull } from 'node:os';
import { attempt } from '../run.js';

/**
 * @typedef {object} Program
 * @property {string} title
 * @property {string[]} commands Its names on PATH, any one of which will do.
 * @property {Record<string, string[]>} [places] Where else it may be, by `process.platform`.
 * @property {(env: NodeJS.ProcessEnv) => boolean} [works] A further test, where being on PATH is not enough.
 * @property {string[]} [apt] Its packages in Debian, if there are any.
 * @property {string} [conda] Its package in conda-forge, if there is one.
 * @property {string} [variable] An environment variable that names the program. It is set once that is found.
 */

/**
 * Debian packages Clang's libFuzzer apart from Clang.
 * @param {NodeJS.ProcessEnv} env
 */
function linksFuzzer(env) {
  const input = 'int LLVMFuzzerTestOneInput(void) { return 0; }';
  return attempt('clang', ['-fsanitize=fuzzer', '-xc', '-', '-o', devNull], { env, input, stdio: 'pipe' }).ok;
}

/** @satisfies {Record<string, Program>} */
export const PROGRAMS = {
  cmake: { title: 'CMake', commands: ['cmake'], apt: ['cmake'], conda: 'cmake' },
  make: { title: 'Make or Ninja', commands: ['make', 'ninja'], apt: ['make'], conda: 'ninja' },
  compiler: {
    title: 'a C compiler',
    commands: ['cc', 'gcc', 'clang', 'cl'],
    apt: ['gcc', 'libc6-dev'],
    conda: 'c-compiler',
  },
  // conda-forge's 4.0.9 comes with a Binaryen too old to optimise what it links.
  emscripten: { title: 'Emscripten', commands: ['emcmake'], apt: ['emscripten'], conda: 'emscripten=3.1.58' },
  chromium: {
    title: 'Chromium or Chrome',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    places: {
      darwin: [
        '/Applications/Chromium.app/Contents/MacOS/Chromium',
        '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      ],
      win32: [
        'C:/Program Files/Google/Chrome/Application/chrome.exe',
        'C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe',
      ],
    },
    apt: ['chromium'],
    variable: 'CHROMIUM',
  },
  koreanFont: {
    title: 'a Korean font',
    commands: ['fc-list'],
    works: (env) => attempt('fc-list', ['--quiet', ':lang=ko'], { env }).ok,
    apt: ['fontconfig', 'fonts-noto-cjk'],
  },
  firefox: { title: 'Firefox', commands: ['firefox-esr', 'firefox'], apt: ['firefox-esr'] },
  geckodriver: { title: 'geckodriver', commands: ['geckodriver'], conda: 'geckodriver' },
  webkit: { title: 'WebKitGTK and its driver', commands: ['WebKitWebDriver'], apt: ['webkit2gtk-driver'] },
  xvfb: { title: 'Xvfb', commands: ['xvfb-run'], apt: ['xvfb', 'xauth'] },
  lua: { title: 'Lua 5.4', commands: ['lua5.4'], apt: ['lua5.4'] },
  mono: { title: "Mono's C# compiler", commands: ['mcs'], apt: ['mono-mcs'] },
  godot: { title: 'Godot 3 without a window', commands: ['godot3-server'], apt: ['godot3-server'] },
  libFuzzer: {
    title: 'Clang with libFuzzer',
    commands: ['clang'],
    works: linksFuzzer,
    apt: ['clang', 'libclang-rt-dev'],
  },
  actionlint: { title: 'actionlint', commands: ['actionlint'], conda: 'actionlint' },
  shellcheck: { title: 'ShellCheck', commands: ['shellcheck'], apt: ['shellcheck'], conda: 'shellcheck' },
  git: { title: 'Git', commands: ['git'], apt: ['git'], conda: 'git' },
  clangFormat: {
    title: 'clang-format',
    commands: ['clang-format'],
    apt: ['clang-format'],
    conda: 'clang-format=14',
  },
  clangTidy: { title: 'clang-tidy', commands: ['clang-tidy'], apt: ['clang-tidy'], conda: 'clang-tools=14' },
};

/** @typedef {keyof typeof PROGRAMS} Name */
