import { concepts, reader, summary } from './support.js';

function verdicts(text, options) {
  const reading = reader.read(text, { expects: 'symptom', options });
  return Object.fromEntries(reading.verdicts.map(({ id, status }) => [id, status]));
}

const asked = (...ids) => concepts(...ids).map((concept) => ({ id: concept.id, label: concept.name, concept }));

describe('options with concepts', () => {
  const options = asked('joint-pain', 'insomnia', 'rash');

  test('"no" denies them all', () => {
    expect(verdicts('no', options)).toEqual({ 'joint-pain': 'absent', insomnia: 'absent', rash: 'absent' });
  });

  test('a bare yes settles none of several', () => {
    expect(reader.read('yes', { expects: 'symptom', options })).toMatchObject({
      verdicts: [],
      intent: { kind: 'yes' },
    });
  });

  test('a narrower symptom affirms its option, and the rest are denied on request', () => {
    expect(verdicts('yes my wrist aches. none of the others', options)).toEqual({
      'joint-pain': 'present',
      insomnia: 'absent',
      rash: 'absent',
    });
  });

  test('a narrower symptom that is absent denies nothing broader', () => {
    expect(verdicts('no knee pain', options)).toEqual({});
  });

  test('an affirmation in other words is tied to the option that it speaks of', () => {
    expect(verdicts('Yes, sleep is a battle. None of the others', options)).toMatchObject({ insomnia: 'present' });
  });

  test('an affirmation that fits no option keeps the others from being denied', () => {
    expect(verdicts('Yes, like a zebra. None of the others', options)).toEqual({});
  });

  test('doubt leaves each one uncertain', () => {
    expect(verdicts('not sure', asked('fever'))).toEqual({ fever: 'uncertain' });
  });

  test('a verdict is a fact too', () => {
    expect(summary(reader.read('the last one', { expects: 'symptom', options }))).toEqual(['present symptom rash']);
  });
});

describe('options without concepts', () => {
  const options = [
    { id: 'travel', label: 'A long flight in the last month' },
    { id: 'cast', label: 'A plaster cast on the leg' },
  ];

  test.each([
    ['neither', { travel: 'absent', cast: 'absent' }],
    ['the second', { cast: 'present' }],
    ['I had a long flight', { travel: 'present' }],
    ['no plaster cast', { cast: 'absent' }],
    ['my wife had a long flight', {}],
  ])('%j gives %j', (text, expected) => {
    expect(verdicts(text, options)).toEqual(expected);
  });
});

describe('intents', () => {
  test.each([
    ['why do you need to know?', 'why'],
    ['what do you mean', 'puzzled'],
    ["I'd prefer not to say", 'decline'],
    ['finish now please', 'finish'],
    ['no idea', 'unsure'],
    ['of course not', 'no'],
    ['Yes, that all looks right', 'yes'],
    ["I can't finish my meals", undefined],
    ['my heart seems to skip', undefined],
  ])('%j is %s', (text, kind) => {
    expect(reader.read(text, { expects: 'other' }).intent?.kind).toBe(kind);
  });

  test('an apology with a new answer corrects an earlier turn', () => {
    expect(reader.read('sorry, the left one', { expects: 'onset' }).corrects).toBe(true);
    expect(reader.read('two days', { expects: 'onset' }).corrects).toBe(false);
  });
});
