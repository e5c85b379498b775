import type { Urgency } from './urgency/index.js';

/** The most urgent first. */
export const URGENCIES = ['emergency', 'soon', 'routine', 'self-care'] as const satisfies Urgency[];

export const isMoreUrgent = (a: Urgency, b: Urgency): boolean => URGENCIES.indexOf(a) < URGENCIES.indexOf(b);
