/**
 * @param {string} text
 * @returns {Promise<boolean>} whether the browser allowed it
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http and some frames have no clipboard object, or refuse it.
    const supply = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', supply);
    const done = document.execCommand('copy');
    document.removeEventListener('copy', supply);
    return done;
  }
}
