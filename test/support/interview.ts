import {
  beginInterview,
  findingsOf,
  loadIntakeContent,
  noteAsText,
  promptOf,
  takeTurn,
  writeNote,
} from '../../src/agents/intake/index.js';
import { loadForms, Sheet } from '../../src/clinical/forms/index.js';
import { defaultAnswer } from './clinic.js';

export const builtInContent = loadIntakeContent();
export const intakeForm = loadForms().intake;

/** An interview with the agent alone: no server and no database. */
export function interview({ age = 40, sex = 'male', form = intakeForm, content = builtInContent, from } = {}) {
  const patient = { ageInYears: age, ageInDays: age * 365 + 10, sex };
  let { response, message } = beginInterview(form, patient, content);
  response = from ?? response;
  const sheet = () => new Sheet(form, response);
  const asked = [];
  const chat = {
    asked,
    sheet,
    response: () => response,
    message: () => message,
    prompt: () => promptOf(sheet(), content),
    asking: () => chat.prompt().asks[0]?.linkId,
    note: () => noteAsText(writeNote(sheet(), content)),
    sections: () => writeNote(sheet(), content),
    findings: () => findingsOf(sheet(), content.terminology),
    /** Each finding as "kind name status". */
    facts: () => chat.findings().map(({ kind, concept, name, status }) => `${kind} ${concept?.id ?? name} ${status}`),
    value: (linkId, instance) => sheet().values(linkId, instance)[0],
    async say(...texts) {
      for (const text of texts) {
        ({ response, message } = await takeTurn({ form, response, patient }, { text }, content));
        asked.push(...chat.prompt().asks.map(({ linkId }) => linkId));
      }
      return chat;
    },
    /** Answers from `answers`, and otherwise denies or skips, until `linkId` is asked or the interview ends. */
    async until(linkId, answers = {}) {
      for (let turns = 0; chat.prompt().status === 'asking' && chat.asking() !== linkId; turns++) {
        if (turns > 80) throw new Error('The interview does not end');
        await chat.say(answers[chat.asking()] ?? defaultAnswer(chat.prompt()));
      }
      if (linkId && chat.asking() !== linkId) throw new Error(`${linkId} was never asked`);
      return chat;
    },
    finish: (answers) => chat.until(null, answers),
  };
  return chat;
}
