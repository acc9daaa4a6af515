// Writes dist/, or the folder that is named.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { command } from './failure.js';
import { ROOT } from './root.js';
import { bundle } from './site/bundle.js';
import { embedPage } from './site/embed-page.js';
import { indexPage } from './site/index-page.js';
import { manifest } from './site/manifest.js';

const GIFENC = '/*! Holds gifenc (c) 2017 Matt DesLauriers: MIT. */\n';

await command(async () => {
  const folder = process.argv[2] ?? join(ROOT, 'dist');
  const scripts = {
    'jump-arc.js': await bundle('element/index.js', 'figures'),
    'jump-arc-compare.js': await bundle('element/compare.js', 'compare'),
  };
  // The page hands these scripts out, also from file://, where it cannot fetch them.
  const handedOut = { ...scripts, 'saved-page.js': await bundle('page/frame/saved-page.js', 'core') };
  const files = {
    ...scripts,
    'page.js': GIFENC + (await bundle('page/index.js', 'core', { SCRIPTS: JSON.stringify(handedOut) })),
    'index.html': await indexPage(),
    'embed.js': await bundle('page/embed.js', 'figures'),
    'embed.html': embedPage(),
    'custom-elements.json': manifest(),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
});
