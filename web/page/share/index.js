// Gives every figure of the essay its Embed button.
import { share } from '../../text/languages.js';
import { essayFigures } from '../essay.js';
import { language, onLanguage } from '../language.js';
import { openDialog } from './dialog.js';

addEventListener('DOMContentLoaded', () => {
  for (const figure of essayFigures()) {
    // The slot is there only once the figure has loaded.
    const button = Object.assign(document.createElement('button'), { slot: 'actions', name: 'embed' });
    const label = () => (button.textContent = share[language()].embed);
    label();
    onLanguage(label);
    button.setAttribute('aria-haspopup', 'dialog');
    button.addEventListener('click', () => openDialog(figure));
    figure.append(button);
  }
});
