import { ConceptCache, createRadiology, LONGEST_REPORT, loadVocabulary } from '../../src/agents/radiology/index.js';
import { brief, example, radiology, reportOf } from './support.js';

const { tools } = radiology;
const toolsIn = ({ trace }) => trace.map(({ tool }) => tool.split('_')[0]).join(' ');
const overTheWire = (value) => JSON.parse(JSON.stringify(value));

test('the tools, called one by one, give what the pipeline gives', async () => {
  const text = example('outpatient.txt');
  const extracted = await tools.extract_concepts.run({ text });
  let { concepts } = extracted;
  for (const tool of [tools.map_ontology, tools.filter_ontology, tools.categorize_concepts]) {
    ({ concepts } = overTheWire(await tool.run({ concepts })));
  }
  const { report } = await tools.generate_report.run({ ...extracted, concepts });
  expect(overTheWire(report)).toEqual(overTheWire(await reportOf(text)));
});

test('plain words map to RadLex with ancestors and to SNOMED CT, and are then told apart', async () => {
  const mapped = await tools.map_ontology.run({ concepts: ['linear atelectasis in the left lower lobe'] });
  const [{ codes, ancestors }] = mapped.concepts[0].mappings;
  expect(codes.map(({ system }) => system)).toEqual(['http://radlex.org', 'http://snomed.info/sct']);
  expect([ancestors[0].display, ancestors.at(-1).code]).toEqual(['collapse', 'RID1']);
  const { concepts } = await tools.filter_ontology.run(mapped);
  expect(concepts[0].roles).toEqual({ primary: 'atelectasis', site: 'lower_lobe', modifiers: ['linear'] });
});

test('a tool that is called too early names the one to call first', async () => {
  const { concepts } = await tools.extract_concepts.run({ text: 'Scoliosis.' });
  await expect(tools.filter_ontology.run({ concepts })).rejects.toThrow('call map_ontology first');
  await expect(tools.generate_report.run({ concepts })).rejects.toThrow('call categorize_concepts first');
});

test.each([
  [{ text: 'Scoliosis.' }, 'report-to-report', 'extract check map filter categorize generate'],
  [{ text: 'Scoliosis.', to: 'concepts' }, 'report-to-concepts', 'extract check map filter categorize'],
  [{ concepts: ['scoliosis'] }, 'concepts-to-report', 'check map filter categorize generate'],
  [{ concepts: ['scoliosis'], to: 'concepts' }, 'concepts-to-concepts', 'check map filter categorize'],
])('%j runs the task %s', async (request, task, steps) => {
  const run = await createRadiology().run(request);
  expect([run.task, toolsIn(run), run.concepts[0].section]).toEqual([task, steps, 'E']);
  expect(run.report !== undefined).toBe(task.endsWith('report'));
});

test('a raw concept that the vocabulary lacks is kept without a code', async () => {
  const { report } = await radiology.run({ concepts: ['wonky trachea', 'no gremlins'] });
  expect(report.findings).toMatchObject([
    { finding: 'uncoded', label: 'Wonky trachea', section: 'A', codes: [] },
    { finding: 'uncoded', label: 'No gremlins', status: 'absent' },
  ]);
});

test('the cache saves three steps, is kept apart by protocol, and holds none of the text', async () => {
  const cache = new ConceptCache();
  const { structure, run } = createRadiology({ cache });
  await structure('Mrs Okafor has a 17 mm left pneumothorax.');
  await run({ concepts: ['Okafor sign'] });
  const again = await structure('No right pneumothorax.');
  expect([toolsIn(again), brief(again.report)]).toEqual(['extract check generate', '-right pneumothorax']);
  expect(toolsIn(await structure('Pneumothorax.', 'abdomen-abdox'))).toContain('categorize');
  expect(JSON.stringify(cache.entries())).not.toMatch(/okafor|17 mm/i);
  expect(cache.entries().map(([key]) => key.includes(loadVocabulary().version))).toEqual([true, true]);
});

test.each([
  [{ text: ' \n' }, 'the report is empty'],
  [{ text: 'x'.repeat(LONGEST_REPORT + 1) }, 'at most 50000 characters'],
  [{ text: 'Effusion. '.repeat(501) }, 'more than 500 statements'],
  [{}, 'give either text or concepts'],
])('bad input %# is refused with its cause', async (request, message) => {
  await expect(radiology.run(request)).rejects.toThrow(message);
});

test('every finding that can stand alone is read back from each of its wordings', async () => {
  const misread = [];
  for (const { id, kind, phrases, needsSite } of loadVocabulary().entries) {
    if (needsSite || kind === 'site' || kind === 'modifier') continue;
    for (const phrase of phrases) {
      const { findings } = await reportOf(`Findings: ${phrase}.`);
      if (!findings.some(({ finding }) => finding === id)) misread.push(`${id}: ${phrase}`);
    }
  }
  expect(misread).toEqual([]);
});
