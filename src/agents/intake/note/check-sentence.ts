// Whether a sentence that a model wrote says what the facts that it cites say, and no more.
import type { Sheet } from '../../../clinical/forms/index.js';
import type { Reader } from '../../../clinical/language/index.js';
import type { IntakeContent } from '../content.js';
import { type Finding, findingsOf, implies } from '../findings.js';
import { forbiddenPhraseIn, mentionsIn, unknownMentionIn, wordsIn } from '../guards.js';
import type { Stated, TranslationInput } from './translation-input.js';
import type { Sentence } from './writing.js';

const SIDES = ['left', 'right', 'bilateral'];
const TIME_UNIT = /^[\s-]*(minute|min|hour|hr|day|night|week|wk|month|year|yr)/i;
const SHORT_UNITS: Record<string, string> = { min: 'minute', hr: 'hour', wk: 'week', yr: 'year' };

interface Cited extends IntakeContent {
  text: string;
  /** The facts that the sentence cites. */
  own: Stated[];
  /** Those, with the complaints and entries that they describe. */
  facts: Stated[];
  findings: Finding[];
  age?: number;
}

const saidIn = ({ value, wording, added }: Stated): string => [value, wording, added].filter(Boolean).join('. ');
const sourceOf = (facts: Stated[]): string => facts.map((fact) => `${fact.label}. ${saidIn(fact)}`).join('. ');
const lacking = (what: string): string => `${what}, which the facts that it cites do not`;

/** Each number with what it counts, such as "3 day" or "6/10". */
function measuresIn(text: string, reader: Reader): string[] {
  const plain = text.replace(/\s*(\/|out of)\s*(10|ten)\b/gi, ' ‰');
  return reader.read(plain).numbers.map(({ value, end }) => {
    const after = plain.slice(end);
    if (/^[\s-]*years?[\s-]old/i.test(after)) return `${value}-year-old`;
    if (after.startsWith(' ‰')) return `${value}/10`;
    const unit = TIME_UNIT.exec(after)?.[1]?.toLowerCase();
    return unit ? `${value} ${SHORT_UNITS[unit] ?? unit}` : String(value);
  });
}

function mixesComplaints({ own, findings }: Cited): string | undefined {
  const described = new Set(own.flatMap(({ of }) => of ?? []));
  const complaints = findings.filter(({ complaint }) => complaint);
  return complaints.length > 1 && described.size > 0
    ? 'describes two complaints. Give each its own sentences'
    : undefined;
}

function namesAnother({ text, facts, findings, terminology }: Cited): string | undefined {
  const known = [
    ...findings.flatMap(({ concept }) => concept ?? []),
    ...mentionsIn(sourceOf(facts), terminology).flat(),
  ];
  const unknown = unknownMentionIn(text, known, terminology);
  return unknown && lacking(`names ${unknown.term}`);
}

function misstates({ text, facts, findings, reader, terminology }: Cited): string | undefined {
  const inAnswers = mentionsIn(facts.map(saidIn).join('. '), terminology).flat();
  const wrong = reader
    .read(text, { proxy: true, expects: 'other' })
    .facts.find(({ kind, concept, status, doubtful }) => {
      if (!concept || doubtful) return false;
      const recorded = findings.filter((one) => one.kind === kind && implies(one.concept, concept, terminology));
      if (recorded.length > 0) return !recorded.some((one) => (one.doubt ? 'uncertain' : one.status) === status);
      // "Worse with coughing" repeats an answer, and "radiates to the arm" can read as arm pain.
      const isFromAnswers = inAnswers.some((one) => one === concept || one.id === concept.composes?.site);
      return status !== 'present' || !isFromAnswers;
    });
  return wrong && lacking(`gives ${wrong.concept?.term} as ${wrong.status}`);
}

function changesAMeasure({ text, own, facts, age, reader }: Cited): string | undefined {
  const written = measuresIn(text, reader);
  const given = [...measuresIn(sourceOf(facts), reader), `${age}-year-old`];
  const invented = written.find((measure) => !given.includes(measure));
  if (invented) return lacking(`has the number ${invented}`);
  const omitted = own
    .flatMap(({ wording, value = '' }) => measuresIn(wording ?? value, reader))
    .find((one) => !written.includes(one));
  return omitted && `leaves out ${omitted}`;
}

function changesASide({ text, facts }: Cited): string | undefined {
  const sides = wordsIn(sourceOf(facts)).map((word) => (word === 'both' ? 'bilateral' : word));
  const side = wordsIn(text).find((word) => SIDES.includes(word) && !sides.includes(word));
  return side && lacking(`says ${side}`);
}

/** A fact that is cited but not in the text would be lost to the doctor who reads it. */
function leavesOut({ text, own, findings, terminology }: Cited): string | undefined {
  const named = mentionsIn(text, terminology).flat();
  const isNamed = (id: string): boolean => named.some((one) => terminology.isA(one.id, id));
  const unnamed = findings
    .filter(({ answer, status }) => status === 'present' && own.some(({ id }) => id === answer.id))
    .find(({ concept, term }) => {
      const isComposed = concept?.composes && isNamed(concept.composes.finding) && isNamed(concept.composes.site);
      return !(text.toLowerCase().includes(term.toLowerCase()) || (concept && isNamed(concept.id)) || isComposed);
    });
  const stems = (words: string): string[] =>
    wordsIn(words).flatMap((word) => (word.length > 3 ? word.slice(0, 4) : []));
  const unsaid = own.find((fact) => {
    const said = fact.isNone || /\d/.test(fact.value ?? '') ? [] : stems(saidIn(fact));
    return !fact.status && said.length > 0 && !said.some((stem) => stems(text).includes(stem));
  });
  const lost = unnamed?.term ?? unsaid?.label;
  return lost && `cites ${lost} without stating it`;
}

function interprets({ text, facts, forbiddenPhrases }: Cited): string | undefined {
  const phrase = forbiddenPhraseIn(text, sourceOf(facts), forbiddenPhrases);
  return phrase && `interprets or advises ("${phrase}")`;
}

const CHECKS = [mixesComplaints, namesAnother, misstates, changesASide, changesAMeasure, interprets, leavesOut];

/** What is wrong with one sentence, if anything. */
export function faultIn(
  { text, cites }: Sentence,
  input: TranslationInput,
  sheet: Sheet,
  content: IntakeContent,
): string | undefined {
  const unknownId = cites.find((id) => !input.facts.some((fact) => fact.id === id));
  if (!text.trim() || /\p{C}/u.test(text)) return 'is not one line of text';
  if (cites.length === 0) return 'cites no fact';
  if (unknownId !== undefined) return `cites ${JSON.stringify(unknownId.slice(0, 40))}, which is no fact`;

  const own = input.facts.filter(({ id }) => cites.includes(id));
  const facts = input.facts.filter(({ id }) => own.some((fact) => fact.id === id || fact.of === id));
  const findings = findingsOf(sheet, content.terminology).filter(({ answer }) =>
    facts.some(({ id }) => id === answer.id),
  );
  const cited: Cited = { ...content, text, own, facts, findings, age: input.patient.age };
  return CHECKS.reduce<string | undefined>((fault, check) => fault ?? check(cited), undefined);
}
