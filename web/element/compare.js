// The entry point of jump-arc-compare.js: <jump-arc> with the main figure alone.
import { compare } from '../figures/compare.js';
import * as text from '../text/languages.js';
import { define } from './define.js';

define({ compare }, [text.element]);
