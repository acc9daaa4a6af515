import { scriptCases } from '../../scripts/cases.js';

/** The first batch of sample scripts, without the one that cannot be read. */
export const FIRST = scriptCases().filter(({ batch, unreadable }) => batch === 'first' && !unreadable);

export const sample = (file) => FIRST.find((entry) => entry.file === file);

/** Velocity first, from 4 under gravity 10. It peaks at 4² / (2 × 10) − 4 × dt / 2, where 0.4 s is whole frames. */
export const LESSON = `if (pressed && grounded) velocity = 4;
velocity -= 10 * dt;
position += velocity * dt;
`;

export const lessonApex = (fps) => 0.8 - 2 / fps;
