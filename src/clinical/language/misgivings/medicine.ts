// Signs that a medicine is not being taken.
import type { CueName } from '../grammar.js';
import { governor, remarksOn } from '../lists.js';
import type { Claim, Scene } from '../scene.js';
import { after, before, positions } from '../span.js';

/** A medicine told of with a past verb or a negative that says neither that it is taken nor that it was stopped. */
export function hasUnknownFate({ passage }: Scene, item: Claim): boolean {
  if (item.fact.kind !== 'medication') return false;
  const clause = passage.clauseOf(item);
  const remarks = remarksOn(passage, item);
  if (passage.has(['use.resumed', 'misgiving.returned'], remarks)) return false;
  if (passage.has('misgiving.dropped', { from: Math.max(clause.from, item.from - 4), to: clause.to })) return true;
  if (
    passage.has('misgiving.succeeded', after(item, clause.sentence)) &&
    !passage.has(['use.take', 'use.stop'], before(item, clause))
  )
    return true;
  if (passage.has('misgiving.neglected', remarks)) return true;
  const aside = passage.cue(['statement.purpose', 'scope.trigger', 'tense.subordinate'], after(item, clause));
  const core = { from: clause.from, to: aside?.from ?? clause.to };
  const known: CueName[] = ['use', 'dose', 'course', 'statement', 'reply', 'correction', 'time', 'misgiving.adjusted'];
  const isTaken = governor(passage, item, ['use.take', 'use.resumed'])?.items.length === 1;
  const hasVerb = passage.unexplained(core, ...known).some((at) => passage.is(at, 'preterite'));
  const isAdjusted = passage.has('misgiving.adjusted', core);
  if (hasVerb && !isTaken && !isAdjusted) return true;
  // "I did take X" and "they had me on X", unlike "I was put on X".
  const isPastUse = passage
    .cues('tense.had', before(item, clause))
    .some((verb) => passage.is(verb.from, 'auxiliary') && !passage.is(verb.to, 'preterite'));
  const isRecent = passage.has(
    ['time.point', 'misgiving.lasting', 'statement.current', 'tense.ongoing', 'dose'],
    clause,
  );
  if (isPastUse && !isRecent && !passage.has('use.stop', clause)) return true;
  const predicate = after(item, core);
  const isSubject = passage.is(item.to, 'auxiliary') && item.to < core.to;
  if (
    isSubject &&
    !isAdjusted &&
    passage
      .unexplained(predicate, ...known, 'route', 'state', 'timing', 'misgiving.persists')
      .some((at) => !passage.is(at, 'number'))
  )
    return true;
  return passage
    .clausesIn(remarks)
    .filter((next) => next.index > clause.index && next.sentence === clause.sentence)
    .some(
      (next) =>
        passage.has('scope.negation', next) &&
        positions(next).some((at) => passage.is(at, 'not')) &&
        !passage.has(['misgiving.persists', 'dose', 'course', 'timing', 'reply.unsure', 'choice', 'empty'], next),
    );
}

/** "X made me cough" may tell why X was stopped, and so may be over for both. */
export function isOldSideEffect({ passage, context }: Scene, item: Claim, all: Claim[]): boolean {
  const clause = passage.clauseOf(item);
  const cause = passage.cue('use.causes', clause);
  if (!cause || item.fact.kind === 'allergy') return false;
  const isInUse = context.expects === 'medication' || passage.holds(before(cause, clause), 'definite', 'possessive');
  if (isInUse && !passage.is(cause.from, 'preterite')) return false;
  if (passage.is(cause.from - 1, 'auxiliary') || passage.has('use.take', before(cause, clause))) return false;
  return all.some(({ fact, to }) => fact.kind === 'medication' && to > clause.from && to <= cause.from);
}
