import { loadForms } from '../../src/clinical/forms/index.js';
import { charted, chatWith, tapThrough } from './chat.js';

const form = loadForms(undefined, ['phq-2', 'GAD-2']).intake;

async function screened(answers, options) {
  const chat = await chatWith({ form, ...options }).say(options?.language ? '来体检' : 'A check-up');
  await tapThrough(chat, answers);
  return chat;
}

const scores = (chat) =>
  charted(chat, 'Observation').flatMap(({ code, valueInteger }) =>
    valueInteger === undefined ? [] : [[code.coding[0].code, valueInteger]],
  );

test('each screener is scored by its own expression, in the note and in the chart', async () => {
  const chat = await screened({ 'phq-2.interest': 'Several days', 'phq-2.mood': 'More than half the days' });
  expect(scores(chat)).toEqual([
    ['55758-7', 3],
    ['gad-2-score', 0],
  ]);
  expect(chat.note()).toMatch(
    /SCREENING\n.*PHQ-2 score \(0 to 6\): 3\. PHQ-2 positive \(3 or more\): yes.*GAD-2 positive \(3 or more\): no/,
  );
});

test('they are asked in Chinese, and one with a skipped question has no score', async () => {
  const chat = await screened({ 'phq-2.mood': '跳过', 'gad-2.nervous': '几乎每天' }, { language: 'zh' });
  expect(scores(chat)).toEqual([['gad-2-score', 3]]);
  expect(chat.note()).not.toContain('PHQ-2 positive');
});

test('nobody answers one for the patient', async () => {
  const chat = await screened({}, { respondent: 'partner' });
  expect(chat.asked.filter((linkId) => /^(phq|gad)/.test(linkId))).toEqual([]);
});

test('an unknown name is refused with the names that there are', () => {
  expect(() => loadForms(undefined, ['phq-3'])).toThrow('names phq-3, and the screeners are gad-2, phq-2');
});
