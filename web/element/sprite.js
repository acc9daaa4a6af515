// Loads the image that a writer gives for the character.

/** @type {(address: string, crossOrigin: string | null) => Promise<HTMLImageElement>} */
const load = (address, crossOrigin) =>
  new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { crossOrigin, onload: () => resolve(image), onerror: reject });
    image.src = address;
  });

export class Sprite {
  /**
   * The image, once it has loaded.
   * @type {HTMLImageElement | undefined}
   */
  image;

  /**
   * Why it has not loaded. A reader is not told, because the usual character stands in for it.
   * @type {(import('../engine/problem.js').Problem & { isSilent: true })[]}
   */
  problems = [];

  /** @param {string} address */
  constructor(address) {
    this.address = address;
    /**
     * Resolves when the image has loaded, or has failed to. Another site's image can be saved with the picture
     * only if that site allows it. If it does not, the image can still be shown.
     */
    this.settled = load(address, 'anonymous')
      .catch(() => load(address, null))
      .then(
        (image) => void (this.image = image),
        () => void this.problems.push({ code: 'notImage', option: 'sprite', value: address, isSilent: true }),
      );
  }
}
