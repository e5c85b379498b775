import type { Symptom } from '../symptom.js';
import { claim, senseOf, type Claim, type Scene } from '../scene.js';
import { after, before, cover, overlaps, type Span } from '../span.js';
import { doseOf } from './dose.js';
import { reactionTo } from './reaction.js';
import { unlistedSubstances } from './unlisted.js';
import { remarks, useOf, type Substance } from './use.js';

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
    (scene.passage.is(span.from, 'form') || scene.passage.has('route', { from: span.from, to: span.from + 1 })) &&
    named.some(({ to }) => to === span.from);
  const unlisted = unlistedSubstances(scene);
  return [
    ...named.filter((span) => !isForm(span) && !unlisted.some((name) => overlaps(name, span))),
    ...unlisted.map((span) => ({ ...span, guessed: false })),
  ].sort((a, b) => a.from - b.from);
}

/** "Nuts give me hives", as the first thing said, may be happening now, so its symptoms are screened and asked about. */
function opensVisit({ passage, context }: Scene, substance: Span): boolean {
  const clause = passage.clauseOf(substance);
  return (
    context.expects === 'complaint' &&
    passage.has('habit.usual', clause) &&
    !passage.holdsPhrase(before(clause, passage.whole))
  );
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
      const span = opensVisit(scene, substance) ? undefined : reactionTo(scene, substance, all, symptoms);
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
      const isOpen = (scope.hypothetical && !reaction) || passage.holds(clause, 'queried');
      return [
        claim(
          scene,
          substance,
          { kind: 'allergy', status: isDisowned || isOpen ? 'uncertain' : held, ...shared, reaction },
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
