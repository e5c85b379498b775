// Pairs labelled concepts with extracted ones by their spelling, as the MedPAO paper does.
import type { Pair } from '../scores/classes.js';
import { similarity, wordsOf } from '../scores/words.js';

export interface Extracted {
  /** How it is shown. */
  label: string;
  /** The agent's wording of it, and the report's. */
  wordings: string[];
}

const DENIALS = new Set(['no', 'not', 'without', 'absent', 'absence', 'negative']);
const HEDGES = new Set(['possible', 'possibly', 'probable', 'likely', 'questionable', 'suspected']);
const SIDES = new Set(['left', 'right', 'bilateral']);
const FILLERS = new Set(['a', 'an', 'the', 'is', 'are', 'of', 'in', 'at', 'on', 'for', 'and', 'or']);

/** "No pleural effusion" is spelt 84% like "pleural effusion", so what changes the meaning must agree outright. */
function readPhrase(text: string): { words: string[]; stance: string } {
  const words = wordsOf(text).filter((word) => !FILLERS.has(word));
  const has = (set: Set<string>): boolean => words.some((word) => set.has(word));
  const sides = [...SIDES].filter((side) => words.includes(side));
  return {
    words: words.map((word) => (DENIALS.has(word) ? 'no' : HEDGES.has(word) ? 'possible' : word)),
    stance: [has(DENIALS), has(HEDGES), ...sides].join(),
  };
}

function likeness(expected: string, { wordings }: Extracted): number {
  const own = readPhrase(expected);
  const alike = wordings.map(readPhrase).filter(({ stance }) => stance === own.stance);
  return Math.max(0, ...alike.map(({ words }) => similarity(own.words, words)));
}

/** One to one, the most alike first. A matched concept takes its label's words, and so its class. */
export function pairConcepts(expected: string[], extracted: Extracted[], threshold: number): Pair[] {
  const candidates = expected
    .flatMap((text, at) => extracted.map((found) => ({ at, found, score: likeness(text, found) })))
    .filter(({ score }) => Math.round(score * 1000) >= threshold * 10)
    .sort((a, b) => b.score - a.score);
  const [matched, taken] = [new Set<number>(), new Set<Extracted>()];
  for (const { at, found } of candidates) {
    if (matched.has(at) || taken.has(found)) continue;
    matched.add(at);
    taken.add(found);
  }
  return [
    ...expected.map((text, at) => ({
      expected: text.toLowerCase(),
      given: matched.has(at) ? text.toLowerCase() : undefined,
    })),
    ...extracted.filter((found) => !taken.has(found)).map(({ label }) => ({ given: label.toLowerCase() })),
  ];
}
