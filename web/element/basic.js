// The entry point of jump-arc-basic.js: <jump-arc> with the figures that run no script.
import { basicFigures } from '../figures/basic.js';
import * as text from '../text/languages.js';
import { define } from './define.js';

define(basicFigures, [text.element, text.figures]);
