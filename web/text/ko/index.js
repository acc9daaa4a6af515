export { code } from './code.js';
export { frame } from './frame.js';
export { lesson } from './lesson.js';
export { page } from './page.js';
export { problems } from './problems.js';
export { share } from './share.js';
export { workbench } from './workbench.js';
