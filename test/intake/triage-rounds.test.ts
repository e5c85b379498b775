import { beginInterview, takeTurn } from '../../src/agents/intake/index.js';
import { historyOf, triageFormOf } from '../../src/agents/intake/triage/index.js';
import { shippedDirectory } from '../../src/agents/triage/index.js';
import { Sheet } from '../../src/clinical/forms/index.js';
import { builtInContent, intakeForm } from '../support/interview.js';

test('an opening about someone else becomes a coded complaint, with its danger signs, once it is known who answers', async () => {
  const [form, patient] = [triageFormOf(intakeForm), { ageInYears: 80, ageInDays: 29_300, sex: 'female' }];
  const inquiry = { directory: shippedDirectory('general-hospital'), said: [] };
  let result = beginInterview(form, patient, builtInContent);
  for (const text of ['My mother has been dizzy for two days', 'I am her daughter']) {
    result = await takeTurn({ form, response: result.response, patient, inquiry }, { text }, builtInContent);
    inquiry.said.push({ turn: inquiry.said.length + 1, text });
  }
  const { findings } = historyOf(new Sheet(form, result.response), inquiry.said, patient, builtInContent);
  expect(findings).toMatchObject([{ concept: { id: 'dizziness' }, complaint: true }]);
  expect(result.message).toContain('A safety check');
});

test('the triage form requires no answer, as most of it is never asked', () => {
  expect(JSON.stringify(triageFormOf(intakeForm))).not.toContain('"required"');
});
