import { shippedDirectory } from '../../src/agents/triage/index.js';
import { ABLATIONS, FULL, playRounds } from '../../src/evaluation/triage/rounds.js';
import { scoreTriage } from '../../src/evaluation/triage/scores.js';
import { Statistics } from '../../src/evaluation/scores/statistics.js';
import { caseFolder, groupIn, valueIn } from './support.js';

const { run } = caseFolder();

const to = (name, urgency = 'routine') => ({ department: { primary: name[0], secondary: name }, urgency, reasons: [] });
const inquiry = (...proposals) => ({ proposals, exchanges: [] });
function outcome(name, urgency, ...proposals) {
  const one = { id: name, text: '', primary: name[0], secondary: name, urgency };
  return { one, ...inquiry(...proposals), ablated: ABLATIONS.map(() => inquiry(proposals[0])) };
}

test('accuracy, under-triage, ablations and confusions are as worked by hand', () => {
  const scores = scoreTriage(
    [
      outcome('A1', 'routine', to('A1')),
      outcome('A2', 'soon', to('B1'), to('A1'), to('A2')),
      outcome('B1', 'emergency', to('B2', 'soon')),
      outcome('B2', 'routine', to('A1', 'soon')),
    ],
    new Statistics(1),
  );
  const rounds = (row) => [1, 2, 3, 4].map((round) => valueIn(scores, 'Accuracy by round', row, `Round ${round}`));
  expect(rounds('Primary')).toEqual([0.5, 0.75, 0.75, 0.75]);
  expect(rounds('Secondary')).toEqual([0.25, 0.25, 0.5, 0.5]);
  expect(
    ['Under-triage', 'Over-triage', 'Emergencies missed'].map((row) => valueIn(scores, 'Urgency after', row)),
  ).toEqual([0.5, 0.25, 1]);
  expect(['A', 'B'].map((row) => valueIn(scores, 'By primary', row, 'Primary'))).toEqual([1, 0.5]);
  expect(valueIn(scores, 'Ablations: points', 'No comparison rules', 'Overall')).toBe(-0.25);
  expect(scores.confusions[0].pairs).toContainEqual({ expected: 'B / B2', given: 'A / A1', count: 1 });
});

test('an answer moves the department, unless the history is raw dialogue', async () => {
  const desk = { directory: shippedDirectory('general-hospital') };
  const one = { id: 'a', text: 'Something is wrong', age: 40 };
  const respond = ({ id }) => ({ reply: 'Hm', status: id === 'bones-or-joints' ? 'present' : 'absent', tells: false });
  const play = async (variant) =>
    (await playRounds(one, desk, variant, respond)).proposals.map(({ department }) => department.secondary);
  const [full, raw] = [await play(FULL), await play(ABLATIONS[0])];
  expect(full[0]).not.toBe('Orthopedics');
  expect(full).toContain('Orthopedics');
  expect(raw).not.toEqual(full);
});

test('each player is run only on what it can play', async () => {
  const vague = { text: 'Something is wrong', age: 40, secondary: 'orthopedics' };
  const played = await run('triage', [
    {
      ...vague,
      history: 'I have a problem with a joint and a bone in my knee. I have knee pain.',
      affirms: ['bones-or-joints', 'injury'],
    },
  ]);
  expect(played.results.map(({ player }) => player)).toEqual(['script', 'virtual']);
  for (const result of played.results) {
    expect([1, 4].map((round) => valueIn(result, 'Accuracy by round', 'Overall', `Round ${round}`))).toEqual([0, 1]);
  }
  const { results } = await run('triage', [vague]);
  expect(results).toHaveLength(1);
  expect(groupIn(results[0], 'Rounds').notRun).toMatch(/No case has a history/);
  expect(groupIn(results[0], 'Six-dimension').notRun).toMatch(/needs a model/);
});
