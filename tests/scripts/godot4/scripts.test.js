// Debian 12 has no Godot 4, so its tests are a suite of their own.
import { testOriginals, testPatches } from '../engines/checks.js';

testOriginals('godot4');
testPatches('godot4');
