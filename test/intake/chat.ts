import { beginInterview, chartEntries, setPreferences } from '../../src/agents/intake/index.js';
import { builtInContent, intakeForm, interview } from '../support/interview.js';

/** An interview that begins with a language, lists on file or a respondent. */
export function chatWith({ language, onFile, respondent, ...options } = {}) {
  const { age = 40, sex = 'male', form = intakeForm, content = builtInContent } = options;
  const begun = beginInterview(form, { ageInYears: age, ageInDays: age * 365 + 10, sex, language, onFile }, content);
  const { response } = setPreferences({ form, response: begun.response }, { respondent }, content);
  return interview({ ...options, from: response });
}

const CHARTING = { patient: { reference: 'Patient/p' }, response: 'QuestionnaireResponse/r', reported: '2026-01-05' };

/** What signing would write of one type. */
export const charted = (chat, type) =>
  chartEntries(chat.sheet(), CHARTING, builtInContent.terminology)
    .map(({ resource }) => resource)
    .filter(({ resourceType }) => resourceType === type);

/** Taps through to the end, and gives every message that was shown. */
export async function tapThrough(chat, answers = {}) {
  const shown = [];
  while (chat.prompt().status === 'asking') {
    const { asks, choices, asides } = chat.prompt();
    if (shown.push([chat.message(), ...choices, ...asides].join('\n')) > 60) throw new Error('It does not end');
    await chat.say(answers[asks[0].linkId] ?? choices[0] ?? asides[1]);
  }
  return shown;
}
