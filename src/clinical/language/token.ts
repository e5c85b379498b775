import type { WordClass } from './grammar.js';

export interface Token {
  type: 'word' | 'number' | 'mark';
  /** In lower case and standard spelling. A contraction gives two tokens with the same offsets. */
  word: string;
  /** The word without its inflection. */
  stem: string;
  classes: readonly string[];
  value?: number;
  /** A repair of the spelling that could be wrong. */
  guessed?: boolean;
  start: number;
  end: number;
}

export function isA(token: Token | undefined, ...classes: WordClass[]): boolean {
  if (token === undefined || token.classes.length === 0) return false;
  for (const name of classes) if (token.classes.includes(name)) return true;
  return false;
}
