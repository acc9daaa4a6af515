// Rebuilds the committed WebAssembly in web/engine/generated. It first gets what that needs.
import { COMMITTED, CORE_PROGRAMS, generateCore } from './core/generate.js';
import { command } from './failure.js';
import { provide } from './setup/provide.js';

await command(async () => {
  await provide(CORE_PROGRAMS);
  await generateCore(COMMITTED);
});
