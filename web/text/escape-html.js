/** @type {Record<string, string>} */
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '{': '&#123;', '}': '&#125;' };

/**
 * Makes text safe in an element or a quoted attribute. Braces are escaped too, because static site
 * generators read them as template code.
 * @param {string} text
 */
export const escapeHtml = (text) => text.replace(/[&<>"{}]/g, (char) => ENTITIES[char]);
