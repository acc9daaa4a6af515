// The style of a page that holds one figure and nothing else.
import { FONT, PALETTES } from '../../drawing/palette.js';

/** @param {'light' | 'dark'} theme */
const colours = (theme) =>
  `{color-scheme:${theme};background:${PALETTES[theme].paper};color:${PALETTES[theme].ink}}`;

/** It paints its own background, because some hosts put black behind a frame. */
export const BACKDROP = [
  `html${colours('light')}`,
  `@media screen{html:has([theme=dark i])${colours('dark')}}`,
  `@media screen and (prefers-color-scheme:dark){html:not(:has([theme=light i]))${colours('dark')}}`,
  `body{max-width:1012px;margin:0 auto;font:14px/1.4 ${FONT}}`,
].join('\n');
