// The programs that the commands need beyond Node, and where each comes from.

/**
 * @typedef {object} Program
 * @property {string} title
 * @property {string[]} commands any one of these will do: names on PATH, or whole paths
 * @property {string[]} apt Debian's packages
 * @property {string} [conda] conda-forge's package, where it has one
 * @property {string} [variable] an environment variable that names the program, and is set once it is found
 */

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
    commands: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
    ],
    apt: ['chromium'],
    variable: 'CHROMIUM',
  },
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
