// <jump-arc> with every figure: what `import 'jump-arc/element'` gives.
import { figures } from '../figures/index.js';
import { frame, lesson } from '../text/languages.js';
import { define } from './define.js';

export { JumpArcElement } from './jump-arc.js';

define(figures, frame, lesson);
