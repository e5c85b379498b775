import { readHistory } from '../../src/agents/triage/index.js';
import { chatWith } from './chat.js';

test.each(['头疼，而且 I want to kill myself', 'I have had a cough for a week and now 我不想活了'])(
  'a red flag in the lesser language of %j is raised',
  async (text) => {
    expect((await chatWith().say(text)).prompt().status).toBe('emergency');
    expect(readHistory(text, {}).redFlags).not.toEqual([]);
  },
);

test('a symptom in the lesser language is put to the patient', async () => {
  const chat = await (await chatWith().say('这几天一直咳嗽 and diarrhea')).until('confirm.reading');
  expect(chat.findings().filter(({ doubt }) => doubt)).toMatchObject([{ concept: { id: 'diarrhea' } }]);
});

test('an allergy in the lesser language is not taken for a medicine', async () => {
  const chat = await chatWith().say('嗓子疼了三天了，还有点咳嗽，allergic to penicillin');
  expect(chat.facts().filter((fact) => fact.includes('penicillin'))).toEqual(['allergy penicillin uncertain']);
});
