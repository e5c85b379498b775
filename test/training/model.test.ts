import { loadModels } from '../../src/agents/model/index.js';
import { askPatient, draftCase, parseReport } from '../../src/agents/training/index.js';
import { readModelSettings } from '../../src/core/model-settings.js';
import { startModelServer } from '../support/model-server.js';

const REPORT = 'PC: Cough. No fever.\nO/E: Coarse crackles\nImp: Bronchiectasis';
const teachingCase = parseReport(REPORT);

let model, models;
beforeAll(async () => {
  model = await startModelServer();
  models = await loadModels(readModelSettings(model.environment));
});
afterAll(() => model.stop());

/** The first two agents run side by side, so each request is answered by what it holds. */
function ask(reply, problems = []) {
  const answer = (_response, input) => {
    if (input.facts) return { facts: ['f1'] };
    if (input.reply) return { problems };
    return input.gist ? { reply } : { form: 'open', faults: [] };
  };
  model.willReply(...Array.from({ length: 6 }, () => answer));
  return askPatient({ case: teachingCase, conversation: [], question: 'What has been up?', models });
}

test('a model chooses the facts and words the reply, and never sees what is hidden', async () => {
  const turn = await ask("It's this cough, doctor.");
  expect(turn).toMatchObject({ reply: "It's this cough, doctor.", facts: ['f1'] });
  expect(turn.uses).toHaveLength(4);
  expect(JSON.stringify(model.requests)).not.toMatch(/crackles|bronchiectasis/i);
});

test.each([
  ['names the diagnosis', 'I think I have bronchiectasis.', []],
  ['invents a symptom', 'I have a cough and chest pain.', []],
  ['contradicts the case', 'I have a fever.', []],
  ['fails its own review', 'Lovely weather.', ['It does not answer.']],
])('the built-in reply goes out when the model %s', async (_name, reply, problems) => {
  expect(await ask(reply, problems)).toMatchObject({ reply: "I've had a cough.", engine: 'built-in' });
});

test("a model words a report's facts, unless it adds to them", async () => {
  const split = (say) => ({
    temperament: 'stoic',
    facts: [
      { quote: 'Cough', section: 'complaint', say },
      { quote: 'No fever', section: 'present-illness', say: null },
    ],
  });
  model.willReply(split('I keep coughing.'));
  const drafted = await draftCase(REPORT, models);
  expect(drafted.facts.map(({ say, section }) => say ?? section)).toEqual([
    'I keep coughing.',
    'present-illness',
    'examination',
    'diagnosis',
  ]);
  model.willReply(...Array(3).fill(split('I have a cough and a rash.')));
  expect(await draftCase(REPORT, models)).toEqual(teachingCase);
});
