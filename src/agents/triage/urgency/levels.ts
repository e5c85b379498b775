/** The most urgent first. */
export const URGENCIES = ['emergency', 'soon', 'routine', 'self-care'] as const;
export type Urgency = (typeof URGENCIES)[number];

export const isMoreUrgent = (a: Urgency, b: Urgency): boolean => URGENCIES.indexOf(a) < URGENCIES.indexOf(b);
