// Loads a script that stands beside the page. A page on file:// can neither fetch a file nor import a module, but
// it can load a script.

/**
 * @param {string} src
 * @param {object} [properties] for the script to find on `document.currentScript`
 * @returns {Promise<HTMLScriptElement>} rejected with an error that names the file
 */
export const loadScript = (src, properties) =>
  new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src }, properties);
    script.onload = () => resolve(script);
    script.onerror = () => reject(new Error(src));
    document.head.append(script);
  });

/**
 * The text that a script carries, which tools/build.js has written for that.
 * @param {string} src
 * @returns {Promise<string>}
 */
export const loadText = async (src) => Reflect.get(await loadScript(src), 'carried');
