// A visit without a symptom is short. What does not fit is left out, and noted as not asked.
import { type Field, lineageOf, type Sheet } from '../../../clinical/forms/index.js';
import { ASKED } from '../annotations.js';
import type { IntakeContent } from '../content.js';
import { isDanger, LINK } from '../items.js';
import { isSymptomFree } from '../merge/visit.js';
import { filedKindOf } from '../on-file.js';
import type { Ask } from '../update.js';

/** The opening question and the summary, which are always asked. */
const FRAME = 2;

const isCounted = (field: Field): boolean =>
  field.item.linkId !== LINK.review &&
  !isDanger(field.item.linkId) &&
  !lineageOf(field).some(({ item }) => item.linkId === LINK.screeners);

export function withinBudget(questions: Ask[][], sheet: Sheet, { complaintRules }: IntakeContent): Ask[][] {
  if (!isSymptomFree(sheet)) return questions;
  const holders = sheet.fieldsWhere(isCounted).flatMap(({ node }) => [node, ...(node.answer ?? [])]);
  const asked = new Set(holders.flatMap((holder) => ASKED.get(holder)?.turn ?? []));
  const left = complaintRules.mostQuestionsWithoutSymptom - FRAME - asked.size;
  // A doubtful reading is always put to the patient, and a question that has been begun is finished.
  const isFree = ({ field, doubted }: Ask): boolean =>
    !isCounted(field) || (doubted && !filedKindOf(field)) || ASKED.get(doubted ?? field.node) !== undefined;
  // All up to the last question about the request itself is needed, a refill's dose included.
  const lastRequest = questions.findLastIndex(([ask]) => ask?.field.parent?.item.linkId === LINK.requests);
  const dispensability = (question: Ask[]): number =>
    questions.indexOf(question) <= lastRequest
      ? -1
      : complaintRules.askedIfThereIsRoom.indexOf(question[0]?.field.item.linkId ?? '');
  const leftOut = questions
    .filter((question) => !question.some(isFree))
    .sort((a, b) => dispensability(a) - dispensability(b))
    .slice(Math.max(0, left));
  return questions.filter((question) => !leftOut.includes(question));
}
