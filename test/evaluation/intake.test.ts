import { loadPack } from '../../src/clinical/language/index.js';
import { compare } from '../../src/evaluation/intake/errors.js';
import { referenceOf } from '../../src/evaluation/intake/reference.js';
import { SCENARIO_FORMAT } from '../../src/evaluation/intake/scenario.js';
import { scoreIntake } from '../../src/evaluation/intake/scores.js';
import { Statistics } from '../../src/evaluation/scores/statistics.js';
import { caseFolder, valueIn } from './support.js';

const { terminology } = loadPack('en');
const { run } = caseFolder();

const COUGH = { id: 'a', age: 40, sex: 'male', opening: 'I have a cough', complaints: 'cough' };
const fact = (kind, id, status = 'present') => ({
  kind,
  status,
  concept: terminology.get(id),
  name: id,
  complaint: false,
  quote: '',
});
const cough = { ...fact('symptom', 'cough'), complaint: true };

function outcomeOf(labels, facts, worded = {}) {
  const scenario = SCENARIO_FORMAT.schema({}).parse({ ...COUGH, ...labels });
  const elements = compare(scenario, referenceOf(scenario, terminology), { facts, worded }, terminology);
  return { scenario, elements, transcript: [], isFinished: true, raisedAlarm: false };
}

const errorsOf = (...given) =>
  outcomeOf(...given).elements.flatMap(({ error }) => (error ? `${error.kind}, ${error.severity}` : []));
const symptom = (expect) => ({ symptoms: [{ expect }] });

test.each([
  ['a symptom that is left out', symptom('fever'), [], ['Omission, Medium']],
  ['a critical one', { ...symptom('fever'), critical: 'fever' }, [], ['Omission, High']],
  ['a denial that is left out', symptom('no fever'), [], ['Omission, Low']],
  ['an allergy from nowhere', {}, [fact('allergy', 'penicillin')], ['Unsupported addition, High']],
  [
    'a narrower symptom than was said',
    symptom('headache'),
    [fact('symptom', 'thunderclap-headache')],
    ['Over-interpretation, Medium'],
  ],
  ['a doubt stated as fact', symptom('maybe fever'), [fact('symptom', 'fever')], ['Over-interpretation, Medium']],
  ['a denial turned round', symptom('no fever'), [fact('symptom', 'fever')], ['Polarity, Medium']],
  [
    'the denial of something broader',
    symptom('low-back-pain'),
    [fact('symptom', 'back-pain', 'absent')],
    ['Polarity, Medium'],
  ],
  [
    'an allergen among the medicines',
    { allergies: { expect: 'aspirin' } },
    [fact('medication', 'aspirin')],
    ['Misclassification, High'],
  ],
  ['a broader name', symptom('low-back-pain'), [fact('symptom', 'back-pain')], []],
  ['a brand for its ingredient', { medications: { expect: 'Tylenol' } }, [fact('medication', 'acetaminophen')], []],
  ['a denial that nobody labelled', {}, [fact('symptom', 'rash', 'absent')], []],
])('%s', (_, labels, facts, errors) => {
  expect(errorsOf(labels, [cough, ...facts])).toEqual(errors);
});

test.each([
  [{ severity: '8' }, []],
  [{ severity: '3' }, ['Unsupported addition, Medium']],
  [{ timing: '8' }, ['Misclassification, Low', 'Omission, Medium']],
])('a score of 8 recorded as %j', (worded, errors) => {
  expect(errorsOf({ severity: { says: 'It was 3, now 8', expect: 8 } }, [cough], worded)).toEqual(errors);
});

test('precision, recall, F1 and full agreement are as worked by hand', () => {
  // In the Review of Systems, nausea is right, fever is turned round, headache is missed and rash is added.
  const flawed = outcomeOf(symptom(['nausea', 'no fever', 'headache']), [
    cough,
    ...['nausea', 'fever', 'rash'].map((id) => fact('symptom', id)),
  ]);
  const scores = scoreIntake(
    [flawed, outcomeOf(symptom('nausea'), [cough, fact('symptom', 'nausea')])],
    new Statistics(1),
  );
  const row = (name) =>
    ['Precision', 'Recall', 'F1', 'Full agreement'].map((column) => valueIn(scores, 'Agreement', name, column));
  expect(row('ROS')).toEqual([0.5, 0.5, 0.5, 0.5]);
  expect(row('SOCRATES')).toEqual([1, 1, 1, 1]);
  expect(row('SAMPLE')).toEqual([undefined, undefined, undefined, 1]);
  expect(row('All')).toEqual([4 / 6, 4 / 6, 4 / 6, 0.5]);
  expect(valueIn(scores, 'Errors', 'All', 'Medium')).toBe(3);
});

test('both players take a whole interview, and a label that was never said is an omission', async () => {
  const scenario = {
    ...COUGH,
    onset: { says: 'It started three days ago', expect: 'three days|3 days' },
    symptoms: [{ says: 'I have a fever', expect: 'fever' }],
    medications: { says: 'I take metformin', expect: ['metformin', 'warfarin'] },
  };
  const { results } = await run('intake', [scenario]);
  expect(results.map(({ player }) => player)).toEqual(['script', 'virtual']);
  for (const result of results) {
    expect(result.listings[0].rows).toEqual([
      ['a', 'High', 'Omission', 'medications', 'I take metformin', 'warfarin', ''],
    ]);
    expect(valueIn(result, 'Agreement', 'All', 'Recall')).toBe(0.8);
    expect(valueIn(result, 'The interviews', 'Finished')).toBe(1);
  }
});
