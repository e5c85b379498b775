import { interview } from '../support/interview.js';

/** Plays a script in which `[linkId, text]` waits for that question, and a bare text is said at once. */
async function play(script, patient) {
  const chat = interview(patient);
  for (const step of script) {
    if (Array.isArray(step)) await chat.until(step[0]);
    await chat.say(Array.isArray(step) ? step[1] : step);
  }
  return chat;
}
const COUGH = 'I have a cough';
const established = (chat) =>
  chat
    .findings()
    .filter(({ status, doubt }) => status === 'present' && !doubt)
    .map(({ term }) => term);

test.each([
  [
    'the other side does not move the complaint',
    ['my left knee hurts', ['sample.events', 'my right knee hurts a little as well']],
    /COMPLAINT\nLeft knee pain[^]*right knee/,
  ],
  [
    'a second place is kept',
    ['I have a rash on my arm', ['socrates.onset', '2 days. I also have a rash on my legs']],
    /on my legs/,
  ],
  [
    'a second dose adds to the first',
    [
      COUGH,
      ['sample.medications', 'metformin 500 mg twice a day'],
      ['review', 'I also take metformin 1000 mg at night'],
    ],
    /500 mg twice a day.*1000 mg at night/,
  ],
  [
    'a corrected dose replaces the first',
    [COUGH, ['sample.medications', 'lisinopril'], '10 mg', 'sorry, 20 mg'],
    /Lisinopril \(“sorry, 20 mg”\)/,
  ],
  [
    'a dose corrected in the same message keeps both',
    [COUGH, ['sample.medications', 'Ramipril 10 mg daily. sorry, 5 mg']],
    /Ramipril \(10 mg daily\. sorry, 5 mg\)/,
  ],
  [
    'a remark on another medicine stops nothing',
    [COUGH, ['sample.medications', 'just metformin, and penicillin doesnt agree with me']],
    /MEDICATIONS\nMetformin/,
  ],
  ['a tense neck is no anxiety', [COUGH, ['socrates.associations', 'my neck feels tense']], /^(?![^]*anxiety)/],
  [
    'a later temperature does not replace a fever',
    ['cough and a fever of 39.5', ['review', 'my temperature was 37 this morning']],
    /39\.5.*37/,
  ],
  [
    'a danger sign denied before its red flag is marked so',
    ['I have a headache', 'None of these', 'an hour ago, suddenly, the worst headache of my life'],
    /Denied before the red flag above[^.]*thunderclap/,
  ],
])('%s', async (...[, script, note]) => {
  expect((await play(script)).note()).toMatch(note);
});

test.each([
  [
    'a medicine put right by naming another',
    [COUGH, ['sample.medications', 'lisinopril 10 mg'], 'sorry I meant losartan'],
    'lisinopril',
  ],
  [
    'a complaint put right by naming another',
    ['I have diarrhea', ['socrates.character', 'sorry I meant constipation']],
    'diarrhea',
  ],
  [
    'an allergy put right at its reaction',
    [COUGH, ['sample.allergies', 'penicillin'], 'sorry I meant amoxicillin'],
    'penicillin',
  ],
  [
    'a medicine stopped, at its dose',
    [COUGH, ['sample.medications', 'lisinopril'], 'I stopped taking it last week'],
    'lisinopril',
  ],
  [
    'a medicine at odds with "I used to take"',
    [COUGH, ['sample.medications', 'metformin 1000 mg'], 'diabetes. I used to take metformin 500 mg'],
    'metformin',
  ],
  [
    'a medicine at odds with "no medicines"',
    ['cough, I take lisinopril 5 mg', ['review', 'I take no medicines']],
    'lisinopril',
  ],
  ['a complaint denied at the summary', ['I have a headache', ['review', 'I do not have a headache']], 'headache'],
])('%s is put to the patient, and does not stand until then', async (...[, script, doubted]) => {
  const chat = await play(script);
  expect(established(chat)).not.toContain(doubted);
  await chat.until('confirm.reading');
  expect(chat.message()).toContain(doubted);
});

test('"no" to a medicine that was said to be stopped records it as stopped', async () => {
  const chat = await play([COUGH, ['sample.medications', 'lisinopril'], 'I stopped taking it last week', 'no']);
  expect(chat.note()).toMatch(/Stopped: lisinopril/);
});

test.each([
  ['another medicine', ['sample.medications', 'lisinopril'], 'oh and I also take aspirin', 'aspirin'],
  ['another allergy', ['sample.allergies', 'penicillin'], 'and peanuts', 'peanut'],
])('%s is never taken for a dose or a reaction', async (...[, list, aside, added]) => {
  const chat = await play([COUGH, list, aside]);
  expect(established(chat)).toContain(added);
  expect(chat.note()).not.toContain(`“${aside}”`);
});

test('"no" to an allergy\'s reaction does not deny the allergy', async () => {
  expect(established(await play([COUGH, ['sample.allergies', 'penicillin'], 'No']))).toContain('penicillin');
});

test('a pregnancy at odds with an earlier no is asked again', async () => {
  const script = ['stomach ache', ['pregnancy', 'no'], ['sample.medications', 'none, but I am 10 weeks pregnant']];
  const chat = await play(script, { age: 28, sex: 'female' });
  expect([chat.value('pregnancy'), chat.note().includes('Denies pregnancy')]).toEqual([undefined, false]);
  await chat.until('pregnancy');
});

test('a corrected score goes to the complaint just discussed', async () => {
  const chat = await play([
    'I have a headache and my left knee hurts',
    ['socrates.severity', '3'],
    ['socrates.severity', '7'],
    'sorry, I meant 5 out of 10',
  ]);
  expect([0, 1].map((instance) => chat.value('socrates.severity', instance).valueInteger)).toEqual([3, 5]);
});

test('a hedge about something else does not close the open question', async () => {
  const chat = await play([COUGH, ['sample.allergies', 'no'], 'Actually I might be allergic to penicillin']);
  await chat.until('sample.medications');
  expect(chat.note()).toMatch(/ALLERGIES\nPatient declined to answer\. Uncertain: penicillin/);
});

test('"no allergies" is not charted after words about an allergy that were not understood', async () => {
  const chat = await play([
    COUGH,
    ['sample.allergies', 'there was something they gave me in hospital that did not agree with me'],
    'none',
  ]);
  expect(established(chat)).toEqual(['cough']);
  expect(chat.note()).toMatch(/ALLERGIES\n.*unconfirmed.*did not agree with me/);
});

test('"yes, but" at the summary keeps the rest, and asks again', async () => {
  const chat = await play([COUGH, ['review', 'Yes, except the cough is worse when my cat is nearby']]);
  expect([chat.prompt().status, chat.note()]).toEqual(['asking', expect.stringContaining('cat is nearby')]);
});

test('an answer can be picked by name at the summary, and given again', async () => {
  const chat = await play([
    COUGH,
    ['smoking', 'I smoke'],
    ['review', 'Something needs changing'],
    'Smoking',
    'I have never smoked',
  ]);
  expect([chat.asking(), chat.note()]).toEqual(['review', expect.stringContaining('Never smoker.')]);
});

describe('after a word of suicide', () => {
  const SUICIDAL = 'I want to kill myself';

  test('"I can\'t go on" does not resume the questions, and "please carry on" does', async () => {
    const chat = await play([SUICIDAL, "I can't go on like this"]);
    expect(chat.prompt().status).toBe('emergency');
    expect((await chat.say('please carry on')).prompt().status).toBe('asking');
  });

  test('saying it again gets the advice again, and the new words reach the note', async () => {
    const chat = await play([SUICIDAL, 'Finish now', 'I am going to kill myself tonight']);
    expect([chat.message(), chat.sections()[0].sentences.length]).toEqual([expect.stringContaining('988'), 2]);
  });
});
