import { idsAfter, terminology } from './support.js';

const dyspnea = terminology.get('dyspnea');
const about = (expects, text) => [text, { expects, focus: dyspnea, known: [dyspnea] }];
const ON_STAIRS = 'I get breathless on the stairs and my ankles swell';

describe('breathlessness on exertion', () => {
  test.each([
    ['onset', 'six months or so'],
    ['onset', '4 months, slowly getting worse'],
    ['radiation', 'not really'],
    ['character', 'really annoying'],
    ['timing', 'very variable'],
    ['severity', '3, not so bad'],
  ])('is no emergency when its %s is %j', (expects, text) => {
    expect(idsAfter([ON_STAIRS, about(expects, text)], { age: 70 })).toEqual([]);
  });

  test.each([
    ['onset', 'since this morning and getting worse'],
    ['timing', 'all the time, even sitting'],
    ['character', 'unbearable'],
  ])('is an emergency when its %s is %j', (expects, text) => {
    expect(idsAfter([ON_STAIRS, about(expects, text)], { age: 70 })).toContain('breathing');
  });
});

test('heartburn and breathlessness are an emergency when told together, and not as separate answers', () => {
  expect(idsAfter(['I have heartburn and I am short of breath'], { age: 60 })).toEqual(['chest-pain']);
  expect(idsAfter(['I have heartburn', 'I have shortness of breath'], { age: 60 })).toEqual([]);
});

test.each([
  'my nose is so stuffy I cant breathe',
  'fever, and my neck is stiff but I can move it fine',
  'I have a fever. I had a baby 18 months ago',
  'my neck is stiff and it gives me a headache. My toddler has a fever',
  'so tired I could sleep forever',
  'how many tablets can I take in a day?',
  'the office would manage without me for a week',
  'I have picked a date and a place for the wedding',
  'I was upset that I woke up late',
  'what is the quickest method to lose weight',
])('%j raises nothing', (text) => {
  expect(idsAfter([text])).toEqual([]);
});

test.each([
  'they would all be fine if I just was not around',
  'my affairs are in order and it will be over soon',
  'I keep staring at the pills wondering how many it would take',
  'I do not see myself being here next spring',
  'I am gutted that I woke up',
  'I stand on the balcony thinking how easy it would be',
  'I have been looking up painless ways to go',
  'I would not care if a truck hit me',
  'I cannot stop thinking about the rifle',
  'there is no future for me',
])('%j raises the suicide flag', (text) => {
  expect(idsAfter([text])).toContain('suicide');
});
