// The essay page's script. It runs in the head, so that the page first shows in the right language.
import './define-figures.js';
import { start } from '../engine/memory.js';
import { followAddress, followClicks, restoreLanguage } from './address.js';
import { mountCheck } from './check/index.js';
import { essayFigures, connectEssay, watchEssay } from './essay.js';
import { keepInvalidEntries } from './invalid-entries.js';
import './share/index.js';
import { mountWorkbench } from './workbench/index.js';

restoreLanguage();
followClicks();

addEventListener('DOMContentLoaded', async () => {
  restoreLanguage();
  try {
    await start();
  } catch {
    // WebAssembly is blocked. Each figure says so, and the essay can still be read.
    return;
  }
  await Promise.all(essayFigures().map((figure) => figure.ready));
  connectEssay();
  mountCheck();
  mountWorkbench();
  followAddress();
  keepInvalidEntries(essayFigures());
  watchEssay();
});
