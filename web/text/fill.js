/**
 * Puts values into a text's {blanks}. Blanks inside a value stay as they are.
 * @param {string} text
 * @param {Record<string, unknown>} values
 */
export const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
