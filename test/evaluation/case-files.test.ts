import { KINDS, openSuite, shippedFiles } from '../../src/evaluation/index.js';
import { caseFolder } from './support.js';

const { write, run } = caseFolder();
const open = (kind, name, content) => () => openSuite(kind, write(name, content), { seed: 1 });

test('every shipped file is valid', () => {
  for (const kind of KINDS)
    for (const path of shippedFiles(kind)) expect(() => openSuite(kind, path, { seed: 1 })).not.toThrow();
});

test('YAML, JSON Lines and a spreadsheet as people save it hold the same cases', async () => {
  const files = {
    'a.yaml':
      'origin: outside\ncases:\n  - {id: 7, text: "A rash, itchy", age: 30, secondary: Dermatology, urgency: self-care}',
    'a.jsonl':
      '{"origin":"outside"}\r\n\r\n{"id":7,"text":"A rash, itchy","age":30,"sex":null,"secondary":"Dermatology","urgency":"self-care"}',
    'a.csv': Buffer.from(
      '\ufeffAudit;;;;;;\r\nID;Chief complaint;Age;Secondary department;Urgency;Origin;Notes\r\n;;;;;;\r\n7;A rash, itchy;30;DERMATOLOGY;Self care;Outside;x',
      'utf16le',
    ),
  };
  const results = [];
  for (const [name, content] of Object.entries(files))
    results.push({ ...(await run('triage', content, { name })).results[0], file: '' });
  expect(results[0]).toMatchObject({ origin: 'outside', cases: ['7'] });
  expect(results.slice(1)).toEqual([results[0], results[0]]);
});

test.each([
  ['triage', 'a.csv', 'text,primary\nA rash,Skin', /line 2: primary: "Skin" is not in the directory/],
  ['triage', 'a.csv', 'text,age,urgency\nA rash,old,routine', /line 2: age: must be a number of years/],
  ['triage', 'a.csv', 'text,urgency\nA rash, itchy,routine', /line 2 has more cells than the header/],
  ['triage', 'a.csv', 'words,where\nA rash,Medicine', /no header row. Its columns are text, age/],
  ['triage', 'a.csv', 'text,urgency,origin\na,soon,outside\nb,soon,simulated', /more than one origin/],
  ['triage', 'a.yaml', '- {text: A rash}', /case 1: primary: a case needs a department or an urgency/],
  [
    'triage',
    'a.yaml',
    '- {text: A rash, urgency: soon, affirms: [scratchy]}',
    /"scratchy" is not one of the Inquirer's questions/,
  ],
  ['triage', 'a.yaml', '- {text: A rash, urgency: soon, secundary: x}', /secundary/],
  [
    'questions',
    'a.jsonl',
    '{"id":1,"question":"Hm?","kind":"vague"}\n{"id":1,"question":"Eh?","kind":"vague"}',
    /line 2: the id "1" is used twice/,
  ],
  ['questions', 'a.jsonl', '{"question":"Hm?","kind":"vague"}\n{"question"', /line 2 is not JSON/],
  ['questions', 'a.yaml', 'cases: []', /holds no case/],
  ['radiology', 'a.csv', 'text,concepts\nClear.,Z: clear', /"Z" is not a section of chest-abcdef/],
  [
    'intake',
    'a.yaml',
    '- {age: 3, sex: male, opening: Ow, complaints: pain, critical: fever}',
    /"fever" is not one of/,
  ],
  ['intake', 'a.csv', 'opening\nA cough', /do not fit a table/],
  ['intake', 'a.yaml', '- {age: 3, sex: male, complaints: cough}', /case 1: opening: is missing/],
  [
    'patient',
    'a.yaml',
    '- {facts: [{id: a, text: I cough}], questions: [{question: Why, facts: b}]}',
    /the fact "b", which the case lacks/,
  ],
])('a faulty %s file is refused with its cause: %s %j', (kind, name, content, message) => {
  expect(open(kind, name, content)).toThrow(message);
});
