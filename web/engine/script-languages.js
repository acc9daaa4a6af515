// The programming languages that the script reader knows, and what else people and files call them.

/** The reader's name for each language, with its other names and its files' extensions. */
const ALIASES = {
  c: [],
  cpp: ['c++', 'cc', 'cxx', 'hpp', 'hh', 'hxx'],
  csharp: ['c#', 'cs', 'c-sharp'],
  gdscript: ['gd'],
  gml: ['gamemaker'],
  java: [],
  javascript: ['js', 'mjs', 'cjs', 'jsx', 'typescript', 'ts', 'mts', 'cts', 'tsx'],
  lua: ['p8', 'pico-8', 'pico8'],
  python: ['py', 'pyw', 'python3'],
};

export const SCRIPT_LANGUAGES = Object.keys(ALIASES);

/**
 * The reader's name for a language, if it knows it.
 * @param {string} name any of its names or extensions, in any case
 */
export function scriptLanguageOf(name) {
  const wanted = name.trim().toLowerCase();
  return Object.entries(ALIASES).find((names) => names.flat().includes(wanted))?.[0];
}
