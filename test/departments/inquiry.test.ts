import { listQuestions, rankQuestions } from '../../src/agents/triage/inquiry/index.js';
import type { History } from '../../src/agents/triage/index.js';
import { directoryOf, firstFor, general, historyOf } from './hospital.js';

function openQuestions(history: History, directory = general) {
  return rankQuestions(history, directory).map(({ question }) => question.id);
}

function play(history: History, yes: string[]) {
  const asked = [];
  for (let round = 0; round < 4; round++) {
    const [id] = openQuestions(history);
    if (!id) break;
    asked.push(id);
    history.answers[id] = yes.includes(id) ? 'present' : 'absent';
  }
  return asked;
}

describe('the Inquirer', () => {
  test.each([
    ['belly ache', 'female', ['periods-or-pregnancy', 'vaginal-symptoms', 'with-periods'], 'Gynecology'],
    ['belly ache', 'male', ['sudden-belly-pain'], 'General surgery'],
    ['dizzy for months', 'male', ['ear-nose-throat', 'hearing', 'spinning'], 'Ear, nose and throat'],
    ['my knees hurt', 'female', ['several-joints', 'morning-stiffness'], 'Rheumatology'],
    ['I need help', 'male', ['bones-or-joints'], 'Orthopedics'],
  ] as const)('turns "%s" (%s) with %j to %s', (text, sex, yes, department) => {
    const history = historyOf(text, 35, sex);
    expect(firstFor(history)).not.toBe(department);
    const asked = play(history, [...yes]);
    expect(new Set(asked).size).toBe(asked.length);
    expect(firstFor(history)).toBe(department);
  });

  test('asks nothing once the department is clear', () => {
    expect(openQuestions(historyOf('I have a cataract', 70))).toEqual([]);
    expect(openQuestions(historyOf('Crushing chest pain spreading to my left arm', 60))).toEqual([]);
  });

  test('asks nothing that could not change the routing in this hospital', () => {
    const history = historyOf('dizzy for months', 50);
    expect(openQuestions(history)).toContain('hearing');
    expect(openQuestions(history, directoryOf('General practice\nDentistry'))).toEqual([]);
  });

  test('suits age and sex', () => {
    expect(openQuestions(historyOf('belly ache', 30, 'female'))).toContain('periods-or-pregnancy');
    expect(openQuestions(historyOf('belly ache', 30, 'male'))).not.toContain('periods-or-pregnancy');
    expect(openQuestions(historyOf('I need help', 4, 'female'))).not.toContain('periods-or-pregnancy');
  });

  test('does not ask what was denied or skipped', () => {
    expect(openQuestions(historyOf('short of breath', 60))).toContain('cough');
    expect(openQuestions(historyOf('short of breath, but no cough', 60))).not.toContain('cough');
    const skipped: History = { ...historyOf('short of breath', 60), answers: { cough: 'uncertain' } };
    expect(openQuestions(skipped)).not.toContain('cough');
  });

  test('words every question in English and Chinese', () => {
    for (const { text } of listQuestions()) {
      expect(text).toMatchObject({ en: expect.stringMatching(/\?$/), zh: expect.stringMatching(/？$/) });
    }
  });
});
