// Defines <jump-arc> for the essay, where every figure waits for the script reader. The link is restored once all
// have started, which would undo what a reader had changed in a figure that started sooner.
import { define } from '../element/define.js';
import { startReader } from '../engine/script-memory.js';
import { figures } from '../figures/index.js';
import * as text from '../text/languages.js';

const waiting = Object.entries(figures).map(([name, figure]) => [name, { ...figure, start: startReader }]);

define(Object.fromEntries(waiting), [text.element, text.figures, text.scripted]);
