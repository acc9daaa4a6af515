// A figure as a PNG or an animated GIF, for hosts that run no scripts.
import { playDemo, stageOf } from './demo.js';
import { encodeGif } from './gif.js';
import { labelOf, Studio } from './studio.js';

/** @typedef {import('./gif.js').Frame} Frame */
/** @typedef {{ blob: Blob, description: string, swept?: string }} Image `swept` names the slider that a GIF moves */

/** Pixels for each CSS pixel. */
const RATIO = { png: 2, gif: 1.5 };
/** In ms: a frame of a timeline, a stop of a slider, and the rest before the loop starts again. */
const [TICK, STOP, REST] = [40, 160, 1200];
const MOST_TICKS = 80;
const MOST_STOPS = 16;

/** The timeline, at the speed at which the figure plays it. @type {(studio: Studio) => Frame[]} */
function timeline(studio) {
  const length = studio.figure.duration * 1000;
  // A GIF counts in hundredths of a second.
  const delay = Math.max(TICK, 10 * Math.ceil(length / MOST_TICKS / 10));
  const ticks = Math.ceil(length / delay);
  return Array.from({ length: ticks + 1 }, (_, i) => ({
    draw: () => studio.shoot(RATIO.gif, i / ticks),
    delay: i < ticks ? delay : REST,
  }));
}

/**
 * The figure as it is set, then a slider's way from one end to the other.
 * @type {(studio: Studio, slider?: HTMLInputElement) => Frame[]}
 */
function sweep(studio, slider) {
  const first = studio.shoot(RATIO.gif);
  const still = { draw: () => first, delay: REST };
  if (!slider) return [still];
  const [min, max] = [+slider.min, +slider.max];
  const stops = Math.min(MOST_STOPS, Math.round((max - min) / +slider.step) || MOST_STOPS);
  const slideTo = (/** @type {number} */ share) => {
    slider.valueAsNumber = min + share * (max - min);
    slider.dispatchEvent(new Event('input'));
    return studio.shoot(RATIO.gif);
  };
  const delay = (STOP * MOST_STOPS) / stops;
  return [still, ...Array.from({ length: stops + 1 }, (_, i) => ({ draw: () => slideTo(i / stops), delay }))];
}

/** A jump in the playable figure. @type {(studio: Studio, signal: AbortSignal) => Promise<Frame[]>} */
async function recording(studio, signal) {
  /** @type {Frame[]} */
  const frames = [];
  let filmed = 0;
  await playDemo(studio, signal, (time) => {
    const delay = 10 * Math.floor((time - filmed) / 10);
    if (delay < TICK) return;
    const picture = studio.shoot(RATIO.gif);
    frames.push({ draw: () => picture, delay });
    filmed += delay;
  });
  return [...frames, { draw: () => studio.shoot(RATIO.gif), delay: REST }];
}

/** @type {(studio: Studio, signal: AbortSignal) => Promise<Image>} */
async function png(studio, signal) {
  if (stageOf(studio)) await playDemo(studio, signal);
  const blob = await new Promise((resolve) => studio.shoot(RATIO.png).canvas.toBlob(resolve));
  if (!blob) throw new Error('canvas.toBlob');
  return { blob, description: studio.figure.description };
}

/** @type {(studio: Studio, signal: AbortSignal) => Promise<Image>} */
async function gif(studio, signal) {
  const recorded = stageOf(studio) && (await recording(studio, signal));
  // Before a sweep changes the numbers in it.
  const { description, duration } = studio.figure;
  const slider = recorded || duration ? undefined : studio.sliders.at(0);
  const frames = recorded || (duration ? timeline(studio) : sweep(studio, slider));
  return { blob: await encodeGif(frames, signal), description, swept: slider && labelOf(slider) };
}

/**
 * @param {'png' | 'gif'} format
 * @param {import('./snippets.js').Shared} shared
 * @param {AbortSignal} signal
 */
export async function makeImage(format, shared, signal) {
  const studio = new Studio(shared);
  try {
    await studio.figure.ready;
    return await { png, gif }[format](studio, signal);
  } finally {
    studio.close();
  }
}
