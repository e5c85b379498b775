// A visit without a symptom is short. What does not fit is left out, and noted as not asked.
import { type Field, lineageOf, type Sheet } from '../../../clinical/forms/index.js';
import { ASKED, ASKING, SOURCE } from '../annotations.js';
import type { IntakeContent } from '../content.js';
import { findingsOf } from '../findings.js';
import { isDanger, LINK, LIST_ITEMS } from '../items.js';
import { isSymptomFree } from '../merge/visit.js';
import { entriesOnFile, FILED_KINDS, filedKindOf } from '../on-file.js';
import type { Ask } from '../update.js';

/** The opening question and the summary, which are always asked. */
const FRAME = 2;

const isCounted = (field: Field): boolean =>
  field.item.linkId !== LINK.review &&
  !isDanger(field.item.linkId) &&
  !lineageOf(field).some(({ item }) => item.linkId === LINK.screeners);

/** Putting a question another way is no new question. Coming back to a list on file is. */
function questionsSoFar(sheet: Sheet): number {
  const turns = sheet
    .fieldsWhere(isCounted)
    .flatMap((field) =>
      [field.node, ...(field.node.answer ?? [])].flatMap((holder) =>
        ASKED.all(holder).slice(0, filedKindOf(field) ? undefined : 1),
      ),
    );
  return new Set(turns.map(({ turn }) => turn)).size;
}

/**
 * What a question is to a list on file that has been shown. Once the patient has said what has `changed`, the rest
 * can wait. A list that is `disputed` with no word of how is gone through to its end.
 */
function followsList(
  { field, doubted }: Ask,
  sheet: Sheet,
  content: IntakeContent,
): 'changed' | 'disputed' | undefined {
  const kind = filedKindOf(field) ?? FILED_KINDS.find((one) => !doubted && LIST_ITEMS[one] === field.item.linkId);
  if (!kind) return undefined;
  const entries = entriesOnFile(sheet, content.terminology).filter((entry) => entry.kind === kind);
  const shownAt = entries.map(({ answer }) => ASKED.all(answer).map(({ turn }) => turn));
  if (shownAt.flat().length === 0) return undefined;
  if (doubted ? ASKING.get(doubted)?.state === 'singly' : shownAt.some(({ length }) => length > 1)) return 'disputed';
  const first = Math.min(...shownAt.flat());
  const told = findingsOf(sheet, content.terminology).filter((finding) => finding.kind === kind);
  return told.some(({ answer }) => (SOURCE.get(answer)?.turn ?? 0) >= first) ? 'changed' : undefined;
}

export function withinBudget(questions: Ask[][], sheet: Sheet, content: IntakeContent): Ask[][] {
  if (!isSymptomFree(sheet)) return questions;
  const { mostQuestionsWithoutSymptom, askedIfThereIsRoom } = content.complaintRules;
  const left = mostQuestionsWithoutSymptom - FRAME - questionsSoFar(sheet);
  // A doubtful reading is always put to the patient, and a question that has been begun is finished.
  const isFree = (ask: Ask): boolean => {
    const { field, doubted } = ask;
    const followed = followsList(ask, sheet, content);
    if (followed) return followed === 'disputed';
    return !isCounted(field) || (doubted && !filedKindOf(field)) || ASKED.get(doubted ?? field.node) !== undefined;
  };
  // All up to the last question about the request itself is needed, a refill's dose included.
  const lastRequest = questions.findLastIndex(([ask]) => ask?.field.parent?.item.linkId === LINK.requests);
  const dispensability = (question: Ask[]): number => {
    const [ask] = question;
    if (!ask || questions.indexOf(question) <= lastRequest) return 0;
    if (followsList(ask, sheet, content)) return 1;
    const place = askedIfThereIsRoom.indexOf(ask.field.item.linkId);
    return place < 0 ? 0 : 2 + place;
  };
  const leftOut = questions
    .filter((question) => !question.some(isFree))
    .sort((a, b) => dispensability(a) - dispensability(b))
    .slice(Math.max(0, left));
  return questions.filter((question) => !leftOut.includes(question));
}
