// Code, never an engine, picks the next item and says when the history is complete.
import { type Extensible, type Field, hasValue, type Sheet } from '../../../clinical/forms/index.js';
import type { Concept, Terminology } from '../../../clinical/terminology/index.js';
import { ASKED, ASKING, REMARK, SOURCE } from '../annotations.js';
import type { IntakeContent } from '../content.js';
import {
  type Finding,
  isPlainAnswer,
  findingsOf,
  implies,
  isNoKnownAllergy,
  isRedundant,
  NO_KNOWN_ALLERGY,
  symptomAskedBy,
} from '../findings.js';
import { batchOf, hasFlag, hintOf, isDanger, isHidden, LINK, partOf } from '../items.js';
import { placeOf } from '../merge/place.js';
import { GENERAL_SCREEN } from '../merge/topics.js';
import type { Ask } from '../update.js';

/** A chat cannot take these. */
const UNASKABLE_TYPES = ['group', 'attachment', 'reference'];

/** Whether a symptom is the asked sensation in a part of the asked site, as a swollen ankle is a swollen joint. */
function isFeltIn(
  { composes }: Concept,
  symptom: Concept | undefined,
  site: Concept | undefined,
  terminology: Terminology,
): boolean {
  if (!composes || !symptom || !site) return false;
  return (symptom.composes?.finding ?? symptom.id) === composes.finding && terminology.isA(site.id, composes.site);
}

function isSettledBy(field: Field, findings: Finding[], terminology: Terminology): boolean {
  const asked = terminology.find(symptomAskedBy(field, terminology));
  if (asked) {
    return findings.some(({ kind, status, concept, answer }) => {
      if (kind !== 'symptom') return false;
      if (status === 'present')
        return (
          implies(concept, asked, terminology) ||
          isFeltIn(asked, concept, placeOf(answer, concept, terminology).concept, terminology)
        );
      // "No pain" is said of one place, so only the denial of a symptom with a place of its own covers narrower ones.
      const coversNarrower = status === 'absent' && !terminology.isSensation(concept);
      return concept === asked || (coversNarrower && implies(asked, concept, terminology));
    });
  }
  const own = findings.filter(({ answer, field: { node } }) => answer === field.under || node === field.node);
  // "The pill" needs no dose of its own once it has a name.
  return field.under
    ? own.some((one) => isNoKnownAllergy(one) || (one.kind === 'medication' && isRedundant(one, findings, terminology)))
    : own.some(({ concept }) => concept?.id === NO_KNOWN_ALLERGY);
}

/** "Inhaler" or "in the morning", said in passing, is not yet a dose. */
function lacksAmount(node: Field['node']): boolean {
  const said = [SOURCE.get(node.answer?.[0]), ...REMARK.all(node.answer?.[0])];
  const wasAsked = said.some((words) => ASKED.all(node).some(({ turn }) => turn === words?.turn));
  return !wasAsked && !said.some((words) => /\d/.test(words?.quote ?? ''));
}

function isUnanswered({ item, node }: Field): boolean {
  if (UNASKABLE_TYPES.includes(item.type) || item.readOnly || isHidden(item) || hasFlag(item, 'volunteered-only'))
    return false;
  // A closed list is asked again if its only entry has since been taken back.
  if (ASKING.get(node)?.state === 'closed') return !node.answer?.length;
  if (partOf(item.linkId) === 'dose' && node.answer?.[0]?.valueString) return lacksAmount(node);
  // Entries mentioned in passing do not make a list complete.
  return !node.answer?.length || (hintOf(item, 'ask-more-as') !== undefined && node.answer.every(hasValue));
}

/** All that is still to ask, in the order of asking: danger first, then doubts, the complaint, and the form's order. */
export function openAsks(sheet: Sheet, terminology: Terminology): Ask[] {
  const findings = findingsOf(sheet, terminology);
  const open = sheet
    .fieldsWhere(isUnanswered)
    .filter((field) => !isSettledBy(field, findings, terminology))
    .map((field): Ask => ({ field }));
  const doubts = findings
    .filter(({ doubt, answer }) => doubt && ASKING.get(answer)?.state !== 'closed')
    .map(({ field, answer }): Ask => ({ field, doubted: answer }));
  const rank = ({ field: { item }, doubted }: Ask): number => {
    if (doubted) return 1;
    return isDanger(item.linkId) ? 0 : item.linkId === LINK.complaint ? 2 : 3;
  };
  return [...open, ...doubts].sort((a, b) => rank(a) - rank(b));
}

/** Whether a symptom is asked because of the complaint, and not only as part of the general screen. */
export function bearsOnComplaint(field: Field, sheet: Sheet): boolean {
  return sheet.conditionsMet(field).some(({ answerCoding }) => answerCoding?.code !== GENERAL_SCREEN);
}

export const holderOf = ({ field, doubted }: Ask): Extensible => doubted ?? field.node;

export const isRephrased = (ask: Ask): boolean =>
  ['rephrased', 'singly'].includes(ASKING.get(holderOf(ask))?.state ?? '');

function groupedWith(first: Ask, open: Ask[], sheet: Sheet): Ask[] {
  const batch = first.doubted ? undefined : batchOf(first.field);
  if (!batch) return [first];
  const peers = open.filter(({ field, doubted }) => !doubted && batchOf(field)?.item === batch.item);
  const retried = peers.filter(isRephrased);
  // Doses that could not be told apart are asked one by one, and so are symptoms after a second bare yes.
  const isSecondTry =
    first.field.item.type === 'boolean' && retried.every(({ field }) => ASKING.get(field.node)?.state !== 'singly');
  if (retried.length > 0) return retried.slice(0, isSecondTry ? batch.size : 1);
  const relevant = peers.filter(({ field }) => bearsOnComplaint(field, sheet));
  const ordered = [...new Set([...relevant, ...peers])];
  return ordered.slice(0, Math.ceil(ordered.length / Math.ceil(ordered.length / batch.size)));
}

/** The questions that are left, as far as can be told now. Each is a list of what it asks about. */
export function questionsLeft(sheet: Sheet, terminology: Terminology): Ask[][] {
  const questions: Ask[][] = [];
  for (let open = openAsks(sheet, terminology); open[0];) {
    const question = groupedWith(open[0], open, sheet);
    questions.push(question);
    open = open.filter((ask) => !question.includes(ask));
  }
  return questions;
}

/** The answered items that a patient can pick by name to answer again. Symptoms and lists are corrected in words. */
export function reopenable(sheet: Sheet, content: IntakeContent): Field[] {
  return sheet.answered().filter((field) => isPlainAnswer(field, content) && ASKED.all(field.node).length > 0);
}

/** What the question of an earlier or the present turn asked about. */
export function askedIn(sheet: Sheet, turn: number): Ask[] {
  const wasAsked = (ask: Ask): boolean => ASKED.all(holderOf(ask)).some((asked) => asked.turn === turn);
  const asksOf = (field: Field): Ask[] => [
    { field },
    ...(field.node.answer ?? []).map((doubted) => ({ field, doubted })),
  ];
  const position = (ask: Ask): number => ASKED.all(holderOf(ask)).find((asked) => asked.turn === turn)?.position ?? 0;
  return sheet
    .fieldsWhere((field) => asksOf(field).some(wasAsked))
    .flatMap((field) => asksOf(field).filter(wasAsked))
    .sort((a, b) => position(a) - position(b));
}

export function markAsked(asks: Ask[], turn: number): void {
  for (const [position, ask] of asks.entries()) ASKED.add(holderOf(ask), { turn, position });
}
