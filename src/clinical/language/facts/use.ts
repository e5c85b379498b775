import type { Sense } from '../language.js';
import { governor, remarksOn } from '../lists.js';
import type { Cue } from '../passage.js';
import type { Scene } from '../scene.js';
import { after, before, between, type Span } from '../span.js';

/** A medicine, a food or a material, by a name that the terminology may or may not know. */
export interface Substance extends Span {
  sense?: Sense;
  guessed: boolean;
}

type Use = 'allergy' | 'taken' | 'stopped' | 'denied' | 'notAllergic';

/** The verb that says what is done with the substance. A stop does not carry over a bare comma. */
function leadingCue({ passage, context }: Scene, substance: Span): Cue | undefined {
  const government = governor(passage, substance, [
    'use.take',
    'use.resumed',
    'use.stop',
    'use.wish',
    'use.allergic',
    'use.tolerated',
  ]);
  if (!government) return undefined;
  const { cue, items, closedBy } = government;
  const own = passage.clauseOf(substance);
  const lead = items.length > 1 ? before(substance, own) : between(cue, substance);
  if (passage.unexplained(lead, 'dose', 'time').length > 2 || (items.length > 1 && passage.has('choice.only', lead)))
    return undefined;
  // "Switched from A to B" stops the first and starts the second.
  const isSuccessor =
    passage.holdsPhrase(lead) && passage.has('use.onto', { from: substance.from - 1, to: substance.from });
  if (cue.name === 'stop' && isSuccessor) return { ...cue, name: 'take' };
  if (items.length === 1 || cue.name === 'take') return cue;
  const isInterrupted =
    passage.has(['time', 'tense.past'], between(cue, substance)) || passage.has(['dose', 'statement.current'], own);
  return isInterrupted || (!closedBy && context.expects === 'medication' && cue.name !== 'allergic') ? undefined : cue;
}

/** What follows the substance, or the list that it is in, up to the next thing named. */
export function remarks({ passage }: Scene, substance: Span, all: Substance[]): Span {
  let last = substance;
  for (const next of all.filter(({ from }) => from >= substance.to).slice(0, 4)) {
    const gap = between(last, next);
    const clause = passage.clauseOf(next);
    const isPair = ['and', 'or'].includes(clause.link) && passage.holdsOnly(gap, 'conjunction');
    if (!isPair || passage.has('use.take', before(substance, passage.clauseOf(substance)))) break;
    last = next;
  }
  const rest = remarksOn(passage, last);
  return { from: rest.from, to: Math.min(rest.to, all.find(({ from }) => from >= last.to)?.from ?? rest.to) };
}

function isAllergy(scene: Scene, substance: Span, rest: Span): boolean {
  const { passage, context } = scene;
  const clause = passage.clauseOf(substance);
  const cue = passage.cue(['use.allergicAfter', 'use.allergic'], rest);
  const isOwn =
    cue &&
    !passage.has('statement.purpose', before(cue, rest)) &&
    passage.content(after(cue, passage.clauseOf(cue))).length === 0;
  if (isOwn && (cue.from === substance.to || passage.content(between(substance, cue)).length === 0)) return true;
  const next = passage.clauses[clause.index + 1];
  const reacts =
    next && next.link !== 'sentence' && passage.has('reaction.begins', next) && passage.has('reaction.typical', next);
  if (reacts && passage.has(['scope.trigger', 'use.causes'], before(substance, clause))) return true;
  const cause = passage.cue('use.causes', after(substance, clause));
  return (
    cause !== undefined && context.expects !== 'complaint' && passage.has('reaction.typical', after(substance, clause))
  );
}

/** "Haven't stopped X" and "stopped all but X" both leave X in use. */
function isReversed(scene: Scene, verb: Cue, substance: Span): boolean {
  const { passage } = scene;
  const isNegated = scene.scopeOf(verb).negated || passage.is(verb.from - 1, 'not');
  const gap = between(verb, substance);
  if (passage.has('choice.except', gap)) return verb.name === 'stop' && !isNegated;
  return isNegated || (passage.has('scope.negation', gap) && scene.scopeOf(substance).negated);
}

/** What the patient does with it, if anything. */
export function useOf(scene: Scene, substance: Substance, all: Substance[]): Use | undefined {
  const { passage, context } = scene;
  const scope = scene.scopeOf(substance);
  const lead = leadingCue(scene, substance);
  const rest = remarks(scene, substance, all);
  // An allergy is never dropped for being put as an order. It is confirmed instead.
  if (scope.other || (scope.instruction && lead?.name !== 'allergic') || lead?.name === 'wish') return undefined;
  const isDenied = lead ? isReversed(scene, lead, substance) : scope.negated;
  const isTolerated =
    lead?.name === 'tolerated' ||
    passage
      .cues('use.tolerated', rest)
      .some((cue) => !passage.holds(passage.clauseOf(cue), 'pronoun') || passage.clauseOf(cue).from <= substance.from);
  if (isTolerated) return undefined;
  if (lead?.name === 'allergic') return isDenied ? 'notAllergic' : 'allergy';
  if (isAllergy(scene, substance, rest)) {
    const isNamed = passage.has('use.allergicAfter', rest);
    return isNamed && (scope.negated || passage.holds(rest, 'not')) ? 'notAllergic' : 'allergy';
  }
  if (context.expects === 'allergy') {
    const { sentence } = passage.clauseOf(substance);
    const reacts =
      passage.has('reaction', after(substance, sentence)) ||
      passage.has('reaction.typical', before(substance, passage.clauseOf(substance)));
    const isRemedy = passage.has(
      ['statement.purpose', 'dose', 'course.helps'],
      after(substance, passage.clauseOf(substance)),
    );
    const isTaken = (lead !== undefined && !isDenied && !reacts) || isRemedy;
    if (
      !reacts &&
      passage.has(['use.causes', 'person.selfHas'], before(substance, passage.clauseOf(substance))) &&
      !lead &&
      !isDenied
    )
      return undefined;
    if (!isTaken) return isDenied && !lead ? 'notAllergic' : 'allergy';
  }
  if (substance.sense && substance.sense.concept.kind !== 'medication') return undefined;
  if (scope.hypothetical || scope.enquired || scope.trigger) return undefined;
  if (passage.has('use.resumed', rest) && !passage.holds(rest, 'not') && !all.some(({ from }) => from === rest.to))
    return 'taken';
  if (lead?.name === 'stop') return isDenied ? 'taken' : 'stopped';
  const stop = passage.cue(['use.stopAfter', 'use.stop'], rest);
  const isOfAnother = stop && passage.unexplained(after(stop, passage.clauseOf(stop)), 'time', 'tense').length > 2;
  const takesNext =
    stop?.name === 'stop' &&
    all.some(
      ({ from }) =>
        from >= stop.to && from < passage.clauseOf(stop).to && !passage.has('use.take', { from: stop.to, to: from }),
    );
  if (
    stop &&
    !isOfAnother &&
    !takesNext &&
    !scene.scopeOf(stop).negated &&
    !passage.is(stop.from - 1, 'not') &&
    !passage.has('use.wish', passage.clauseOf(stop))
  )
    return 'stopped';
  if (isDenied) return 'denied';
  if (scope.past && !passage.has('onset.began', passage.clauseOf(substance))) return 'stopped';
  if (context.expects === 'medication' || lead) return 'taken';
  const isOpen = context.expects === undefined || ['complaint', 'dose', 'other'].includes(context.expects);
  return isOpen && !substance.sense?.hint && !substance.guessed && !passage.has('course', passage.clauseOf(substance))
    ? 'taken'
    : undefined;
}
