import { carryInterview, interviewNotices, reviewedResponse } from '../../src/agents/intake/index.js';
import { builtInContent, intakeForm } from '../support/interview.js';
import { charted, chatWith, tapThrough } from './chat.js';

const MEDICINES = [
  { text: 'Amlodipine 5 MG Oral Tablet', detail: 'one every morning' },
  { text: 'Warfarin', detail: '3 mg at night' },
];
const ALLERGIES = [{ text: 'Penicillin', detail: 'hives' }];

const atList = async (onFile, options) => (await chatWith({ onFile, ...options }).say('Here for a check-up')).say('No');
const statements = (chat) =>
  charted(chat, 'MedicationStatement').map(({ status, dosage, medicationCodeableConcept: { coding } }) =>
    [coding[0].display.toLowerCase(), status, dosage?.[0].text].filter(Boolean).join(', '),
  );
const atMedicines = async () => (await atList({ medication: MEDICINES })).say('No allergies');

test('one yes confirms a list with its doses, and nothing is retyped', async () => {
  const chat = await atMedicines();
  expect(chat.message()).toContain('• Warfarin (3 mg at night)');
  expect(statements(chat)).toEqual([]);
  await chat.say('Yes, that is right');
  expect(statements(chat)).toEqual(['amlodipine, active, one every morning', 'warfarin, active, 3 mg at night']);
  expect(chat.asking()).toBe('sample.history');
});

test('a change in words is taken, and the rest is shown again', async () => {
  const chat = await (await atMedicines()).say('I stopped warfarin');
  expect(chat.message()).toMatch(/• Amlodipine[^•]*$/);
  expect(statements(await chat.say('Yes'))).toEqual(['amlodipine, active, one every morning', 'warfarin, stopped']);
});

test('a new dose outranks the one on file', async () => {
  const chat = await (await atMedicines()).say('Yes, but warfarin is 4 mg now');
  expect(statements(chat).find((line) => line.startsWith('warfarin'))).toMatch(/4 mg/);
});

test.each(['No', 'Yes except the second one', 'Yes but the warfarin is wrong'])(
  '"%s" confirms nothing, and each is asked alone',
  async (text) => {
    const chat = await (await atMedicines()).say(text);
    expect(statements(chat)).toEqual([]);
    expect(chat.message()).toContain('Do you take amlodipine');
    expect(statements(await chat.say('Yes', 'No'))).toEqual(['amlodipine, active']);
  },
);

test('a no to the list of allergies is not "no allergies"', async () => {
  expect((await (await atList({ allergy: ALLERGIES })).say('No')).facts()).toEqual([]);
});

test.each(['Skip', 'Not sure', 'Finish now'])(
  'after "%s" the list reaches neither the chart nor the reviewed answers',
  async (text) => {
    const chat = await (await atMedicines()).say(text);
    expect(statements(chat)).toEqual([]);
    expect(JSON.stringify(reviewedResponse(chat.sheet(), { patient: {} }))).not.toMatch(/warfarin/i);
    expect(chat.note()).toMatch(/On file, and not confirmed in the interview: .*Warfarin/);
  },
);

test('a list that was unavailable is said to be so, and the patient is asked as usual', async () => {
  const chat = await atList({ allergy: 'unavailable' });
  expect([chat.asking(), chat.facts()]).toEqual(['sample.allergies', []]);
  expect(interviewNotices(chat.sheet(), builtInContent)).toEqual([
    expect.stringContaining('allergy list on file was unavailable'),
  ]);
  expect(chat.note()).toMatch(/ALLERGIES\n.*was unavailable/);
});

test.each([
  [15, false],
  [6, true],
])("a parent of a child of %i sees the child's lists: %s", async (age, isShown) => {
  const chat = await chatWith({ age, respondent: 'parent', onFile: { medication: MEDICINES } }).say('A check-up');
  expect(/warfarin/i.test((await tapThrough(chat)).join())).toBe(isShown);
});

test("a moved intake keeps the patient's own words, and nothing of the wrong chart", async () => {
  const chat = await atList({ allergy: ALLERGIES, medication: MEDICINES });
  await chat.say('Yes', 'I also take ibuprofen');
  const patient = { ageInYears: 33, sex: 'female', onFile: { allergy: [{ text: 'Latex' }] } };
  const moved = carryInterview({ form: intakeForm, response: chat.response(), patient }, builtInContent);
  const stored = JSON.stringify(moved.response);
  expect(stored).not.toMatch(/penicillin|hives|warfarin|amlodipine|"valueInteger":40/i);
  expect(stored).toContain('ibuprofen');
  expect(moved).toMatchObject({ message: expect.stringContaining('• Latex'), chartShownFrom: 3 });
});

test.each(['Right, except the blood thinner', 'Yeah, mostly'])(
  '"%s" confirms no entry, and adds none',
  async (text) => {
    const chat = await (await atMedicines()).say(text);
    expect([statements(chat), chat.message()]).toEqual([[], expect.stringContaining('one at a time')]);
  },
);

test.each([
  [15, ['A check-up for my daughter', 'No']],
  [15, ['给我女儿开药', '布洛芬', '一片', '三天', '没有']],
  [45, ['A check-up', 'I am his wife. No']],
])('for a patient of %i, whoever writes %j sees no list', async (age, texts) => {
  const chat = await chatWith({ age, onFile: { allergy: ALLERGIES } }).say(...texts);
  expect((await tapThrough(chat)).join()).not.toMatch(/penicillin/i);
});
