import { beginInterview, promptOf, takeTurn } from '../../src/agents/intake/index.js';
import { Sheet } from '../../src/clinical/forms/index.js';
import { defaultAnswer } from '../support/clinic.js';
import { builtInContent, intakeForm } from '../support/interview.js';

const sheetOf = (item, response = {}) =>
  new Sheet(
    { resourceType: 'Questionnaire', status: 'active', item },
    { resourceType: 'QuestionnaireResponse', status: 'in-progress', ...response },
  );
const answer = (sheet, linkId, value, instance) => sheet.setAnswers(sheet.field(linkId, instance), [value]);
const when = (question, operator, value) => ({ enableWhen: [{ question, operator, ...value }] });

const BY_EXPRESSION = {
  extension: [
    {
      url: 'http://hl7.org/fhir/uv/sdc/StructureDefinition/sdc-questionnaire-enableWhenExpression',
      valueExpression: {
        language: 'text/fhirpath',
        expression: "%resource.item.where(linkId='pain').answer.value = true",
      },
    },
  ],
};

test.each([
  ['enableWhen', when('pain', '=', { answerBoolean: true })],
  ['enableWhenExpression', BY_EXPRESSION],
])('an answer that %s has hidden leaves the response', (_, condition) => {
  const sheet = sheetOf([
    { linkId: 'pain', type: 'boolean' },
    { linkId: 'score', type: 'integer', ...condition },
  ]);
  answer(sheet, 'pain', { valueBoolean: true });
  answer(sheet, 'score', { valueInteger: 0 });
  expect(sheet.toResponse().item).toHaveLength(2);
  answer(sheet, 'pain', { valueBoolean: false });
  expect(sheet.toResponse().item).toEqual([{ linkId: 'pain', answer: [{ valueBoolean: false }] }]);
});

test('a condition inside a repeating group looks at its own repetition', () => {
  const item = [
    { linkId: 'spreads', type: 'boolean' },
    { linkId: 'where', type: 'string', ...when('spreads', '=', { answerBoolean: true }) },
  ];
  const sheet = sheetOf([{ linkId: 'problem', type: 'group', repeats: true, item }]);
  sheet.repeat(sheet.field('problem'));
  answer(sheet, 'spreads', { valueBoolean: false }, 0);
  answer(sheet, 'spreads', { valueBoolean: true }, 1);
  expect(sheet.fields('where').map(({ instance }) => instance)).toEqual([1]);
});

test('no, yes and unanswered are three states', () => {
  const sheet = sheetOf([
    { linkId: 'a', type: 'boolean' },
    { linkId: 'b', type: 'string', ...when('a', '=', { answerBoolean: false }) },
  ]);
  expect(sheet.field('b')).toBeUndefined();
  answer(sheet, 'a', { valueBoolean: false });
  expect(sheet.field('b')).toBeDefined();
  answer(sheet, 'a', { valueBoolean: true });
  expect(sheet.field('b')).toBeUndefined();
});

test('a saved response is matched to its form by linkId, whatever it leaves out', () => {
  const items = ['a', 'b', 'c'].map((linkId) => ({ linkId, type: 'string' }));
  const sheet = sheetOf(items, { item: [{ linkId: 'c', answer: [{ valueString: 'kept' }] }] });
  expect([sheet.values('a'), sheet.values('c')]).toEqual([[], [{ valueString: 'kept' }]]);
});

test('conditions that go round in a circle enable nothing', () => {
  const exists = { answerBoolean: true };
  const sheet = sheetOf([
    { linkId: 'a', type: 'string', ...when('b', 'exists', exists) },
    { linkId: 'b', type: 'string', ...when('a', 'exists', exists) },
  ]);
  expect(sheet.fields()).toEqual([]);
});

test("an answer that a condition compares is stored with no id, which HAPI's validator cannot take, and stays editable", async () => {
  let { response } = beginInterview(intakeForm, {}, builtInContent);
  const answers = { complaint: 'I need a refill', 'patient.age': '44', 'patient.sex': 'Male' };
  const sheet = () => new Sheet(intakeForm, response);
  while (promptOf(sheet(), builtInContent).status === 'asking') {
    const prompt = promptOf(sheet(), builtInContent);
    const text = answers[prompt.asks[0].linkId] ?? defaultAnswer(prompt);
    ({ response } = await takeTurn({ form: intakeForm, response, patient: {} }, { text }, builtInContent));
  }
  for (const linkId of ['patient.age', 'patient.sex', 'visit.purpose']) {
    const [stored] = response.item.find((item) => item.linkId === linkId).answer;
    expect([stored.id, sheet().values(linkId)[0].id]).toEqual([undefined, expect.stringMatching(/^t\d/)]);
  }
});
