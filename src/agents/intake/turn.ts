import type { Questionnaire, QuestionnaireResponse } from '@medplum/fhirtypes';
import { type AnswerValue, canonicalOf, Sheet, valueOf } from '../../clinical/forms/index.js';
import type { Person, RedFlag } from '../triage/index.js';
import { type RaisedFlag, RED_FLAG, STATE, TAPPED } from './annotations.js';
import { wordedByModel } from './ask/model-wording.js';
import { askedIn, markAsked, questionsLeft } from './ask/plan.js';
import { phrase } from './ask/question.js';
import type { IntakeContent } from './content.js';
import { followUp, reopenAlarm } from './follow-up.js';
import { isDanger, LINK } from './items.js';
import { interpretBuiltIn } from './listen/built-in.js';
import { readMessage } from './listen/read-message.js';
import { listenWithModel, type ModelHearing } from './listen/model/listen.js';
import { isSameText, readTap } from './listen/taps.js';
import { merge } from './merge/merge.js';
import { Merging } from './merge/merging.js';
import { foreignLanguageOf, MODEL_USE } from './model-use.js';
import { stateOf, statusOf } from './prompt.js';
import { adviceOn, flagsFrom, screen } from './screen.js';
import type { Interpretation, ReadExchange } from './update.js';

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
  /** What a form client has already answered, which needs no reading. `text` then says the same in words. */
  answers?: { linkId: string; instance?: number; value: AnswerValue }[];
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
function askNext(sheet: Sheet, content: IntakeContent, hearing?: ModelHearing): string {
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
  return wordedByModel(question, asks, hearing, sheet, content);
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
  if (age && patient.ageInYears !== undefined) sheet.setAnswers(age, [{ valueInteger: patient.ageInYears }]);
  if (sex && sexOption) sheet.setAnswers(sex, [valueOf(sexOption)]);
  const message = askNext(sheet, content);
  return { response: sheet.toResponse(), message, raised: [] };
}

/** Decides what happens after a message has been merged and screened, and what to say. */
function reply(merging: Merging, raised: RaisedFlag[], hearing?: ModelHearing): string {
  const { sheet, content, heard, text, turn, isLate } = merging;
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
  const goesOn = !isLate && (isMisread || heard.intent === 'yes' || heard.corrects);
  if (advice !== undefined || (pausedBy !== undefined && !goesOn)) {
    STATE.set(sheet.response, { turn: turn + 1, percent, pausedBy: advice ? turn : pausedBy });
    return paragraphs(advice ?? adviceOn(RED_FLAG.all(sheet.response), content), wording.afterAdvice);
  }
  if (pausedBy !== undefined && isMisread) reopenAlarm(merging, pausedBy);
  const preface = isLate ? wording.otherWindow : isMisread ? wording.misread : followUp(merging);
  return sentences(preface, askNext(sheet, content, hearing));
}

function typedIn({ answers }: PatientMessage, quote: string): Interpretation | undefined {
  return (
    answers && {
      engine: TAPPED,
      corrects: false,
      updates: answers.map((answer) => ({ type: 'answer', quote, ...answer })),
    }
  );
}

/** A model is not asked where a rule has raised a red flag, which must not wait, or where there is nothing to read. */
function needsModel({ sheet, asks, text, reading }: ReadExchange, own: Interpretation, flags: RedFlag[]): boolean {
  const affirms =
    own.intent === 'yes' || own.updates.some((update) => update.type === 'answer' && update.value.valueBoolean);
  if (flags.length > 0 || (affirms && asks.some(({ field }) => isDanger(field.item.linkId)))) return false;
  const isBareReply = own.engine === TAPPED || reading.intent?.quote === text.replace(/[.!]+$/, '');
  return !isBareReply || foreignLanguageOf(sheet.response) !== undefined;
}

/** One turn of the interview: screen the message, read it, merge it, and pick what to say next. */
export async function takeTurn(
  interview: Interview,
  message: PatientMessage,
  content: IntakeContent,
): Promise<TurnResult> {
  const { redFlags, models } = content;
  const sheet = new Sheet(interview.form, interview.response);
  const { turn } = stateOf(sheet);
  const text = message.text.trim();
  const answered = message.turn ?? turn;
  const exchange = readMessage({ sheet, text, asks: askedIn(sheet, answered), isLate: answered !== turn }, content);
  const { context } = exchange;

  const signs = redFlags.findSigns(text, exchange.reading, context);
  const own = typedIn(message, text) ?? readTap(exchange, content) ?? interpretBuiltIn(exchange, content);
  const usesModel =
    models?.serves('conversation') && needsModel(exchange, own, flagsFrom(signs, sheet, interview.patient, content));
  const hearing = models && usesModel ? await listenWithModel(exchange, models, content) : undefined;
  if (hearing) MODEL_USE.add(sheet.response, { ...hearing.use, turn, language: hearing.language });
  if (hearing?.reading) signs.push(...redFlags.findSigns(text, hearing.reading, context));
  const heard = own.engine === TAPPED ? own : (hearing?.heard ?? own);

  const merging = new Merging(exchange, turn, heard, content);
  merge(merging);
  const raised = screen(merging, signs, interview.patient, hearing?.redFlags);
  const said = reply(merging, raised, hearing);
  return { response: sheet.toResponse(), message: said, raised };
}
