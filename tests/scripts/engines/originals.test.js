import { RUNNERS_FROM_DEBIAN, testOriginals } from './checks.js';

for (const runner of RUNNERS_FROM_DEBIAN) testOriginals(runner);
