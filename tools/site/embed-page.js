// dist/embed.html: one figure, for a frame.
import { BACKDROP } from '../../web/page/share/backdrop.js';
import { escapeHtml } from '../../web/text/escape-html.js';
import { LANGUAGES } from '../../web/text/language-tag.js';
import { share } from '../../web/text/languages.js';
import { minifyCss } from './bundle.js';

const STYLES = `${BACKDROP}
h1 { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%) }
noscript p { margin: 14px }
#notice:has(p) {
  position: fixed; inset: auto 8px 8px; display: flex; align-items: center; justify-content: space-between;
  gap: 12px; max-width: 680px; margin: 0 auto; padding: 6px 12px; border: 2px solid; border-radius: 10px;
  background: Canvas; word-break: keep-all; overflow-wrap: anywhere;
}
#notice p { margin: 0 }
#notice button { flex: none; min-height: 28px; font: inherit }`;

export function embedPage() {
  const withoutScripts = LANGUAGES.map(
    (code) => `<p lang="${code}">${escapeHtml(share[code].needsScripts)}</p>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Jump Arc</title>
<link rel="icon" href="data:,">
<style>${minifyCss(STYLES)}</style>
<script defer src="embed.js"></script>
</head>
<body>
<main>
<h1>Jump Arc</h1>
<div id="notice" role="alert"></div>
<noscript>${withoutScripts.join('')}</noscript>
</main>
</body>
</html>
`;
}
