export { code } from './code.js';
export { element } from './element.js';
export { figures } from './figures.js';
export { page } from './page.js';
export { problems } from './problems.js';
export { share } from './share.js';
export { typing } from './typing.js';
export { workbench } from './workbench.js';
