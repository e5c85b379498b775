import { askPatient, debriefOf, parseReport } from '../../src/agents/training/index.js';

const note = parseReport('34F. PC: 3/7 hx of headache\nHPC: Throbbing. Nausea.\nImp: migraine');
const ask = (question) => askPatient({ case: note, conversation: [], question });

test.each([
  ['vague', "So what's the deal?"],
  ['vague', 'Do you get that thing sometimes?'],
  ['jargon', 'When was your LMP?'],
  ['jargon', 'Is it worse when supine?'],
  ['template', 'Okay. Next. Medications?'],
  ['template', 'When did it start, where is it and how bad is it?'],
  ['leading', 'So no chest pain then?'],
  ['leading', 'You take them every day, of course?'],
  ['leading', "Isn't the pain worse after food?"],
  ['uncaring', 'Why did you wait so long to come in?'],
  ['uncaring', 'Your wife died? Okay. Any allergies?'],
])('names the fault %s in "%s"', async (fault, question) => expect((await ask(question)).kind.faults).toEqual([fault]));

test.each([
  'Is the pain on the left or the right?',
  'That must have been frightening. What happened next?',
  "It's not your fault. How have you been coping?",
  'Does the pain calm down when you rest?',
  'How have things been at home since the pain began?',
  'Any haemoptysis (coughing up blood)?',
  'Yes or no: a fever?',
])('finds no fault in "%s"', async (question) => expect((await ask(question)).kind.faults).toEqual([]));

test('the debrief puts jargon into lay words', async () => {
  const { poorQuestions } = debriefOf(note, [await ask('Are you on anticoagulants?')]);
  expect(poorQuestions).toMatchObject([{ faults: [{ fault: 'jargon', better: 'Are you on blood thinners?' }] }]);
});
