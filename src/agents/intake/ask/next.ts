import type { Sheet } from '../../../clinical/forms/index.js';
import { STATE } from '../annotations.js';
import type { IntakeContent } from '../content.js';
import type { ModelHearing } from '../listen/model/listen.js';
import { stateOf } from '../prompt.js';
import { isTriageForm } from '../triage/form.js';
import { wordedByModel } from './model-wording.js';
import { markAsked, questionsLeft } from './plan.js';
import { phrase } from './question.js';

/** The last words of an interview that is complete. */
export const farewellOf = ({ form }: Sheet, { wording }: IntakeContent): string =>
  isTriageForm(form) ? wording.triageDone : wording.done;

/** Picks and words the next question, or ends the interview where none is left. */
export function askNext(sheet: Sheet, content: IntakeContent, hearing?: ModelHearing): string {
  const { turn, percent } = stateOf(sheet);
  const [asks = [], ...later] = questionsLeft(sheet, content);
  const question = phrase(asks, sheet, content);
  if (!question) {
    sheet.response.status = 'completed';
    STATE.set(sheet.response, { turn, percent: 100 });
    return farewellOf(sheet, content);
  }
  markAsked(asks, turn);
  // Answers open further questions, and the bar should not go backwards when they do.
  STATE.set(sheet.response, {
    turn,
    percent: Math.max(percent, Math.floor((100 * (turn - 1)) / (turn + later.length))),
  });
  return wordedByModel(question, asks, hearing, sheet, content);
}
