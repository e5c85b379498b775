import { concepts, reader, summary } from './support.js';

const detailsOf = (reading, aspect) => reading.details.filter((detail) => detail.aspect === aspect);

function answer(expects, text, ...known) {
  const [focus] = concepts(...known);
  return reader.read(text, { expects, focus, known: concepts(...known) });
}

describe('details given with the complaint', () => {
  const opening = (text) => reader.read(text, { expects: 'complaint' });

  test('a site, an onset and a score are tied to their symptom', () => {
    const { details } = opening('Ache on the inner side of my left elbow, began 12 days ago. Roughly 3 out of 10');
    expect(details).toMatchObject([
      { aspect: 'site', about: ['elbow-pain'], place: { side: 'left' }, wording: 'inner side of the left elbow' },
      { aspect: 'onset', about: ['elbow-pain'], duration: { value: 12, unit: 'd' }, wording: '12 days ago' },
      { aspect: 'severity', about: ['elbow-pain'], score: 3 },
    ]);
  });

  test('a time after a list dates all of it', () => {
    const [onset] = detailsOf(opening('sneezing, wheezing and a headache for five days'), 'onset');
    expect(onset.about).toEqual(['sneezing', 'wheezing', 'headache']);
  });

  test('each symptom keeps its own time', () => {
    expect(detailsOf(opening('hoarse 3 weeks, earache 2 days'), 'onset')).toMatchObject([
      { about: ['hoarseness'], duration: { value: 3, unit: 'wk' } },
      { about: ['ear-pain'], duration: { value: 2, unit: 'd' } },
    ]);
  });

  test.each([
    'headache, and I have been on ramipril for 6 years',
    'headaches twice a week',
    'I am 20 weeks pregnant and have a headache',
    'headache. my sister has had a cold for a week',
  ])('%j has no onset', (text) => {
    expect(detailsOf(opening(text), 'onset')).toEqual([]);
  });

  test('a grade is never a score', () => {
    const [severity] = detailsOf(opening('a mild headache'), 'severity');
    expect(severity.grade).toBe('mild');
    expect(severity.score).toBeUndefined();
  });

  test('a measured temperature keeps its scale', () => {
    expect(detailsOf(opening('temp 38,7 this evening'), 'temperature')).toMatchObject([{ value: 38.7, unit: 'Cel' }]);
  });
});

describe('answers about one aspect', () => {
  test.each([
    ['seven', 7],
    ['4 or 5', 5],
    ['it was 9, now 2', 2],
    ['6, sorry I mean 4', 4],
    ['on a scale of 1 to 10 about a 3', 3],
    ['not sure, maybe 4?', 4],
    ['10/10', 10],
  ])('the score in %j is %d', (text, score) => {
    const reading = answer('severity', text, 'headache');
    expect(reading.details).toMatchObject([{ aspect: 'severity', about: ['headache'], score }]);
    expect(reading.intent).toBeUndefined();
  });

  test('doubt about the score gives none', () => {
    expect(answer('severity', "I don't know how to put a number on it", 'headache')).toMatchObject({
      details: [],
      intent: { kind: 'unsure' },
    });
  });

  test('a side that is taken back does not count', () => {
    const [site] = answer('site', 'right, no sorry, the left hip', 'hip-pain').details;
    expect(site.place).toMatchObject({ concept: { id: 'hip' }, side: 'left' });
  });

  test.each([
    ['onset', 'came on gradually around 3 weeks ago', 'gradually about 3 weeks ago'],
    ['character', "it's dull and heavy", 'dull and heavy'],
    ['timing', 'it comes and goes', 'intermittent'],
    ['exacerbating', 'worse with kneeling and bending my leg', 'kneeling and bending the leg'],
    ['relieving', 'a hot bath helps', 'a hot bath'],
    ['radiation', 'goes down my left shin', 'left shin'],
    ['exacerbating', 'when I kneel', undefined],
    ['onset', '3 weeks ago, after I slipped', undefined],
  ])('the %s %j is worded %j', (aspect, text, wording) => {
    expect(detailsOf(answer(aspect, text, 'knee-pain'), aspect).map((detail) => detail.wording)).toEqual([wording]);
  });

  test.each([
    ['radiation', 'no'],
    ['radiation', "it hasn't gone to my foot"],
    ['relieving', 'nothing helps'],
  ])('the %s %j is none', (aspect, text) => {
    expect(answer(aspect, text, 'knee-pain').details).toMatchObject([{ aspect, none: true }]);
  });

  test('an answer that covers two complaints is split between them', () => {
    expect(answer('onset', 'headache since Friday, the cough ten days', 'cough', 'headache').details).toMatchObject([
      { about: ['headache'], quote: 'headache since Friday' },
      { about: ['cough'], quote: 'the cough ten days' },
    ]);
  });

  test.each([
    ['exacerbating', 'coughing, sneezing and stress'],
    ['exacerbating', 'worse when I cough'],
    ['character', 'a burning, cramping sort of pain'],
    ['character', 'like being seasick'],
    ['timing', "it doesn't hurt when I lie still"],
    ['radiation', 'it aches down into my thigh'],
    ['site', 'near my hip, that side hurts most'],
    ['relieving', 'naproxen helps'],
  ])('the %s %j states nothing new', (aspect, text) => {
    expect(summary(answer(aspect, text, 'back-pain'))).toEqual([]);
  });

  test('"no pain" said of nausea denies no pain', () => {
    expect(summary(answer('character', 'just unpleasant, no pain', 'nausea'))).toEqual([]);
  });

  test('a symptom that is plainly added still counts', () => {
    expect(summary(answer('timing', 'evenings. I also have a cough', 'back-pain'))).toEqual(['present symptom cough']);
  });
});

describe('habits', () => {
  test.each([
    ['smoking', 'never', 'never'],
    ['smoking', 'no', 'not-now'],
    ['smoking', 'gave up in 2012', 'former'],
    ['smoking', '10 a day', 'current'],
    ['complaint', 'smoked for years but quit', 'former'],
    ['alcohol', "I don't drink", 'none'],
    ['pregnancy', 'not sure', 'possible'],
    ['complaint', 'I might be pregnant', 'possible'],
    ['complaint', "I'm not pregnant", 'not-pregnant'],
  ])('asked for %s, %j is %s', (expects, text, state) => {
    expect(reader.read(text, { expects }).details).toMatchObject([{ state }]);
  });

  test("someone else's habit is not the patient's", () => {
    expect(reader.read('my wife is pregnant and my dad is a smoker').details).toEqual([]);
  });
});
