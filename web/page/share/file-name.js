// Names a figure's files after its settings, so that a before and an after can lie in one folder.

/** The settings take at most this many characters of a name. */
const LONGEST_SETTINGS = 48;

/** A piece of one of these would say nothing in a name. */
const UNREADABLE = ['source', 'sprite', 'given', 'challenges'];

/**
 * A short checksum, by FNV-1a.
 * @param {string} text
 */
function checksumOf(text) {
  let hash = 0x811c9dc5;
  for (const char of text) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** @type {(shared: import('./snippets.js').Shared, ending: string) => string} */
export function fileName({ attributes: { figure, lang, ...settings } }, ending) {
  const entries = Object.entries(settings).sort();
  const whole = entries.flat().join('-');
  const readable = entries
    .filter(([name]) => !UNREADABLE.includes(name))
    .flat()
    .join('-');
  const safe = readable.replace(/[^\w.-]/g, '_').slice(0, LONGEST_SETTINGS);
  // Where characters had to go, the checksum tells the names apart.
  const name = ['jump-arc', figure, safe, safe !== whole && checksumOf(whole), lang !== 'en' && lang];
  return `${name.filter(Boolean).join('-')}.${ending}`;
}
