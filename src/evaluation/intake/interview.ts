// One whole interview, through the functions that the server calls.
import type { Questionnaire } from '@medplum/fhirtypes';
import {
  beginInterview,
  type Finding,
  findingsOf,
  type IntakeContent,
  MEANING,
  promptOf,
  SOURCE,
  takeTurn,
} from '../../agents/intake/index.js';
import { hasValue, plainValue, Sheet } from '../../clinical/forms/index.js';
import { DAYS_A_YEAR } from '../../core/clock.js';
import type { Recorded } from './errors.js';
import type { Reply } from './players.js';
import { covers, type Expected, isKindOf } from './reference.js';
import { fieldsIn, type Scenario, WORDED_ITEMS } from './scenario.js';

const MOST_TURNS = 80;

export interface Played {
  recorded: Recorded;
  transcript: { question: string; answer: string }[];
  isFinished: boolean;
  raisedAlarm: boolean;
}

/** A scenario's SOCRATES answers are about its first complaint, which an interview may have put second, or missed. */
function mainComplaint(sheet: Sheet, [first]: Expected[], { terminology }: IntakeContent): Finding | undefined {
  const complaints = findingsOf(sheet, terminology).filter(({ complaint }) => complaint);
  const isFirst = ({ concept }: Finding): boolean =>
    first !== undefined && (isKindOf(first, concept, terminology) || covers(first, concept, terminology));
  return complaints.find(isFirst) ?? complaints[0];
}

function recordedIn(sheet: Sheet, main: Finding | undefined, { terminology }: IntakeContent): Recorded {
  // A doubtful reading is not charted, but one that the patient was unsure of stands in the note as that.
  const findings = findingsOf(sheet, terminology).filter(
    ({ kind, doubt }) => kind !== 'family-history' && (!doubt || doubt === 'hedged'),
  );
  const worded = fieldsIn(WORDED_ITEMS).flatMap((name): [string, string][] => {
    const linkId = WORDED_ITEMS[name];
    const answers = linkId.startsWith('sample.')
      ? sheet.values(linkId)
      : main
        ? sheet.values(linkId, main.field.instance)
        : [];
    // The side is kept on the complaint, apart from the words for its site.
    const side = name === 'site' ? MEANING.get(main?.answer)?.side : undefined;
    const text = [...answers.filter(hasValue).map(plainValue), side].filter(Boolean).join('; ');
    return text ? [[name, text]] : [];
  });
  return {
    facts: findings.map(({ kind, status, concept, name, complaint, answer, doubt }) => ({
      kind,
      status: doubt ? 'uncertain' : status,
      concept,
      name,
      complaint,
      quote: SOURCE.get(answer)?.quote ?? '',
    })),
    worded: Object.fromEntries(worded),
  };
}

export async function playInterview(
  { age, sex }: Scenario,
  reference: Expected[],
  reply: Reply,
  form: Questionnaire,
  content: IntakeContent,
): Promise<Played> {
  const patient = { ageInYears: age, ageInDays: Math.ceil((age + 0.5) * DAYS_A_YEAR), sex };
  const transcript: Played['transcript'] = [];
  let { response, message } = beginInterview(form, patient, content);
  let raisedAlarm = false;
  for (;;) {
    const sheet = new Sheet(form, response);
    const prompt = promptOf(sheet, content);
    const main = mainComplaint(sheet, reference, content);
    const isFinished = prompt.status === 'done';
    raisedAlarm ||= prompt.status === 'emergency';
    if (isFinished || prompt.status === 'stopped' || transcript.length === MOST_TURNS)
      return { recorded: recordedIn(sheet, main, content), transcript, isFinished, raisedAlarm };
    const text = await reply({ ...prompt, message, mainInstance: main?.field.instance });
    transcript.push({ question: message, answer: text });
    ({ response, message } = await takeTurn({ form, response, patient }, { text }, content));
  }
}
