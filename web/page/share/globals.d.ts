/** The script of a saved HTML file. tools/build.js writes its text into page.js. */
declare const SAVED_PAGE_SCRIPT: string;

/** What the page uses of gifenc, which has no types of its own. */
declare module 'gifenc' {
  type Palette = number[][];
  interface Frame {
    palette?: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function quantize(rgba: Uint8ClampedArray, most: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function snapColorsToPalette(palette: Palette, known: Palette, threshold: number): void;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, frame: Frame): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
