// Encodes pictures as the frames of a GIF that loops.
import { applyPalette, GIFEncoder, quantize, snapColorsToPalette } from 'gifenc';

/** @typedef {{ draw: () => CanvasRenderingContext2D, delay: number }} Frame `delay` is in ms */

/** GIF's disposal method that leaves a frame standing under the next. */
const KEEP = 1;

/** @param {CanvasRenderingContext2D} context */
const pixelsOf = (context) => context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/**
 * Makes one palette for all frames, so that nothing flickers.
 * @param {Frame[]} frames
 */
function paletteOf(frames) {
  const samples = [0, Math.floor(frames.length / 2), frames.length - 1].map(
    (i) => pixelsOf(frames[i].draw()).data,
  );
  const all = new Uint8ClampedArray(samples.length * samples[0].length);
  samples.forEach((sample, i) => all.set(sample, i * sample.length));
  const palette = quantize(all, 255);
  // The first pixel is background. Its colour is kept exact, so that it matches the host page's.
  snapColorsToPalette(palette, [[...all.subarray(0, 3)]], 16);
  return palette;
}

/**
 * @param {Frame[]} frames all of one size
 * @param {AbortSignal} signal
 */
export async function encodeGif(frames, signal) {
  const gif = GIFEncoder();
  const palette = paletteOf(frames);
  const clear = palette.length;
  /** @type {Uint8Array | undefined} */
  let before;
  for (const { draw, delay } of frames) {
    // This keeps the page responsive between frames.
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    const { data, width, height } = pixelsOf(draw());
    const now = applyPalette(data, palette);
    // What has not changed is left transparent, which compresses to almost nothing.
    const changes = now.slice();
    for (let i = 0; before && i < now.length; i++) if (now[i] === before[i]) changes[i] = clear;
    gif.writeFrame(changes, width, height, {
      palette: before ? undefined : [...palette, [0, 0, 0]],
      transparent: before !== undefined,
      transparentIndex: clear,
      dispose: KEEP,
      delay,
    });
    before = now;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
