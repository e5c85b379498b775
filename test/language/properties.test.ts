import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createScope, loadLanguage } from '../../src/clinical/language/index.js';
import { concepts, reader, summary, terminology } from './support.js';

const language = loadLanguage(terminology);

const EXPECTATIONS =
  'complaint symptom allergy medication condition family-history procedure site onset radiation relieving severity smoking events';

const cuePhrases = Object.values(language.grammar.cues).flatMap((group) => Object.values(group).map((list) => list[0]));
const piece = fc.oneof(
  fc.constantFrom(...cuePhrases),
  fc.constantFrom(...terminology.concepts.map(({ name }) => name)),
  fc.constantFrom(
    'no',
    'and',
    'my',
    'pain',
    'knee',
    ',',
    '.',
    '?',
    '\n',
    '(',
    '7',
    '38.5',
    '/',
    '🤒',
    '头痛',
    'constructor',
  ),
  fc.string({ unit: 'binary', maxLength: 6 }),
);
const message = fc.array(piece, { maxLength: 25, size: 'max' }).map((pieces) => pieces.join(' '));
const options = concepts('cough', 'knee-pain').map((concept) => ({ id: concept.id, label: concept.name, concept }));
const context = fc.oneof(
  fc.record({ question: message }),
  fc.record({
    expects: fc.constantFrom(...EXPECTATIONS.split(' ')),
    options: fc.subarray([...options, { id: 'flight', label: 'A long flight' }]),
    focus: fc.constantFrom(undefined, ...concepts('knee-pain')),
    known: fc.subarray(concepts('knee-pain', 'nausea')),
    proxy: fc.boolean(),
  }),
);

test('any message is read, and every quote is a stretch of it', () => {
  fc.assert(
    fc.property(message, context, (text, given) => {
      const { facts, details, verdicts, nothing, numbers, unread, intent } = reader.read(text, given);
      const parts = facts.flatMap(({ dose, reaction, when }) => [dose, reaction, when]);
      for (const quoted of [...facts, ...parts, ...details, ...verdicts, ...nothing, ...numbers, ...unread, intent]) {
        if (!quoted) continue;
        expect(quoted.quote).toBe(text.slice(quoted.start, quoted.end));
        expect(quoted.quote).not.toBe('');
      }
    }),
    { seed: 5, numRuns: 1500 },
  );
});

test('capitals, curly apostrophes and extra spaces change no fact', () => {
  const text = "I don't have a fever, but my knee's sore and I'm allergic to latex";
  const typed = text.toUpperCase().replaceAll("'", '’').replaceAll(' ', ' \u00a0');
  expect(summary(reader.read(text))).toHaveLength(3);
  expect(summary(reader.read(typed))).toEqual(summary(reader.read(text)));
});

test('a long text is read to its end', () => {
  const text = `${'The weather was mild that day. '.repeat(2000)}No fever.`;
  expect(reader.read(text).facts).toMatchObject([{ status: 'absent', quote: 'No fever', end: text.length - 1 }]);
});

test("every symptom's own name is read as that symptom", () => {
  const symptoms = terminology.concepts.filter(({ kind }) => kind === 'symptom');
  const isFound = ({ id, name }) =>
    reader.read(name).facts.some(({ status, concept }) => status === 'present' && terminology.isA(concept?.id, id));
  expect(symptoms.filter((concept) => !isFound(concept)).map(({ name }) => name)).toEqual([]);
});

test("the relatives' codes are those of HL7's RoleCode", () => {
  const bundle = JSON.parse(readFileSync('node_modules/@medplum/definitions/dist/fhir/r4/v3-codesystems.json', 'utf8'));
  const roles = bundle.entry.find(({ resource }) => resource.url?.endsWith('CodeSystem/v3-RoleCode')).resource;
  const flatten = (parent) => (parent.concept ?? []).flatMap((child) => [child, ...flatten(child)]);
  const official = flatten(roles).map(({ code, display }) => `${code} ${display}`);
  const ours = Object.values(language.grammar.relatives).map(({ code, display }) => `${code} ${display}`);
  expect(ours.filter((role) => !official.includes(role))).toEqual([]);
});

test('a screen can ask for the scope of its own phrases', () => {
  const matcher = language.matcher([['blue lips', 'cyanosis']]);
  const scopeIn = (text) => {
    const tokens = language.tokenise(text);
    const matches = matcher.find(tokens);
    return createScope(language.parse(text, tokens, matches))(matches[0]);
  };
  expect(scopeIn('no blue lips')).toMatchObject({ negated: true });
  expect(scopeIn('my aunt had blue lips')).toMatchObject({ other: { relative: 'aunt' } });
  expect(scopeIn('blue lips as a baby')).toMatchObject({ past: true });
  expect(scopeIn('what if I get blue lips')).toMatchObject({ hypothetical: true });
});
