import type { Term, TermKind } from '../schemas.js';
import { type Entry, loadVocabulary } from './index.js';

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** Lower is better: a whole code or wording, then the start of one, then words that start as the typed ones do. */
function rank({ name, phrases, term }: Entry, typed: string[]): number {
  const whole = typed.join(' ');
  const wordings = [name, ...phrases, ...term.codes.slice(-1).map(({ display }) => display)].map(wordsOf);
  const texts = wordings.map((words) => words.join(' '));
  if (texts[0] === whole) return 0;
  if (term.codes.some(({ code }) => code.toLowerCase() === whole)) return term.codes.length > 2 ? 2 : 1;
  if (texts[0]?.startsWith(whole)) return 2;
  if (texts.includes(whole)) return 1;
  const holdsAll = (words: string[]): boolean => typed.every((start) => words.some((word) => word.startsWith(start)));
  return wordings.some(holdsAll) ? 3 : Infinity;
}

/** The findings, sites and modifiers that fit typed words or a code, best first. */
export function searchTerms(text: string, options: { kinds?: readonly TermKind[]; limit?: number } = {}): Term[] {
  const { kinds, limit = 20 } = options;
  const typed = wordsOf(text);
  if (typed.length === 0) return [];
  return loadVocabulary()
    .entries.filter(({ kind, composesOnly }) => !composesOnly && (!kinds || kinds.includes(kind)))
    .map((entry) => ({ term: entry.term, score: rank(entry, typed) }))
    .filter(({ score }) => score < Infinity)
    .sort((a, b) => a.score - b.score || a.term.name.length - b.term.name.length)
    .slice(0, limit)
    .map(({ term }) => term);
}
