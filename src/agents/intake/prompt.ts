import type { QuestionnaireResponse } from '@medplum/fhirtypes';
import type { Sheet } from '../../clinical/forms/index.js';
import { type InterviewState, RED_FLAG, STATE } from './annotations.js';
import { askedIn } from './ask/plan.js';
import { phrase, type Question } from './ask/question.js';
import { type Noted, notedIn } from './ask/summary.js';
import { contentFor, type IntakeContent } from './content.js';
import { LINK } from './items.js';
import { adviceOn } from './screen.js';
import { sentences } from './wording.js';

export type InterviewStatus = 'asking' | 'emergency' | 'done' | 'stopped';

/** Where an interview stands, and how the patient can answer. It follows from the response alone. */
export interface Prompt extends Omit<Question, 'text'> {
  status: InterviewStatus;
  asides: string[];
  progress: number;
  turn: number;
  alert?: string;
  noted: Noted[];
}

export const stateOf = (sheet: Sheet): InterviewState => STATE.get(sheet.response) ?? { turn: 1, percent: 0 };

export const turnOf = (response: QuestionnaireResponse): number => STATE.get(response)?.turn ?? 1;

/** What the patient is told before the first question. */
export function noticeOf({ wording, models }: IntakeContent): string {
  return sentences(wording, wording.notice, models && wording.modelNotice, wording.emergencyLine);
}

export function statusOf(sheet: Sheet): InterviewStatus {
  if (sheet.response.status === 'completed') return 'done';
  if (sheet.response.status === 'stopped') return 'stopped';
  return stateOf(sheet).pausedBy === undefined ? 'asking' : 'emergency';
}

export function promptOf(sheet: Sheet, site: IntakeContent): Prompt {
  const content = contentFor(sheet, site);
  const { choices } = content.wording;
  const { turn, percent } = stateOf(sheet);
  const status = statusOf(sheet);
  const question = status === 'asking' ? phrase(askedIn(sheet, turn), sheet, content) : undefined;
  const isFramed = question?.asks.some(({ linkId }) => linkId === LINK.complaint || linkId === LINK.review);
  return {
    status,
    asks: question?.asks ?? [],
    input: question?.input ?? 'one',
    choices: question?.choices ?? (status === 'emergency' ? [choices.goOn, choices.misunderstood] : []),
    asides: question && !isFramed ? [choices.unsure, choices.decline, choices.why] : [],
    progress: percent / 100,
    turn,
    alert: adviceOn(RED_FLAG.all(sheet.response), content),
    noted: status === 'done' || status === 'stopped' ? [] : notedIn(sheet, content),
  };
}
