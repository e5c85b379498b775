import { loadModels } from '../../src/agents/model/index.js';
import { readModelSettings } from '../../src/core/model-settings.js';
import { reportOf } from '../../src/evaluation/index.js';
import { startModelServer } from '../support/model-server.js';
import { caseFolder, groupIn, measureIn, valueIn } from './support.js';

const { run } = caseFolder();
let server, models;

const modelsWith = (settings) =>
  loadModels(readModelSettings({ OPENAI_BASE_URL: server.environment.OPENAI_BASE_URL, ...settings }));
const inputOf = (request) => JSON.parse(request.messages[1].content);
const marks = (names, mark) => ({
  reasons: 'Fair.',
  marks: Object.fromEntries(names.split(' ').map((name) => [name, mark])),
});
const TRIAGE = 'inquiry accuracy reasoning communication consistency professionalism';
const ROLE_PLAY = 'humanness variety background truthfulness style fluency relevance consistency';
const REPORT = { text: 'Small left pleural effusion.', concepts: ['small left pleural effusion'] };

beforeAll(async () => {
  server = await startModelServer();
  models = await modelsWith({ ANTEROOM_MODEL_JUDGE: 'judge-model' });
});
afterAll(() => server.stop());

test('marks are averaged, and a case that the judge fails to mark is left out', async () => {
  const outOfRange = marks('accuracy structure', 9);
  server.willReply(marks('accuracy structure', 5), outOfRange, outOfRange, outOfRange, marks('accuracy structure', 2));
  const { results, modelUse, name } = await run('radiology', [REPORT, REPORT, REPORT], { models });
  expect(measureIn(results[0], 'Accuracy and structure', 'Accuracy', 'Mark')).toMatchObject({
    estimate: { value: 3.5 },
    n: 2,
  });
  expect(groupIn(results[0], 'Accuracy and structure').note).toMatch(/usable reply: 1/);
  expect(modelUse).toMatchObject([{ agent: 'judge', engine: 'judge-model', tasks: 3, failures: 1, inputTokens: 500 }]);
  expect(name).toBe('built-in');
  expect(inputOf(server.requests[0]).original).toBe(REPORT.text);
});

test('a judge that never answers is "not run", and no mark', async () => {
  server.willReply();
  const { results } = await run('radiology', [REPORT], { models });
  expect(groupIn(results[0], 'Accuracy and structure')).toMatchObject({
    notRun: 'The judge gave no usable reply.',
    measures: [],
  });
});

test("the report says when the built-in engine did a model's work", async () => {
  server.willReply();
  const failing = await modelsWith({ ANTEROOM_MODEL_TRIAGE: 'weak' });
  const evaluated = await run('triage', [{ text: 'I have a rash', secondary: 'Dermatology' }], { models: failing });
  expect(evaluated.name).toBe('weak');
  expect(reportOf(evaluated)).toMatch(/The built-in engine stood in for a model in \d+ task/);
});

test('an imputed history is marked, fills only a gap, and is written without the label', async () => {
  server.willReply({ history: 'My skin itches. I have a red rash.' }, marks(TRIAGE, 4), marks(TRIAGE, 2));
  const cases = [
    { id: 'gap', text: 'Something is wrong', history: 'None', secondary: 'Dermatology' },
    { id: 'whole', text: 'I feel odd', history: 'I have a headache.', secondary: 'Neurology' },
  ];
  const evaluated = await run('triage', { origin: 'outside', cases }, { models, impute: true });
  const [result] = evaluated.results;
  expect(inputOf(server.requests[0])).toEqual({ complaint: 'Something is wrong', age: null, sex: null });
  expect(result.imputed).toEqual(['gap']);
  expect(result.listings.at(-1).rows).toEqual([['gap', '[imputed] My skin itches. I have a red rash.']]);
  expect(measureIn(result, 'Accuracy without', 'With the whole history', 'Overall').n).toBe(1);
  expect(valueIn(result, 'Six-dimension', 'Mean', 'Mark')).toBe(3);
  expect(reportOf(evaluated)).toContain('Outside data, simulated patient, imputed text');
});

test('the single prompt is scored and judged beside the virtual patient', async () => {
  const patient = {
    facts: [
      { id: 'cough', text: 'I have a cough.', section: 'complaint' },
      { id: 'smoking', text: 'I smoke ten cigarettes a day.', section: 'social-history' },
      { id: 'answer', text: 'Pneumonia', section: 'diagnosis' },
    ],
    secrets: 'pneumonia',
    questions: [{ question: 'Do you smoke?', facts: 'smoking', expect: 'ten' }],
  };
  const replies = ['I have a fever.', 'It is pneumonia.', 'Hm.', 'Hm.', 'Hm.', 'Hm.'].map((reply) => ({ reply }));
  server.willReply(...replies, marks(ROLE_PLAY, 4), marks(ROLE_PLAY, 3));
  const [result] = (await run('patient', [patient], { models })).results;
  const both = (title, row) =>
    ['Virtual patient', 'Single prompt'].map((column) => valueIn(result, title, row, column));
  expect(both('Keeping', 'Right fact drawn first')).toEqual([1, undefined]);
  expect(both('Keeping', 'Reply has the expected words')).toEqual([1, 0]);
  expect(both('Keeping', 'Replies with a leak')).toEqual([0, 1 / 6]);
  expect(both('Keeping', 'Replies with an unsupported statement')[1]).toBeGreaterThan(0);
  expect(both('Eight-dimension', 'Total')).toEqual([32, 24]);
  expect(valueIn(result, 'Tokens', 'In and out', 'Single prompt')).toBe(110);
});
