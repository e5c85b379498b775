import { chatWith } from './chat.js';

test('a symptom in the lesser language is put to the patient', async () => {
  const chat = await (await chatWith().say('这几天一直咳嗽 and diarrhea')).until('confirm.reading');
  expect(chat.findings().filter(({ doubt }) => doubt)).toMatchObject([{ concept: { id: 'diarrhea' } }]);
});

test('an allergy in the lesser language is not taken for a medicine', async () => {
  const chat = await chatWith().say('嗓子疼了三天了，还有点咳嗽，allergic to penicillin');
  expect(chat.facts().filter((fact) => fact.includes('penicillin'))).toEqual(['allergy penicillin uncertain']);
});
