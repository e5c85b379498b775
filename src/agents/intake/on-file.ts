// The chart's lists, held in hidden items until the patient confirms them. An entry there is no finding, so it is never charted.
import {
  type Answer,
  coreExtension,
  type Field,
  hasValue,
  recordExtension,
  type Sheet,
} from '../../clinical/forms/index.js';
import type { Code, Concept, Terminology } from '../../clinical/terminology/index.js';
import type { IntakeContent } from './content.js';
import { type Finding, isNoKnownAllergy, isSameThing } from './findings.js';
import { LINK, LIST_ITEMS } from './items.js';
import { isProxy } from './respondent.js';

export const FILED_KINDS = ['allergy', 'medication', 'condition'] as const;
export type FiledKind = (typeof FILED_KINDS)[number];

export interface ChartLine {
  text: string;
  coding?: Code;
  /** The reaction or the dose. */
  detail?: string;
}

/** What a chart has as active. A list that could not be fetched is `unavailable`, which is not the same as empty. */
export type ListsOnFile = Partial<Record<FiledKind, ChartLine[] | 'unavailable'>>;

export interface FiledEntry extends Omit<ChartLine, 'coding'> {
  kind: FiledKind;
  field: Field;
  answer: Answer;
  concept?: Concept;
}

/** Nobody checks a longer list in a chat. */
const MOST_ENTRIES = 25;

const AS_FILED = recordExtension<{ text: string; detail?: string }>('as-filed');

const itemFor = (kind: FiledKind): string => `${LIST_ITEMS[kind]}-on-file`;

export const filedKindOf = ({ item }: Field): FiledKind | undefined =>
  item.linkId.endsWith('-on-file') ? FILED_KINDS.find((kind) => itemFor(kind) === item.linkId) : undefined;

/** Another system's code is seldom ours, so its name is read as a patient's words would be. */
function conceptOf(kind: FiledKind, { text, coding }: ChartLine, content: IntakeContent): Concept | undefined {
  const coded = content.terminology.find(coding);
  if (coded) return coded;
  const { facts } = content.reader.read(text, { expects: kind });
  const sure = facts.filter((fact) => fact.kind === kind && fact.status === 'present' && !fact.doubtful);
  return facts.length === 1 ? sure[0]?.concept : undefined;
}

function answersFor(kind: FiledKind, lines: ChartLine[], content: IntakeContent): Answer[] {
  const entries = new Map<string, ChartLine & { concept?: Concept }>();
  for (const line of lines.filter(({ text }) => text.trim())) {
    const concept = conceptOf(kind, line, content);
    const key = concept?.id ?? line.text.toLowerCase();
    const twin = entries.get(key);
    // Two lines for one medicine leave its dose in doubt, so the patient is asked for it.
    if (twin) entries.set(key, { concept, text: concept?.name ?? twin.text });
    else if (!isNoKnownAllergy({ concept })) entries.set(key, { ...line, concept });
  }
  if (entries.size > MOST_ENTRIES) return [];
  return [...entries.values()].map(({ text, detail, concept }, at) => {
    const value = concept ? { valueCoding: concept.coding } : { valueString: text.trim() };
    const answer: Answer = { id: `filed-${kind}-${at + 1}`, ...value };
    AS_FILED.set(answer, { text: text.trim(), detail: detail?.trim() || undefined });
    return answer;
  });
}

/** Sets every list on file, and empties those that `onFile` lacks. */
export function prefill(sheet: Sheet, onFile: ListsOnFile | undefined, content: IntakeContent): void {
  for (const kind of FILED_KINDS) {
    const [field, lines = []] = [sheet.field(itemFor(kind)), onFile?.[kind]];
    const failed = { extension: [{ url: coreExtension('data-absent-reason'), valueCode: 'error' }] };
    if (field) sheet.setAnswers(field, lines === 'unavailable' ? [failed] : answersFor(kind, lines, content));
  }
}

/** Takes out the entries of these lists, and says whether there were any. That one was unavailable stays known. */
export function dropLists(sheet: Sheet, kinds: readonly FiledKind[] = FILED_KINDS): boolean {
  const filled = kinds.flatMap((kind) => sheet.fields(itemFor(kind))).filter(({ node }) => node.answer?.some(hasValue));
  for (const field of filled) sheet.setAnswers(field, []);
  return filled.length > 0;
}

export function entriesIn(field: Field, terminology: Terminology): FiledEntry[] {
  const kind = filedKindOf(field);
  return (field.node.answer ?? []).flatMap((answer) => {
    const filed = AS_FILED.get(answer);
    return kind && filed ? { ...filed, kind, field, answer, concept: terminology.find(answer.valueCoding) } : [];
  });
}

export const entriesOnFile = (sheet: Sheet, terminology: Terminology): FiledEntry[] =>
  FILED_KINDS.flatMap((kind) => sheet.fields(itemFor(kind))).flatMap((field) => entriesIn(field, terminology));

/** What the patient has said about an entry, whether or not they were asked. */
export const findingAbout = ({ kind, concept, text }: FiledEntry, findings: Finding[]): Finding | undefined =>
  findings.find((finding) => finding.kind === kind && isSameThing(finding, concept?.coding, text));

export const unavailableLists = (sheet: Sheet): FiledKind[] =>
  FILED_KINDS.filter((kind) => sheet.field(itemFor(kind))?.node.answer?.some((answer) => !hasValue(answer)));

/** The chart is the patient's to see. Someone else sees only that of a young child. */
export function mayShowChart(sheet: Sheet, { complaintRules }: IntakeContent): boolean {
  const isSomeoneElse = isProxy(sheet.response) || sheet.values(LINK.respondentUnclear).length > 0;
  return !isSomeoneElse || (sheet.values(LINK.age)[0]?.valueInteger ?? Infinity) < complaintRules.proxyUnder;
}
