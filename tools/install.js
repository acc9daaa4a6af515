// Installs the npm packages, if any is missing.
import { command } from './failure.js';
import { providePackages } from './setup/packages.js';

await command(providePackages);
