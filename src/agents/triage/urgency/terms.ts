// Names for conditions that several rules share.
import { z } from 'zod';
import { readContent } from '../../../core/content.js';
import { CONDITION, type Condition, ID } from '../red-flags/index.js';

export type Terms = Map<string, Condition>;

/** The condition with every term in it replaced by what it stands for. */
export function spellOut(condition: Condition, terms: Terms): Condition {
  if (typeof condition === 'string') return terms.get(condition) ?? condition;
  if (Array.isArray(condition)) return condition.map((each) => spellOut(each, terms));
  if ('any' in condition) return { ...condition, any: condition.any.map((each) => spellOut(each, terms)) };
  return 'not' in condition ? { not: spellOut(condition.not, terms) } : condition;
}

export function loadTerms(path: string): Terms {
  const terms: Terms = new Map();
  for (const [id, condition] of Object.entries(readContent(path, z.record(ID, CONDITION)))) {
    terms.set(id, spellOut(condition, terms));
  }
  return terms;
}
