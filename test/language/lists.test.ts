import { concepts, reader, summary } from './support.js';

const answer = (expects, text) => reader.read(text, { expects, known: concepts('headache') });

test('each medicine keeps its own dose', () => {
  const { facts } = answer('medication', 'bisoprolol 2.5mg daily, metformin 500 twice a day and aspirin');
  expect(facts.map(({ dose }) => dose?.quote)).toEqual(['2.5mg daily', '500 twice a day', undefined]);
});

test('a stopped medicine differs from one that is denied', () => {
  const { facts } = answer('medication', "came off sertraline in May. I don't take aspirin");
  expect(facts.map(({ status, stopped }) => [status, stopped])).toEqual([
    ['absent', true],
    ['absent', undefined],
  ]);
});

test('a reaction belongs to its allergy and is no symptom', () => {
  const reading = answer('allergy', 'codeine makes me vomit, and latex gives me hives');
  expect(summary(reading)).toEqual(['present allergy codeine', 'present allergy latex']);
  expect(reading.facts.map(({ reaction }) => reaction.concepts.map(({ id }) => id))).toEqual([['vomiting'], ['hives']]);
});

test('family history names the relative, and an operation its time and side', () => {
  expect(answer('condition', 'left knee replacement in 2017. my nan had glaucoma').facts).toMatchObject([
    { kind: 'procedure', when: { quote: 'in 2017' }, place: { side: 'left' } },
    { kind: 'family-history', relative: { code: 'GRMTH', term: 'grandmother' } },
  ]);
});

test.each([
  ['medication', 'Zorblatex 20mg', ['present medication "Zorblatex"']],
  ['allergy', 'allergic to persimmons', ['present allergy "persimmons"']],
  ['condition', 'I have Quillfeather syndrome', ['present condition "Quillfeather syndrome"']],
  ['condition', 'touch wood, always been healthy', []],
  ['condition', 'depression', ['present condition depression']],
  ['allergy', 'no, only to something in a wine', []],
  ['last-intake', 'peanuts and a boiled egg', []],
  ['events', 'my toddler had a fever', []],
  ['reaction', 'a rash and wheezing', []],
])('asked for %s, %j gives %j', (expects, text, facts) => {
  expect(summary(answer(expects, text))).toEqual(facts);
});

test.each([
  ['medication', 'nothing at all'],
  ['procedure', 'never had any operations'],
  ['family-history', 'not that I know of'],
])('the %s list is empty after %j', (kind, text) => {
  expect(answer(kind, text)).toMatchObject({ facts: [], nothing: [{ kind }] });
});

test('"not sure" empties no list', () => {
  expect(answer('allergy', 'not sure')).toMatchObject({ facts: [], nothing: [], intent: { kind: 'unsure' } });
});

describe('spelling repair', () => {
  test('leaves a real word alone', () => {
    expect(summary(reader.read('I had to rush off the couch, never mind the fewer steps'))).toEqual([]);
  });

  test('is never sure of a name between two medicines', () => {
    const coded = answer('medication', 'hydroxazine, prednisolne').facts.filter(
      ({ concept, doubtful }) => concept && !doubtful,
    );
    expect(coded).toEqual([]);
  });
});

test('words that nothing understood are kept', () => {
  const { unread } = reader.read('Hello. I have a cough, and my aura is purple');
  expect(unread.map(({ quote }) => quote)).toEqual(['my aura is purple']);
});
