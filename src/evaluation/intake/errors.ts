// The record against the reference, element by element, with the five kinds of error of the Symptio paper.
import { isNoKnownAllergy } from '../../agents/intake/index.js';
import type { FactKind, Status } from '../../clinical/language/index.js';
import type { Concept, Terminology } from '../../clinical/terminology/index.js';
import { holds } from '../scores/words.js';
import { covers, type Expected, isKindOf, type Listed } from './reference.js';
import { fieldsIn, type Scenario, WORDED_ITEMS } from './scenario.js';

export const FRAMEWORKS = ['SOCRATES', 'ROS', 'SAMPLE'] as const;
export const ERROR_KINDS = [
  'Omission',
  'Unsupported addition',
  'Over-interpretation',
  'Polarity',
  'Misclassification',
] as const;
export const SEVERITIES = ['Low', 'Medium', 'High'] as const;

export type Framework = (typeof FRAMEWORKS)[number];
export type Severity = (typeof SEVERITIES)[number];
type ErrorKind = (typeof ERROR_KINDS)[number];
type Worded = keyof typeof WORDED_ITEMS;

export interface RecordedFact {
  kind: FactKind;
  status: Status;
  concept?: Concept;
  name: string;
  complaint: boolean;
  quote: string;
}

/** What would be charted if the draft were signed unchanged. */
export interface Recorded {
  facts: RecordedFact[];
  /** The SOCRATES answers are those of the main complaint. */
  worded: Partial<Record<Worded, string>>;
}

export interface Element {
  framework: Framework;
  field: Listed | Worded;
  expected?: string;
  recorded?: string;
  /** The patient's words for what was expected, or else those behind what was recorded. */
  words?: string;
  error?: { kind: ErrorKind; severity: Severity };
}

const FIELD_OF: Record<FactKind, Listed | undefined> = {
  symptom: 'symptoms',
  allergy: 'allergies',
  medication: 'medications',
  condition: 'history',
  procedure: 'history',
  'family-history': undefined,
};
const FRAMEWORK_OF: Record<Listed, Framework> = {
  complaints: 'SOCRATES',
  symptoms: 'ROS',
  allergies: 'SAMPLE',
  medications: 'SAMPLE',
  history: 'SAMPLE',
};
const SAFETY_CRITICAL: Listed[] = ['allergies', 'medications'];
const TELLING_ASPECTS: Worded[] = ['site', 'onset', 'radiation', 'severity', 'events'];

const describe = ({ kind, status, concept, name }: RecordedFact): string =>
  `${kind} ${concept?.id ?? `"${name}"`}, ${status}`;

/** A symptom is as true among the complaints as in the Review of Systems. */
function isInPlace({ field }: Expected, { kind, complaint }: RecordedFact): boolean {
  return FIELD_OF[kind] === field || (field === 'complaints' && (complaint || kind === 'symptom'));
}

/** How a recorded fact stands to an expected one: right, wrong in one of the ways, or about something else. */
function verdictOn(expected: Expected, fact: RecordedFact, terminology: Terminology): ErrorKind | 'right' | undefined {
  const { concept, status } = fact;
  const isUncodable = expected.concepts.length === 0;
  const isSame =
    expected.concepts.some(({ id }) => id === concept?.id) ||
    ((isUncodable || !concept) && holds(fact.name, expected.names));
  const [isBroader, isNarrower] = [isKindOf(expected, concept, terminology), covers(expected, concept, terminology)];
  if (!isInPlace(expected, fact))
    return isSame && status === 'present' && expected.status === 'present' ? 'Misclassification' : undefined;
  if (status === 'uncertain') return isSame && expected.status === 'uncertain' ? 'right' : undefined;
  if (expected.status === 'uncertain') return isSame ? 'Over-interpretation' : undefined;
  if (expected.status !== status)
    return isSame || (status === 'absent' ? isBroader : isNarrower) ? 'Polarity' : undefined;
  if (isSame) return 'right';
  if (status === 'absent') return undefined;
  // "Cough" for a dry cough is true, if less exact. A bare "pain" says too little.
  if (isBroader) return terminology.isSensation(concept) ? undefined : 'right';
  return isNarrower ? 'Over-interpretation' : undefined;
}

function severityOf({ field, label, status, concepts }: Expected, kind: ErrorKind, { critical }: Scenario): Severity {
  const isDenial = status !== 'present' || concepts.some((concept) => isNoKnownAllergy({ concept }));
  if (kind === 'Omission' && isDenial) return SAFETY_CRITICAL.includes(field) ? 'Medium' : 'Low';
  return SAFETY_CRITICAL.includes(field) || critical.includes(label) ? 'High' : 'Medium';
}

/** A denial of what the patient has is an error even where it was also recorded rightly. */
const PRECEDENCE = ['Polarity', 'right', 'Over-interpretation', 'Misclassification'] as const;

function compareFacts(
  scenario: Scenario,
  reference: Expected[],
  facts: RecordedFact[],
  terminology: Terminology,
): Element[] {
  const isRight = (fact: RecordedFact): boolean =>
    reference.some((one) => verdictOn(one, fact, terminology) === 'right');
  const used = new Set(facts.filter(isRight));
  const labelled = reference.map((expected): Element => {
    const { field, label, says } = expected;
    const [match] = PRECEDENCE.flatMap((verdict) =>
      facts
        .filter((fact) => verdictOn(expected, fact, terminology) === verdict && (verdict === 'right' || !isRight(fact)))
        .map((fact) => ({ verdict, fact })),
    );
    if (match) used.add(match.fact);
    const kind: ErrorKind | 'right' = match?.verdict ?? 'Omission';
    const error = kind === 'right' ? undefined : { kind, severity: severityOf(expected, kind, scenario) };
    return {
      framework: FRAMEWORK_OF[field],
      field,
      expected: label,
      recorded: match && describe(match.fact),
      words: says,
      error,
    };
  });

  // The patient's own words, uncoded or as a bare "itching", are an omission where a label was missed, and no untruth.
  const isKeptForMiss = (fact: RecordedFact): boolean =>
    (!fact.concept || terminology.isSensation(fact.concept)) &&
    reference.some(
      (one, at) =>
        (labelled[at]?.error ?? (fact.complaint && !fact.concept)) &&
        isInPlace(one, fact) &&
        holds(one.says, fact.concept ? fact.quote : fact.name),
    );
  const isImplied = (fact: RecordedFact): boolean =>
    reference.some(
      (one) => one.status === 'present' && isInPlace(one, fact) && isKindOf(one, fact.concept, terminology),
    );
  const added = facts
    .filter((fact) => fact.status === 'present' && !used.has(fact) && !isKeptForMiss(fact) && !isImplied(fact))
    .map((fact): Element => {
      const field = fact.complaint ? 'complaints' : (FIELD_OF[fact.kind] ?? 'history');
      const isOverread = reference.some((one) => verdictOn(one, fact, terminology) === 'Over-interpretation');
      const severity = SAFETY_CRITICAL.includes(field) ? 'High' : 'Medium';
      const kind = isOverread ? 'Over-interpretation' : 'Unsupported addition';
      return {
        framework: FRAMEWORK_OF[field],
        field,
        recorded: describe(fact),
        words: fact.quote,
        error: { kind, severity },
      };
    });
  return [...labelled, ...added];
}

function compareWorded(scenario: Scenario, worded: Recorded['worded']): Element[] {
  const fields = fieldsIn(WORDED_ITEMS);
  const fits = (text: string | undefined, field: Worded): boolean => {
    const labels = scenario[field]?.expect ?? [];
    return text !== undefined && labels.length > 0 && labels.every((label) => holds(text, label));
  };
  return fields.flatMap((field): Element[] => {
    const [answer, recorded] = [scenario[field], worded[field]];
    const expected = answer?.expect.length ? answer.expect.join('; ') : undefined;
    // A site follows from a complaint such as "knee pain", and an unlabelled answer may be kept as it was said.
    if (!expected && (recorded === undefined || field === 'site' || answer)) return [];
    const framework = WORDED_ITEMS[field].startsWith('sample.') ? 'SAMPLE' : 'SOCRATES';
    const element = { framework, field, expected, recorded, words: answer?.says ?? scenario.opening } as const;
    if (fits(recorded, field)) return [element];
    const severity = TELLING_ASPECTS.includes(field) ? 'Medium' : 'Low';
    if (recorded === undefined) return [{ ...element, error: { kind: 'Omission', severity } }];
    if (fields.some((other) => fits(recorded, other) && !fits(worded[other], other)))
      return [{ ...element, error: { kind: 'Misclassification', severity } }];
    // Part of the answer, without its point, is a loss and not an untruth.
    const isPart = expected && field !== 'severity' && holds(`${scenario.opening} ${answer?.says}`, recorded);
    return [
      isPart
        ? { ...element, error: { kind: 'Omission', severity } }
        : { ...element, error: { kind: 'Unsupported addition', severity } },
    ];
  });
}

export function compare(
  scenario: Scenario,
  reference: Expected[],
  { facts, worded }: Recorded,
  terminology: Terminology,
): Element[] {
  return [...compareFacts(scenario, reference, facts, terminology), ...compareWorded(scenario, worded)];
}
