import { loadModels } from '../../src/agents/model/index.js';
import {
  inquire,
  readDirectory,
  readHistory,
  shippedDirectory,
  triage,
  triageBuiltIn,
} from '../../src/agents/triage/index.js';
import { readModelSettings } from '../../src/core/model-settings.js';
import { startModelServer } from '../support/model-server.js';

const directory = readDirectory(Buffer.from('Neurology\nCardiology\nENT\nGeneral medicine\nUrology'), 'wards.csv');
const historyOf = (text) => readHistory(text, { ageInDays: 50 * 365, sex: 'male' });
const DIZZY = historyOf('I have been dizzy for a few months');

let model, models;
beforeAll(async () => {
  model = await startModelServer();
  models = await loadModels(readModelSettings(model.environment));
});
afterAll(() => model.stop());

const verdict =
  (name, level, quote = 'dizzy') =>
  (_response, { departments }) => ({
    departments: [
      { number: departments.find(({ primary }) => primary === name)?.number ?? 99, quote, reason: 'It fits.' },
    ],
    urgency: { level, quote, reason: 'My view.' },
  });
const names = ({ departments }) => departments.map(({ department }) => department.primary);

test("a model's choice comes first with its reason, and the other departments follow", async () => {
  model.willReply(verdict('Urology', 'routine'));
  const result = await triage(DIZZY, directory, { models });
  expect(names(result)[0]).toBe('Urology');
  expect(new Set(names(result)).size).toBe(5);
  expect(result.departments[0].reasons[0]).toEqual({ text: 'It fits.', quote: 'dizzy' });
  expect(model.requests[0].messages[0].content).not.toContain('dizzy');
});

test('a model may raise the urgency, and never lower it', async () => {
  model.willReply(verdict('Neurology', 'emergency'), verdict('Cardiology', 'self-care', 'chest'));
  expect(await triage(DIZZY, directory, { models })).toMatchObject({
    urgency: 'emergency',
    urgencyReasons: [{ rule: 'model', quote: 'dizzy' }],
  });
  const alarming = historyOf('A crushing pain in my chest, and I am sweating');
  expect((await triage(alarming, directory, { models })).urgency).toBe('emergency');
});

test.each([
  ['a department that the hospital lacks', verdict('Oncology', 'routine'), 'has no department 99'],
  ['words that the patient never said', verdict('Urology', 'emergency', 'blood in my urine'), 'is not copied'],
])('%s is sent back, and then the built-in engine stands in', async (_fault, reply, rejection) => {
  model.willReply(reply, reply, reply);
  const [result, own] = [await triage(DIZZY, directory, { models }), triageBuiltIn(DIZZY, directory)];
  expect(model.requests[1].messages.at(-1).content).toContain(rejection);
  expect([names(result), result.urgency]).toEqual([names(own), own.urgency]);
  expect(result.notices.join()).toContain('The built-in engine did the triage');
});

test('the Inquirer asks the question that a model picks, and only one of the guidance', async () => {
  const hospital = shippedDirectory('general-hospital');
  const vague = historyOf('I just feel off');
  const own = (await inquire(vague, hospital)).question;
  model.willReply((_response, { questions }) => ({ question: questions.find(({ id }) => id !== own.id).id }));
  const picked = (await inquire(vague, hospital, { models })).question;
  expect(picked.id).not.toBe(own.id);

  const invented = { question: 'Have you tried ibuprofen?' };
  model.willReply(invented, invented, invented);
  expect((await inquire(vague, hospital, { models })).question).toBe(own);
});

test('no call rests on a connection that its server may since have closed', async () => {
  const ports = new Set();
  const noting = (response, input) => (
    ports.add(response.socket.remotePort),
    verdict('ENT', 'routine')(response, input)
  );
  model.willReply(noting, noting, noting);
  for (let call = 0; call < 3; call++) await triage(DIZZY, directory, { models });
  expect(ports.size).toBe(3);
});
