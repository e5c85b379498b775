import { MODEL_USE, modelNotices } from '../../src/agents/intake/index.js';
import { loadModels } from '../../src/agents/model/index.js';
import { readModelSettings } from '../../src/core/model-settings.js';
import { chatWith } from '../intake/chat.js';
import { builtInContent } from '../support/interview.js';
import { conversation, finding, startModelServer } from '../support/model-server.js';

let model, content;
beforeAll(async () => {
  model = await startModelServer();
  content = { ...builtInContent, models: await loadModels(readModelSettings(model.environment)) };
});
afterAll(() => model.stop());

test('a model gives English names for Chinese words, and is not said to have screened them alone', async () => {
  model.willReply(conversation({ language: 'zh', findings: [finding('敲鼓', 'headache')] }));
  const chat = await chatWith({ content }).say('咳嗽，脑袋里像在敲鼓');
  expect(chat.facts()).toEqual(['symptom cough present', 'symptom headache uncertain']);
  expect(modelNotices(MODEL_USE.all(chat.response()))).toEqual([]);
});

test('a model is not shown what is on file and unconfirmed', async () => {
  model.willReply();
  const chat = chatWith({ content, onFile: { allergy: [{ text: 'Penicillin' }, { text: 'Latex' }] } });
  await chat.say('Here for a check-up', 'All is well at home', 'That list looks odd to me', 'It was long ago');
  expect(chat.asked).toContain('sample.allergies-on-file');
  expect(model.requests).toHaveLength(4);
  expect(JSON.stringify(model.requests)).not.toMatch(/penicillin|latex/i);
});
