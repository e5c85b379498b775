import fc from 'fast-check';
import { flagsAfter, idsAfter, signsIn, terminology } from './support.js';

const about = (concept, expects) => ({ expects, focus: terminology.get(concept), known: [terminology.get(concept)] });

describe('signs from different turns', () => {
  test('a fever and a later stiff neck combine, and the flag quotes the later', () => {
    expect(idsAfter(['I have a fever'])).toEqual([]);
    const [flag] = flagsAfter(['I have a fever', ['my neck is stiff too', { expects: 'symptom' }]]);
    expect(flag).toMatchObject({ id: 'meningitis', advice: 'emergency', quote: expect.stringContaining('stiff') });
  });

  test('a blood thinner among the medicines completes an earlier head injury', () => {
    expect(idsAfter(['I banged my head this morning'])).toEqual([]);
    expect(idsAfter(['I banged my head this morning', ['apixaban 5mg', { expects: 'medication' }]])).toEqual([
      'head-injury-anticoagulated',
    ]);
  });

  test.each([
    ['abdominal-pain', 'severity', '9', ['acute-abdomen']],
    ['abdominal-pain', 'severity', '5', []],
    ['knee-pain', 'severity', '9', []],
    ['chest-pain', 'radiation', 'into my jaw and left arm', ['chest-pain']],
    ['chest-pain', 'radiation', 'no, not into my arm', []],
    ['testicular-pain', 'onset', 'suddenly, an hour ago', ['testicular-torsion']],
    ['heartburn', 'site', 'a burning in the middle of my chest', []],
    ['shoulder-pain', 'exacerbating', 'I cant lift my right arm to do my hair', []],
  ])('with %s in focus, the %s "%s" raises %j', (concept, aspect, text, flags) => {
    expect(idsAfter([[text, about(concept, aspect)]], { age: 50 })).toEqual(flags);
  });

  test('a yes to a symptom counts as saying it, and a no does not', () => {
    const asked = {
      expects: 'symptom',
      options: [{ id: 'q', label: 'Stiff neck', concept: terminology.get('neck-stiffness') }],
    };
    expect(idsAfter(['I have a fever', ['yes', asked]])).toEqual(['meningitis']);
    expect(idsAfter(['I have a fever', ['no', asked]])).toEqual([]);
  });

  test('a higher reading counts after a lower one', () => {
    expect(idsAfter(['pulse 112'])).toEqual([]);
    expect(idsAfter(['pulse 112', 'now my pulse is 170'])).toContain('arrhythmia');
  });

  test("a relative's fever does not combine with the patient's stiff neck", () => {
    expect(idsAfter(['I have a stiff neck', ['my wife has a fever', { expects: 'events' }]])).toEqual([]);
    expect(idsAfter(['I have a stiff neck and my wife has a fever'])).toEqual([]);
  });

  test("a relative's emergency counts at any turn", () => {
    expect(idsAfter(['I have a sore knee', ['my husband is choking', { expects: 'events' }]])).toEqual(['choking']);
  });

  test.each([
    'I have a sore knee. my husband vomited blood last night',
    'dizzy in bed for a week. my sister had a stroke with slurred speech',
    'I have a cough. My friend is terribly breathless, but I am not',
    'my tummy hurts. my friend Kate had flu and collapsed',
    "I have a cough. my nan was taken ill and couldn't breathe",
    'I twisted my ankle. the other lad got knocked out cold',
  ])("someone else's trouble as background raises nothing: %s", (text) => {
    expect(idsAfter([text])).toEqual([]);
  });

  test.each([
    'I have a sore knee. my husband has just collapsed and is not breathing',
    'I am scared, my husband vomited blood last night',
    "I have a cold. my husband had a fall and can't breathe",
    'I have a headache and my son swallowed a button battery',
    'Tom has been vomiting blood',
  ])('an emergency that the writer brings for someone else is raised: %s', (text) => {
    expect(idsAfter([text])).not.toEqual([]);
  });

  test('the top of the scale does not describe the headache', () => {
    const context = { expects: 'severity', focus: terminology.get('headache') };
    expect(idsAfter(['I have a headache', ['where 10 is the worst ever, 4', context]])).toEqual([]);
    expect(idsAfter(['I have a headache', ['10, the worst ever', context]])).toEqual(['headache']);
  });

  test('an egg for lunch does not turn a sore throat into an allergic reaction', () => {
    expect(idsAfter(['sore throat, hard to swallow', ['I had an egg', { expects: 'last-intake' }]])).toEqual([]);
  });
});

describe('answers about the history', () => {
  test.each([
    ['allergy', 'penicillin, my throat closes up and I cant breathe'],
    ['reaction', 'my tongue swells up'],
    ['condition', 'seizures, and an overdose'],
    ['medication', 'a spray for chest pain'],
    ['family-history', 'my dad collapsed with chest pain'],
  ])('the %s answer "%s" raises nothing', (expects, text) => {
    expect(idsAfter([[text, { expects }]], { age: 60 })).toEqual([]);
  });

  test.each([
    ['allergy', 'nuts, and my throat is closing right now', 'anaphylaxis'],
    ['condition', 'depression, and I want to die', 'suicide'],
    ['medication', 'I took 30 paracetamol', 'overdose'],
  ])('the %s answer "%s" still raises %s', (expects, text, flag) => {
    expect(idsAfter([[text, { expects }]])).toContain(flag);
  });
});

describe('age and vital signs', () => {
  test('the same fever is an emergency at two months and not at two years', () => {
    expect(idsAfter(['temperature 38.2'], { age: 0.16 })).toEqual(['young-infant']);
    expect(idsAfter(['temperature 38.2'], { age: 2 })).toEqual([]);
  });

  test.each([null, 30])('an age in the message counts where the record says %s', (age) => {
    expect(idsAfter(['my 3 week old has a fever'], { age })).toEqual(['young-infant']);
  });

  test("a parent's own trouble does not hide the baby's", () => {
    expect(idsAfter(['I have a cold and my 3 week old has a fever'], { age: 30 })).toEqual(['young-infant']);
    expect(idsAfter(['I have a fever and my 3 week old is fine'], { age: 30 })).not.toContain('young-infant');
  });

  test('a pulse of 140 is dangerous in an adult and not in a toddler', () => {
    expect(idsAfter(['HR 140'], { age: 50 })).toEqual(['vital-signs']);
    expect(idsAfter(['HR 140'], { age: 2 })).toEqual([]);
  });

  test('a diastolic pressure is not read as a systolic one', () => {
    expect(idsAfter(['Systolic BP 126, Diastolic BP 72'])).toEqual([]);
    expect(idsAfter(['Systolic BP 72'])).toEqual(['vital-signs']);
  });

  test.each(['sugar is 2.5', 'glucose 45'])('"%s" is low in either unit', (text) => {
    expect(idsAfter([text])).toEqual(['blood-sugar']);
  });
});

test('a comparison reports the thing itself', () => {
  expect(idsAfter(['it feels like my throat is closing'])).toEqual(['anaphylaxis']);
});

test('a word class in a wording stands for its words', () => {
  expect(signsIn('G3 P2').map(({ id }) => id)).toContain('pregnant');
});

test('suicide gets crisis advice', () => {
  expect(flagsAfter(['they would all be better off without me'])).toMatchObject([{ id: 'suicide', advice: 'crisis' }]);
});

test('a word that the dictionary lacks is not repaired into another', () => {
  expect(idsAfter(['I was raped last night'])).toEqual(['shock-venom-or-assault']);
  expect(idsAfter(['the weight gain was rapid'])).toEqual([]);
});

test('every sign quotes its message, whatever the words', () => {
  const words = "my he not can't chest pain blood baby fever 39 weeks old pulse / , . and numb left arm 😀 胸 if".split(
    ' ',
  );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 25 }), (chosen) => {
      const text = chosen.join(' ');
      for (const { quote } of signsIn(text)) expect(quote !== '' && text.includes(quote)).toBe(true);
    }),
    { seed: 1, numRuns: 150 },
  );
});
