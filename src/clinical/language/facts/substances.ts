import type { Symptom } from '../composition.js';
import type { Sense } from '../language.js';
import { governor, remarksOn } from '../lists.js';
import type { Cue } from '../passage.js';
import { claim, senseOf, type Claim, type Scene } from '../scene.js';
import { after, before, between, cover, overlaps, within, type Span } from '../span.js';
import { isPlainlyStated } from './symptoms.js';
import { unlistedSubstances } from './unlisted.js';

/** A medicine, a food or a material, by a name that the terminology may or may not know. */
export interface Substance extends Span {
  sense?: Sense;
  guessed: boolean;
}

type Use = 'allergy' | 'taken' | 'stopped' | 'denied' | 'notAllergic';

function substancesIn(scene: Scene): Substance[] {
  const order =
    scene.context.expects === 'allergy' ? (['allergen', 'medication'] as const) : (['medication', 'allergen'] as const);
  const named = scene.mentions.flatMap((mention) => {
    const sense = senseOf(mention, ...order);
    if (!sense || sense.concept.id.startsWith('no-known')) return [];
    return [{ from: mention.from, to: mention.to, sense, guessed: mention.guessed }];
  });
  // In "Ventolin inhaler" the second word is only the form of the first.
  const isForm = (span: Span): boolean =>
    scene.passage.is(span.from, 'form') && named.some(({ to }) => to === span.from);
  return [
    ...named.filter((span) => !isForm(span)),
    ...unlistedSubstances(scene).map((span) => ({ ...span, guessed: false })),
  ].sort((a, b) => a.from - b.from);
}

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
function remarks({ passage }: Scene, substance: Span, all: Substance[]): Span {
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
  if (
    reacts &&
    passage.has('reaction.begins', before(substance, clause)) &&
    passage.has(['scope.trigger', 'tense.past'], clause)
  )
    return true;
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

function useOf(scene: Scene, substance: Substance, all: Substance[]): Use | undefined {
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
  if (isAllergy(scene, substance, rest)) return scope.negated || passage.holds(rest, 'not') ? 'notAllergic' : 'allergy';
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
  if (scope.hypothetical || scope.trigger) return undefined;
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

function doseOf({ passage }: Scene, substance: Span, all: Substance[]): Span | undefined {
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

/** The words after an allergy that say what it does. */
function reactionTo(scene: Scene, allergy: Span, all: Substance[], symptoms: Symptom[]): Span | undefined {
  const { passage, context } = scene;
  const clause = passage.clauseOf(allergy);
  const following = passage.clauses[passage.clauseOf({ from: clause.sentence.to - 1, to: 0 }).index + 1];
  const runsOn =
    following && (context.expects === 'allergy' || passage.has(['reaction.begins', 'use.causes'], following));
  const limit = runsOn ? following.sentence.to : clause.sentence.to;
  const next = all.find(
    ({ from, sense }) => from >= clause.to && from < limit && sense?.concept !== (allergy as Substance).sense?.concept,
  );
  const rest = { from: allergy.to, to: next ? passage.clauseOf(next).from : limit };
  const isFirst = within(clause.sentence, all)[0]?.from === allergy.from;
  const earlier = within(before(allergy, isFirst ? clause.sentence : clause), symptoms)[0];
  if (earlier && context.expects === 'allergy') return { from: earlier.from, to: clause.to };
  const news = within(rest, symptoms).find(
    (symptom) => isPlainlyStated(scene, symptom) && !passage.has('reaction.begins', passage.clauseOf(symptom)),
  );
  if (news) rest.to = passage.clauseOf(news).from;
  const signs: Span[] = [...within(rest, symptoms), ...passage.cues('reaction.typical', rest)].sort(
    (a, b) => a.from - b.from,
  );
  const [first] = signs;
  const last = signs.at(-1);
  if (!first || !last) return undefined;
  const isIntroduced =
    passage.has(['reaction.begins', 'use.causes'], { from: rest.from, to: first.to }) ||
    ['(', '-', ':'].includes(clause.mark ?? '');
  const isLabel =
    passage.clauseOf(first).link === 'comma' &&
    passage.has('reaction.typical', passage.clauseOf(first)) &&
    passage.content(passage.clauseOf(first)).length <= 2;
  if (context.expects !== 'allergy' && !isIntroduced && !isLabel) return undefined;
  const from = Math.max(rest.from, passage.clauseOf(first).from);
  return passage.trim({ from, to: Math.min(rest.to, passage.clauseOf(last).to) }, 'conjunction');
}

export interface SubstanceReading {
  claims: Claim[];
  /** Stretches that describe a reaction. Their symptoms are not the patient's now. */
  reactions: Span[];
}

/** Medicines and allergies: the same names, told apart by what is said of them and by the question. */
export function readSubstances(scene: Scene, symptoms: Symptom[]): SubstanceReading {
  const { passage } = scene;
  const all = substancesIn(scene);
  const reactions: Span[] = [];
  const claims = all.flatMap((substance): Claim[] => {
    const use = useOf(scene, substance, all);
    if (!use || (!substance.sense && (use === 'denied' || use === 'notAllergic'))) return [];
    const scope = scene.scopeOf(substance);
    const shared = { concept: substance.sense?.concept, doubtful: substance.guessed || scope.instruction };
    const clause = passage.trim(passage.clauseOf(substance), 'conjunction');
    const held = scope.uncertain ? 'uncertain' : 'present';
    if (use === 'notAllergic')
      return [claim(scene, substance, { kind: 'allergy', status: 'absent', ...shared }, cover(clause, scope.extent))];
    if (use === 'allergy') {
      const span = reactionTo(scene, substance, all, symptoms);
      if (span) reactions.push(span);
      const { sentence } = passage.clauseOf(substance);
      const until = all.find(({ from }) => from >= substance.to)?.from ?? Infinity;
      const isDisowned =
        until >= sentence.to &&
        passage
          .cues('use.allergicAfter', after(substance, sentence))
          .some((cue) => scene.scopeOf(cue).negated && !passage.has('empty', cue));
      const signs = symptoms.filter((symptom) => span && overlaps(span, symptom) && !symptom.scope.negated);
      const reaction = span && { ...passage.quote(span), concepts: [...new Set(signs.map(({ concept }) => concept))] };
      return [
        claim(
          scene,
          substance,
          { kind: 'allergy', status: isDisowned ? 'uncertain' : held, ...shared, reaction },
          cover(clause, substance),
        ),
      ];
    }
    if (use !== 'taken') {
      const extent = cover(
        clause,
        scope.extent,
        passage.cue(['use.stopAfter', 'use.stop'], remarks(scene, substance, all)),
      );
      return [
        claim(
          scene,
          substance,
          { kind: 'medication', status: 'absent', ...shared, stopped: use === 'stopped' },
          extent,
        ),
      ];
    }
    const dose = doseOf(scene, substance, all);
    return [
      claim(
        scene,
        substance,
        { kind: 'medication', status: held, ...shared, dose: dose && passage.quote(dose) },
        cover(substance, dose),
      ),
    ];
  });
  // Whatever names a medicine a second time in its allergy's own sentence ("if I take it") is the same allergy.
  const allergens = claims
    .filter(({ fact }) => fact.kind === 'allergy' && fact.status === 'present')
    .map(({ fact }) => fact.concept);
  return {
    claims: claims.filter(({ fact }) => fact.kind === 'allergy' || !fact.concept || !allergens.includes(fact.concept)),
    reactions,
  };
}
