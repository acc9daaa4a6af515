// <jump-arc> with the main figure alone.
import { compare } from '../figures/compare.js';
import { frame } from '../text/languages.js';
import { define } from './define.js';

define({ compare }, frame);
