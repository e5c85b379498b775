// The Translation Agent with a language model. It gets the finished answers, never the chat, and writes the prose.
import { z } from 'zod';
import type { Sheet } from '../../../clinical/forms/index.js';
import type { Concept } from '../../../clinical/terminology/index.js';
import type { ModelOutcome, Models } from '../../model/index.js';
import type { IntakeContent } from '../content.js';
import { type Finding, findingsOf, implies } from '../findings.js';
import { forbiddenPhraseIn, mentionsIn, unknownMentionIn, wordsIn } from '../guards.js';
import { ASPECT_ITEMS, LINK } from '../items.js';
import { type ListedFact, listFacts } from '../review/facts.js';
import type { NoteSection } from './note.js';
import { remarksOn, type Sentence } from './writing.js';

/** The section that is prose. The others are lists, which a model could only make less exact. */
export const PROSE_SECTION = 'history';

export const TRANSLATION_REPLY = z.strictObject({
  sentences: z.array(z.strictObject({ text: z.string(), cites: z.array(z.string()) })),
});

const SIDES = ['left', 'right', 'bilateral'];
const UNSTORABLE = /\p{C}/u;

interface Stated {
  id: string;
  section: string;
  label: string;
  status?: string;
  value?: string;
  /** The id of the complaint or entry that it describes. */
  of?: string;
}

function flatten(facts: ListedFact[], of?: string): Stated[] {
  return facts.flatMap(({ id, section, label, status, value, unavailable, doubt, parts }) => [
    { id, section, label, status: doubt ? 'unconfirmed' : status, value: value ?? unavailable, of },
    ...flatten(parts, id),
  ]);
}

export interface TranslationInput {
  patient: { age?: number; sex?: string };
  facts: (Stated & { added?: string })[];
  cover: string[];
}

export function translationInput(sheet: Sheet, builtIn: NoteSection, content: IntakeContent): TranslationInput {
  const answers = sheet.answered().flatMap(({ node }) => node.answer ?? []);
  const facts = flatten(listFacts(sheet, content)).map((fact) => {
    const answer = answers.find(({ id }) => id === fact.id);
    return { ...fact, added: answer && remarksOn(answer) };
  });
  return {
    patient: { age: sheet.values(LINK.age)[0]?.valueInteger, sex: sheet.values(LINK.sex)[0]?.valueCoding?.code },
    facts,
    cover: [...new Set(builtIn.sentences.flatMap(({ cites }) => cites))],
  };
}

/** What is wrong with one sentence, given the facts that it cites. */
function faultIn(
  { text, cites }: Sentence,
  input: TranslationInput,
  sheet: Sheet,
  content: IntakeContent,
): string | undefined {
  const { terminology, reader, forbiddenPhrases } = content;
  const unknownId = cites.find((id) => !input.facts.some((fact) => fact.id === id));
  if (!text.trim() || UNSTORABLE.test(text)) return 'is not one line of text';
  if (cites.length === 0) return 'cites no fact';
  if (unknownId !== undefined) return `cites ${JSON.stringify(unknownId.slice(0, 40))}, which is no fact`;

  const owners = input.facts.filter(({ id }) => cites.includes(id)).map(({ of }) => of);
  const cited = input.facts.filter(({ id }) => cites.includes(id) || owners.includes(id));
  const source = cited.flatMap(({ label, value, added }) => [label, value, added].filter(Boolean)).join('. ');
  const findings = findingsOf(sheet, terminology).filter(({ answer }) => cited.some(({ id }) => id === answer.id));
  const inWords: Concept[] = mentionsIn(
    cited.map(({ value, added }) => `${value ?? ''}. ${added ?? ''}`).join('. '),
    terminology,
  ).flat();
  const unknown = unknownMentionIn(
    text,
    [...findings.flatMap(({ concept }) => concept ?? []), ...mentionsIn(source, terminology).flat()],
    terminology,
  );
  if (unknown) return `names ${unknown.term}, which the facts that it cites do not`;

  const misstated = reader
    .read(text, { proxy: true, expects: 'other' })
    .facts.find(({ concept, status, doubtful, kind }) => {
      if (!concept || doubtful || (status === 'present' && inWords.includes(concept))) return false;
      const recorded = findings.filter((one) => one.kind === kind && implies(one.concept, concept, terminology));
      return (
        !recorded.some((one) => (one.doubt ? 'uncertain' : one.status) === status) &&
        (recorded.length > 0 || status === 'absent' || !inWords.some((one) => one.composes ?? one.kind === 'body-site'))
      );
    });
  if (misstated) return `gives ${misstated.concept?.term} as ${misstated.status}, which the facts that it cites do not`;

  const numbersIn = (words: string): number[] => reader.read(words).numbers.map(({ value }) => value);
  const isRating = cited.some(({ id }) =>
    sheet.fields(ASPECT_ITEMS.severity).some(({ node }) => node.answer?.[0]?.id === id),
  );
  const given = [...numbersIn(source), input.patient.age, ...(isRating ? [10] : [])];
  const number = (text.match(/\d+(\.\d+)?/g) ?? []).find((digits) => !given.includes(Number(digits)));
  if (number) return `has the number ${number}, which the facts that it cites do not`;
  const sides = wordsIn(source).map((word) => (word === 'both' ? 'bilateral' : word));
  const side = wordsIn(text).find((word) => SIDES.includes(word) && !sides.includes(word));
  if (side) return `says ${side}, which the facts that it cites do not`;
  const phrase = forbiddenPhraseIn(text, source, forbiddenPhrases);
  return phrase && `interprets or advises ("${phrase}")`;
}

/** A symptom that is cited but not in the text would be lost to the doctor who reads it. */
function unstatedFinding(
  sentences: Sentence[],
  { cover }: TranslationInput,
  sheet: Sheet,
  { terminology }: IntakeContent,
): Finding | undefined {
  const text = sentences.map((sentence) => sentence.text).join(' ');
  const named = mentionsIn(text, terminology).flat();
  const isNamed = (id: string): boolean => named.some((one) => terminology.isA(one.id, id));
  return findingsOf(sheet, terminology)
    .filter(({ answer, status }) => status === 'present' && cover.includes(answer.id ?? ''))
    .find(({ concept, term }) => {
      const isComposed = concept?.composes && isNamed(concept.composes.finding) && isNamed(concept.composes.site);
      return !(text.toLowerCase().includes(term.toLowerCase()) || (concept && isNamed(concept.id)) || isComposed);
    });
}

/** The history of present illness in a model's words. `builtIn` is the same section, whose facts it must cover. */
export function translateWithModel(
  sheet: Sheet,
  builtIn: NoteSection,
  models: Models,
  content: IntakeContent,
): Promise<ModelOutcome<Sentence[]>> {
  const input = translationInput(sheet, builtIn, content);
  return models.run({
    agent: 'translation',
    schema: TRANSLATION_REPLY,
    input,
    check({ sentences }, reject): Sentence[] {
      for (const [at, sentence] of sentences.entries()) {
        const fault = faultIn(sentence, input, sheet, content);
        if (fault) reject(`Sentence ${at + 1} ${fault}.`);
      }
      const missing = input.cover.filter((id) => !sentences.some(({ cites }) => cites.includes(id)));
      if (missing.length > 0) reject(`No sentence covers ${missing.join(', ')}.`);
      const unstated = unstatedFinding(sentences, input, sheet, content);
      if (unstated) reject(`No sentence names ${unstated.term}.`);
      return sentences;
    },
  });
}
