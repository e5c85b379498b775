// Adds signs up to red flags.
import { type Condition, type Guidance, signsMeasured } from './guidance.js';
import type { Person, RedFlag, Sign } from './red-flag.js';

/** The signs that make a condition hold, or nothing where it does not. */
function groundsOf(condition: Condition, present: Set<string>, person: Person): string[] | undefined {
  if (typeof condition === 'string') return present.has(condition) ? [condition] : undefined;
  if (Array.isArray(condition)) return groundsOf({ any: condition, atLeast: condition.length }, present, person);
  if ('not' in condition) return groundsOf(condition.not, present, person) ? undefined : [];
  // Only a record of the opposite sex rules a condition out.
  if ('sex' in condition) return person.sex === (condition.sex === 'female' ? 'male' : 'female') ? undefined : [];
  const met = condition.any.map((each) => groundsOf(each, present, person)).filter((grounds) => grounds !== undefined);
  return met.length >= (condition.atLeast ?? 1) ? met.flat() : undefined;
}

export function raise(guidance: Guidance, signs: Sign[], person: Person): RedFlag[] {
  const ages = person.ageInDays === undefined ? [] : signsMeasured(guidance, 'age-days', person.ageInDays);
  const present = new Set([...ages, ...signs.map(({ id }) => id)]);
  return guidance.rules.flatMap(({ id, label, advice, when }) => {
    const grounds = groundsOf({ any: when }, present, person);
    const latest = grounds && signs.findLast((sign) => grounds.includes(sign.id));
    return latest ? [{ id, label, advice, quote: latest.quote }] : [];
  });
}
