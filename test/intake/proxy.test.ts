import { beginInterview, setPreferences, takeTurn, writeNote, noteAsText } from '../../src/agents/intake/index.js';
import { Sheet } from '../../src/clinical/forms/index.js';
import { builtInContent, intakeForm } from '../support/interview.js';
import { charted, chatWith, tapThrough } from './chat.js';

const PARENT = { type: 'RelatedPerson', display: "The patient's parent" };

async function tell(patient, ...texts) {
  let result = beginInterview(intakeForm, patient, builtInContent);
  for (const text of texts)
    result = await takeTurn({ form: intakeForm, response: result.response, patient }, { text }, builtInContent);
  return { ...result, note: noteAsText(writeNote(new Sheet(intakeForm, result.response), builtInContent)) };
}

test("a parent is noticed, is asked about the child, and is the source of the child's facts alone", async () => {
  const chat = await chatWith({ age: 7 }).say('My son has a cough. I have a headache myself.');
  const shown = await tapThrough(chat, { 'sample.history': 'He has asthma. I have diabetes.' });
  expect(shown.join('\n')).toContain('Is your child allergic');
  expect(shown.join('\n')).not.toMatch(/\b(do|are|have) you\b(?! ask)/i);
  expect(chat.facts().filter((fact) => fact.endsWith('present'))).toEqual([
    'symptom cough present',
    'allergy no-known-allergy present',
    'condition asthma present',
  ]);
  const [asthma] = charted(chat, 'Condition');
  expect(asthma).toMatchObject({ asserter: PARENT, meta: { security: [{ code: 'PACQRPT' }] } });
  expect(chat.note()).toContain("Answered by the patient's parent.");
  expect(chat.note()).toContain('perhaps about the informant: “I have diabetes”');
});

test("a teenager's parent is noticed, or asked where they tell a symptom of their own too", async () => {
  expect((await chatWith({ age: 14 }).say('My son has a cough')).message()).toContain('your child');
  const chat = await chatWith({ age: 14 }).say('My son has a cough. I have a headache myself.');
  expect((await chat.say('I am answering for the patient')).facts()).toEqual(['symptom cough present']);
});

test('a proxy is asked about the patient in Chinese too', async () => {
  const chat = await chatWith({ age: 5, language: 'zh' }).say('我女儿咳嗽两天了');
  expect(chat.message()).toContain('孩子现在有没有');
  expect(charted(chat, 'Observation')).toMatchObject([{ performer: [PARENT] }]);
});

test("a parent's own mother is not charted as the child's", async () => {
  const chat = await (await chatWith({ age: 5, respondent: 'parent' }).say('He has a cough')).until('sample.family');
  await chat.say('My mother has diabetes, his father has asthma');
  expect(charted(chat, 'FamilyMemberHistory').map(({ relationship }) => relationship.coding[0].code)).toEqual([
    'FAMMEMB',
    'FTH',
  ]);
});

test.each([
  ['I am answering for the patient', ['symptom cough present'], 'redflag.breathing'],
  ['I am the patient', [], 'complaint'],
])('"my mother has…" for an adult is asked about, and "%s" settles it', async (answer, symptoms, next) => {
  const chat = await chatWith({ age: 78 }).say('My mother has had a cough for a week');
  expect([chat.asking(), chat.facts()]).toEqual(['respondent', []]);
  await chat.say(answer);
  expect([chat.facts().filter((fact) => fact.startsWith('symptom')), chat.asking()]).toEqual([symptoms, next]);
});

test('an emergency does not wait to learn who is answering', async () => {
  const chat = await chatWith({ age: 78 }).say('My mother has collapsed and is not breathing');
  expect(chat.prompt().status).toBe('emergency');
});

test("an adult who mentions another's illness beside their own is not asked", async () => {
  expect((await chatWith().say('My wife has the flu and now I have a cough')).asking()).toBe('redflag.breathing');
});

test('each fact has the source that was answering when it was said', async () => {
  const first = await chatWith({ age: 80 }).say('I have a cough');
  const { response } = setPreferences(
    { form: intakeForm, response: first.response() },
    { respondent: 'partner' },
    builtInContent,
  );
  const patient = { ageInYears: 80, sex: 'male' };
  const second = await takeTurn({ form: intakeForm, response, patient }, { text: 'He is also dizzy' }, builtInContent);
  const sources = charted({ sheet: () => new Sheet(intakeForm, second.response) }, 'Observation').map(
    ({ performer }) => performer[0],
  );
  expect(sources).toEqual([{ reference: 'Patient/p' }, { type: 'RelatedPerson', display: "The patient's partner" }]);
});

test("an infant's age on record is in days in the note", async () => {
  const { note } = await tell({ ageInYears: 0, ageInDays: 143, sex: 'female' }, 'My baby has a cough');
  expect(note).toContain('143-day-old girl presenting with cough');
});

test.each([
  ['18 days', '18-day-old boy', 1],
  ['7 months', '7-month-old boy (about 213 days)', 0],
])('a feverish baby whose age is told as %s is a %s', async (age, described, flags) => {
  const opening = ['My son has a fever', 'I am answering for the patient', 'None of these'];
  const { note, raised } = await tell({ sex: 'male' }, ...opening, age);
  expect([note, raised.length]).toEqual([expect.stringContaining(described), flags]);
});

test('an age of 0 years is asked again in days', async () => {
  const { message } = await tell({ ageInYears: 0, sex: 'male' }, 'My baby has a cough', 'None of these');
  expect(message).toContain('How many days, weeks or months');
});

test("a site's question that says you is put to a proxy with a reminder", () => {
  const item = [{ linkId: 'swim', type: 'boolean', text: 'Can you swim?' }];
  const form = { resourceType: 'Questionnaire', url: 'urn:x', status: 'active', item };
  const { response } = beginInterview(form, {}, builtInContent);
  const { message } = setPreferences({ form, response }, { respondent: 'other' }, builtInContent);
  expect(message).toBe('(Please answer for the patient.) Can you swim?');
});

test.each([
  ['en', 'She is dizzy', 'She has gout, my dad has diabetes'],
  ['zh', '她头晕', '她有痛风，我爸有糖尿病'],
])("a daughter's father is not taken for her mother, in %s", async (language, opening, history) => {
  const chat = await chatWith({ age: 80, sex: 'female', respondent: 'child', language }).say(opening);
  await (await chat.until('sample.history')).say(history);
  expect(chat.facts().filter((fact) => fact.startsWith('condition'))).toEqual(['condition gout present']);
});

test.each(['My son has a cough, my daughter has a rash', 'My son has a cough, my other son has a rash'])(
  'in "%s" the second child is not the patient',
  async (text) => {
    expect((await chatWith({ age: 6 }).say(text)).facts()).toEqual(['symptom cough present']);
  },
);

test('a "he" just after another man is asked about before it is charted', async () => {
  const chat = await (await chatWith({ age: 7, respondent: 'parent' }).say('A check-up')).until('sample.medications');
  await chat.say('My husband has asthma and he uses salbutamol');
  expect(charted(chat, 'MedicationStatement')).toEqual([]);
  expect(chat.message()).toMatch(/Does your child take (albuterol|salbutamol)/);
});

test("the pregnancy and the birth are kept as words, and not charted as the baby's", async () => {
  const chat = await (await chatWith({ age: 0, respondent: 'parent' }).say('A check-up')).until('sample.history');
  await chat.say('Born by c-section because of pre-eclampsia');
  expect([...charted(chat, 'Procedure'), ...charted(chat, 'Condition')]).toEqual([]);
  expect(chat.note()).toContain('c-section');
});
