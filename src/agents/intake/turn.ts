import type { Questionnaire, QuestionnaireResponse } from '@medplum/fhirtypes';
import { canonicalOf, Sheet, valueOf } from '../../clinical/forms/index.js';
import type { Person } from '../triage/index.js';
import { type RaisedFlag, RED_FLAG, STATE } from './annotations.js';
import { askedIn, markAsked, questionsLeft } from './ask/plan.js';
import { phrase } from './ask/question.js';
import type { IntakeContent } from './content.js';
import { followUp, reopenAlarm } from './follow-up.js';
import { LINK } from './items.js';
import { interpretBuiltIn } from './listen/built-in.js';
import { contextOf } from './listen/context.js';
import { isSameText, readTap } from './listen/taps.js';
import { merge } from './merge/merge.js';
import { Merging } from './merge/merging.js';
import { stateOf, statusOf } from './prompt.js';
import { adviceOn, screen } from './screen.js';

export interface PatientContext extends Person {
  ageInYears?: number;
}

export interface Interview {
  form: Questionnaire;
  response: QuestionnaireResponse;
  patient: PatientContext;
}

export interface PatientMessage {
  text: string;
  /** The turn whose question it answers, where that may not be the latest, as from a second tab. */
  turn?: number;
}

export interface TurnResult {
  response: QuestionnaireResponse;
  /** What to say to the patient. */
  message: string;
  /** The red flags that this turn raised. */
  raised: RaisedFlag[];
}

const sentences = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' ');
const paragraphs = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join('\n\n');

/** Picks and words the next question, or ends the interview where none is left. */
function askNext(sheet: Sheet, content: IntakeContent): string {
  const { turn, percent } = stateOf(sheet);
  const [asks = [], ...later] = questionsLeft(sheet, content.terminology);
  const question = phrase(asks, sheet, content);
  if (!question) {
    sheet.response.status = 'completed';
    STATE.set(sheet.response, { turn, percent: 100 });
    return content.wording.done;
  }
  markAsked(asks, turn);
  // Answers open further questions, and the bar should not go backwards when they do.
  STATE.set(sheet.response, {
    turn,
    percent: Math.max(percent, Math.floor((100 * (turn - 1)) / (turn + later.length))),
  });
  return question.text;
}

/** A new response, filled with what the record knows, and the first question. */
export function beginInterview(form: Questionnaire, patient: PatientContext, content: IntakeContent): TurnResult {
  const sheet = new Sheet(form, {
    resourceType: 'QuestionnaireResponse',
    questionnaire: canonicalOf(form),
    status: 'in-progress',
  });
  const [age, sex] = [sheet.field(LINK.age), sheet.field(LINK.sex)];
  const sexOption = sex?.item.answerOption?.find(({ valueCoding }) => valueCoding?.code === patient.sex);
  if (age && patient.ageInYears !== undefined) sheet.setAnswers(age, [{ id: 'age', valueInteger: patient.ageInYears }]);
  if (sex && sexOption) sheet.setAnswers(sex, [{ id: 'sex', ...valueOf(sexOption) }]);
  const message = askNext(sheet, content);
  return { response: sheet.toResponse(), message, raised: [] };
}

function wantsToGoOn({ heard, text, content }: Merging): boolean {
  const typed = text.toLowerCase();
  return heard.intent === 'yes' || heard.corrects || content.wording.goOnPhrases.some((words) => typed.includes(words));
}

/** Decides what happens after a message has been merged and screened, and what to say. */
function reply(merging: Merging, raised: RaisedFlag[], isLate: boolean): string {
  const { sheet, content, heard, text, turn } = merging;
  const { wording } = content;
  const status = statusOf(sheet);
  const { percent, pausedBy } = stateOf(sheet);
  const advice = adviceOn(raised, content);
  STATE.set(sheet.response, { turn: turn + 1, percent });

  if (status === 'done' || status === 'stopped') return advice ?? sentences(wording.addendum, wording.emergencyLine);
  if (heard.intent === 'finish') {
    sheet.response.status = 'stopped';
    return paragraphs(advice, wording.stopped);
  }
  const isMisread = isSameText(text, wording.choices.misunderstood);
  if (advice ?? (pausedBy !== undefined && !isMisread && !wantsToGoOn(merging))) {
    STATE.set(sheet.response, { turn: turn + 1, percent, pausedBy: advice ? turn : pausedBy });
    return paragraphs(advice ?? adviceOn(RED_FLAG.all(sheet.response), content), wording.afterAdvice);
  }
  if (pausedBy !== undefined && isMisread) reopenAlarm(merging, pausedBy);
  const preface = isLate ? wording.otherWindow : isMisread ? wording.misread : followUp(merging);
  return sentences(preface, askNext(sheet, content));
}

/** One turn of the interview: screen the message, read it, merge it, and pick what to say next. */
export async function takeTurn(
  interview: Interview,
  message: PatientMessage,
  content: IntakeContent,
): Promise<TurnResult> {
  const sheet = new Sheet(interview.form, interview.response);
  const { turn } = stateOf(sheet);
  const text = message.text.trim();
  const exchange = { sheet, text, asks: askedIn(sheet, message.turn ?? turn) };

  const context = contextOf(exchange, content.terminology);
  const reading = content.reader.read(text, context);
  const signs = content.redFlags.findSigns(text, reading, context);
  const heard = readTap(exchange, content) ?? interpretBuiltIn({ ...exchange, context, reading }, content.terminology);

  // Whatever is said about the summary is a correction of it.
  const corrects = heard.corrects || exchange.asks[0]?.field.item.linkId === LINK.review;
  const merging = new Merging(exchange, turn, { ...heard, corrects }, content);
  merge(merging);
  const raised = screen(merging, signs, interview.patient);
  const said = reply(merging, raised, (message.turn ?? turn) !== turn);
  return { response: sheet.toResponse(), message: said, raised };
}
