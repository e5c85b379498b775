// The Inquirer's step in a turn of the triage interview.
import { type Department, inquire, type Person, rankDepartments } from '../../triage/index.js';
import { ASKED } from '../annotations.js';
import { holderOf, openAsks } from '../ask/plan.js';
import { LINK } from '../items.js';
import { closeAs } from '../merge/answers.js';
import type { Merging } from '../merge/merging.js';
import { refreshTopics } from '../merge/topics.js';
import { MODEL_USE } from '../model-use.js';
import { CHOSEN, inquiryLink, questionIdOf } from './form.js';
import { historyOf, type Said } from './history.js';
import { roundsLeft } from './rounds.js';

/** What a triage interview needs beyond an intake's. */
export interface Inquiry {
  directory: Department[];
  /** The patient's earlier messages. */
  said: Said[];
}

/** Rounds are few, so a question is not put a second way. Only "why do you ask?" keeps it open. */
function closeUnanswered(merging: Merging, canRoute: boolean): void {
  const { sheet, asks, heard, text, content } = merging;
  if (heard.intent === 'why') return;
  // An opening that may be about someone else is read once it is known who is answering.
  const isHeld = sheet.values(LINK.respondentUnclear).length > 0;
  for (const { field, doubted } of openAsks(sheet, content)) {
    if (doubted || !asks.some((asked) => holderOf(asked) === field.node)) continue;
    if (questionIdOf(field.item.linkId)) {
      const reason = heard.intent === 'unsure' ? 'unsure' : heard.intent === 'decline' ? 'declined' : 'not-understood';
      closeAs(merging, field, reason, text);
    } else if (field.item.linkId === LINK.complaint && canRoute && !isHeld) {
      // "My TSH is high" names no symptom, and is reason enough to come.
      sheet.setAnswers(field, [merging.answer(text, { valueString: text })]);
      merging.releaseWords();
      refreshTopics(sheet, content);
    }
  }
}

/** Enables the question that is now the most telling, in place of any that was chosen and not yet put. */
export async function chooseQuestion(
  merging: Merging,
  patient: Person,
  { directory, said }: Inquiry,
  isAlarmed: boolean,
): Promise<void> {
  const { sheet, content, text, turn } = merging;
  const chosen = sheet.field(CHOSEN);
  if (!chosen || sheet.response.status !== 'in-progress') return;
  const history = historyOf(sheet, [...said, { turn, text }], patient, content);
  const [leading] = rankDepartments(history, directory);
  closeUnanswered(merging, leading?.reasons.some(({ quote }) => quote) ?? false);

  const asked = sheet
    .values(CHOSEN)
    .filter(({ valueString = '' }) => ASKED.get(sheet.field(inquiryLink(valueString))?.node));
  sheet.setAnswers(chosen, asked);
  const isWaiting = openAsks(sheet, content).some(({ field }) => questionIdOf(field.item.linkId));
  if (isAlarmed || isWaiting || roundsLeft(sheet, turn + 1) <= 0) return;
  const { question, modelUse } = await inquire(history, directory, { models: content.models });
  if (modelUse) MODEL_USE.add(sheet.response, { ...modelUse, turn });
  if (question) sheet.setAnswers(chosen, [...asked, { valueString: question.id }]);
}
