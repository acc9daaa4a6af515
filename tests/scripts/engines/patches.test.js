import { RUNNERS_FROM_DEBIAN, testPatches } from './checks.js';

for (const runner of RUNNERS_FROM_DEBIAN) testPatches(runner);
