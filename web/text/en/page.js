// The words around the essay.
export const page = {
  name: 'English',
  title: 'Jump Arc: why a game’s jump misses its parabola',
  description:
    'An interactive essay on the two lines that make a game jump, what they get wrong, and how to fix it.',
  contents: 'Contents',
  /** Each part of the essay, by its first section. */
  parts: { compare: 'Why it misses', design: 'Make it feel good', check: 'Check my code' },
  previewAlt:
    'Three characters make the same jump at 30, 60 and 144 fps. One flies too high, and one falls in a pit.',
  close: 'Close',
  ignored: 'These parts of the link could not be used, and were ignored: {list}.',
  linkTooLong: 'The link is longer than {LONGEST_LINK} characters. The rest was ignored.',
  stateTooLong:
    'These settings need more than {LONGEST_LINK} characters, so the address no longer holds them.',
  notLoaded: 'The rest of this page could not be loaded. Check your connection, and reload it.',
  needsScripts: 'This part needs JavaScript and WebAssembly.',
};
