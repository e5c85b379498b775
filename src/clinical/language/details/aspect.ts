import type { Detail } from '../reading.js';
import type { Span } from '../span.js';

type Without<Type, Key extends PropertyKey> = Type extends unknown ? Omit<Type, Key> : never;

/** A detail that has been found, before it is known which symptom it describes. */
export type Found = Without<Detail, 'quote' | 'start' | 'end' | 'about'> & Span & { about?: string[] };

/** A score says more than a grade, and a length of time more than a manner. */
export function isMeasured(found: Found): boolean {
  return 'score' in found || 'duration' in found;
}
