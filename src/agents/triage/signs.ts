// Finds the signs in one message.
import { createScope, overlaps } from '../../clinical/language/index.js';
import type { Context, Detail, Language, Quote, Reading, Span, Token } from '../../clinical/language/index.js';
import type { Concept, Terminology } from '../../clinical/terminology/index.js';
import { type Guidance, type SignDefinition, signsMeasured } from './guidance.js';
import { findMeasurements, toCelsius } from './measurements.js';
import { createMentions, extentOf, type Mention, type MentionsOf } from './mentions.js';
import { indexPhrases } from './phrase-index.js';
import type { Sign } from './red-flag.js';
import { Judge } from './standing.js';
import { partsOf, type Wording } from './wordings.js';

export interface Findings {
  patient: Sign[];
  /** Said of someone whom the writer names. */
  other: Sign[];
  writerIsIll: boolean;
}

export type SignFinder = (text: string, reading: Reading, context: Context) => Findings;

/** An answer to one of these describes the symptom under discussion, without naming it. */
const DESCRIBING: Context['expects'][] = ['site', 'onset', 'character', 'radiation', 'severity', 'timing'];

function spanOf(tokens: Token[], { start, end }: Omit<Quote, 'quote'>): Span {
  const from = tokens.findIndex((token) => token.end > start);
  return { from: Math.max(0, from), to: tokens.findLastIndex((token) => token.start < end) + 1 };
}

function indexByConcept({ signs }: Guidance, terminology: Terminology): Map<string, string[]> {
  const implied = (concept: Concept): string[] =>
    [...signs].flatMap(([id, { concepts }]) =>
      concepts.some((each) => terminology.isA(concept.id, each)) ? [id] : [],
    );
  return new Map(terminology.concepts.map((concept) => [concept.id, implied(concept)]));
}

function qualifies(detail: Detail, { severity, sudden }: SignDefinition): boolean {
  if (detail.aspect === 'severity') return (detail.score ?? -1) >= (severity ?? Infinity);
  return detail.aspect === 'onset' && detail.manner === 'sudden' && sudden === true;
}

/** A score or a sudden start, joined to the mentions of the symptom that it describes. */
function qualified(sign: SignDefinition, details: (Detail & Span)[], mentionsOf: MentionsOf): Mention[] {
  return details
    .filter((detail) => sign.of && qualifies(detail, sign))
    .flatMap(({ about, from, to }) =>
      mentionsOf(sign.of ?? '')
        .filter(({ concepts }) => about.length === 0 || concepts.some((id) => about.includes(id)))
        .map(({ pieces, concepts }) => ({ pieces: [...pieces, { from, to }], concepts })),
    );
}

export function createSignFinder(
  guidance: Guidance,
  wordings: Map<string, Wording>,
  terminology: Terminology,
  language: Language,
): SignFinder {
  const findPhrases = indexPhrases([...wordings.values()].flatMap(partsOf), language);
  const byConcept = indexByConcept(guidance, terminology);

  function signsOfDetail(detail: Detail): string[] {
    if (detail.aspect === 'temperature') return signsMeasured(guidance, 'temperature', toCelsius(detail.value));
    if (detail.aspect !== 'pregnancy') return [];
    return [...guidance.signs].flatMap(([id, sign]) =>
      sign.pregnancy.some((state) => state === detail.state) ? [id] : [],
    );
  }

  return (text, reading, context) => {
    const tokens = language.tokenise(text);
    const named = language.literal(tokens, language.lexicon.find(tokens));
    const located = <Item extends Quote>(item: Item): Item & Span => ({ ...item, ...spanOf(tokens, item) });
    const [facts, details] = [reading.facts.map(located), reading.details.map(located)];

    const seeds = new Map<string, Mention[]>();
    function seed(ids: string[] | undefined, pieces: Span[], concepts: string[] = []): void {
      for (const id of ids ?? []) seeds.set(id, [...(seeds.get(id) ?? []), { pieces, concepts }]);
    }
    const affirmed = facts.filter(
      ({ status, doubtful, kind }) =>
        status !== 'absent' && !doubtful && kind !== 'allergy' && kind !== 'family-history',
    );
    for (const { concept, from, to } of affirmed)
      if (concept) seed(byConcept.get(concept.id), [{ from, to }], [concept.id]);
    // The reader leaves out what is said of others, and what has passed, which can both be emergencies.
    for (const { from, to, values, negated } of named) {
      const isRead = facts.some(
        (fact) => overlaps(fact, { from, to }) && (affirmed.includes(fact) || fact.kind !== 'symptom'),
      );
      for (const { concept, hint } of negated || isRead ? [] : values)
        if (!hint) seed(byConcept.get(concept.id), [{ from, to }], [concept.id]);
    }
    if (context.focus && DESCRIBING.includes(context.expects))
      seed(byConcept.get(context.focus.id), [], [context.focus.id]);
    for (const detail of details) seed(signsOfDetail(detail), [detail]);

    const passage = language.parse(text, tokens, named);
    const scopeOf = createScope(passage, context.proxy);
    const evidence = {
      passage,
      phrases: findPhrases(text, tokens),
      seeds,
      sites: named.filter(({ values }) =>
        values.some(({ concept }) => concept.kind === 'body-site' || concept.composes),
      ),
      isDenied: (span: Span): boolean => scopeOf(span).negated,
    };
    const mentionsOf = createMentions(wordings, evidence);
    const measured = findMeasurements(tokens, mentionsOf, language);
    const candidates = [...guidance.signs].flatMap(([id, sign]) => {
      const mentions = [...mentionsOf(id), ...qualified(sign, details, mentionsOf)];
      const inRange = measured.filter(
        ({ measure, value }) => measure === sign.measure && value >= sign.atLeast && value < sign.below,
      );
      return [...mentions, ...inRange.map((span) => ({ pieces: [span], concepts: [] }))].map((mention) => ({
        id,
        sign,
        mention,
      }));
    });

    // Parsed again with the wordings known, so that the negative in "won't wake up" denies nothing else.
    const claimed = [...named, ...candidates.flatMap(({ mention }) => mention.pieces)];
    const reactions = facts.flatMap(({ reaction }) => (reaction ? [spanOf(tokens, reaction)] : []));
    const judge = new Judge(language.parse(text, tokens, claimed), mentionsOf, context, reactions);
    const found = { patient: new Map<string, Sign>(), other: new Map<string, Sign>() };
    for (const { id, sign, mention } of candidates) {
      const standing = found.patient.has(id) ? 'none' : judge.standingOf(mention, sign);
      const extent = extentOf(mention);
      if (standing !== 'none' && extent) found[standing].set(id, { id, quote: passage.quote(extent).quote });
    }
    return {
      patient: [...found.patient.values()],
      other: [...found.other.values()].filter(({ id }) => !found.patient.has(id)),
      writerIsIll: judge.writerIsIll(affirmed.filter(({ kind }) => kind === 'symptom')),
    };
  };
}
