import { remarksOn } from '../lists.js';
import type { Scene } from '../scene.js';
import { cover, within, type Span } from '../span.js';

/** The strength and frequency said with a medicine. `all` are the message's medicines, which bound it. */
export function doseOf({ passage }: Scene, substance: Span, all: Span[]): Span | undefined {
  const clause = passage.clauseOf(substance);
  const isFirst = within(clause, all)[0]?.from === substance.from;
  const rest = remarksOn(passage, substance, 2);
  const end = Math.min(rest.to, all.find(({ from }) => from >= substance.to)?.from ?? rest.to);
  const next = all.find(({ from }) => from === end);
  const limit = next && passage.clauseOf(next) !== clause ? passage.clauseOf(next).from : end;
  const cues: Span[] = passage.cues('dose', {
    from: isFirst ? clause.from : substance.to,
    to: Math.max(limit, clause.to <= end ? clause.to : end),
  });
  const strength = { from: substance.to, to: substance.to + 1 };
  if (passage.tokens[strength.from]?.value !== undefined && !passage.has('time', strength)) cues.push(strength);
  const [first, ...others] = cues;
  return first && cover(first, ...others);
}
