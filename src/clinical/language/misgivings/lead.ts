import type { Clause } from '../clauses.js';
import { closing } from '../lists.js';
import type { Passage } from '../passage.js';
import type { Span } from '../span.js';

const MOST_CLAUSES_BACK = 6;

/** The words before the span that share its subject: "Tom has a cough and" before "a rash". */
export function leadOf(passage: Passage, span: Span): Span {
  let clause: Clause = passage.clauseOf(span);
  const last = clause.index;
  while (['and', 'or', 'comma'].includes(clause.link) && last - clause.index < MOST_CLAUSES_BACK) {
    const own = { from: clause.from, to: Math.min(clause.to, span.from + 1) };
    const previous = passage.clauses[clause.index - 1];
    const turns = passage.has(['person.self', 'person.selfHas', 'choice.only', 'statement.current'], own);
    if (
      !previous ||
      turns ||
      !closing(passage, clause) ||
      passage.holds(own, 'pronoun') ||
      (clause.link === 'comma' && passage.holds(own, 'linking', 'auxiliary'))
    )
      break;
    clause = previous;
  }
  return { from: clause.from, to: span.from };
}
