import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRun, reportOf } from '../../src/evaluation/index.js';
import { anteroom } from '../support/command.js';
import { caseFolder, measureIn, valueIn } from './support.js';

const { folder, write, run } = caseFolder();

const REPORTS = [
  {
    text: 'Small left pleural effusion. Cardiomegaly.',
    concepts: { B: ['small left pleural effusion'], C: ['cardiomegaly'] },
  },
  { text: 'Right pneumothorax. Scoliosis. Pacemaker.', concepts: ['B: right pneumothorax', 'B: rib fracture'] },
];

test('radiology is scored as worked by hand, and the same each time', async () => {
  const [result] = (await run('radiology', REPORTS)).results;
  // Three of four labels are found, among five findings. The fracture is wrongly labelled B.
  expect(
    ['Precision', 'Recall'].map((column) => valueIn(result, 'Extraction, fuzzy match at 90', 'Micro', column)),
  ).toEqual([0.6, 0.75]);
  expect(['Subset accuracy', 'Hamming loss'].map((row) => valueIn(result, 'Whole reports', row))).toEqual([
    0.5,
    3 / 12,
  ]);
  expect(valueIn(result, 'Categorisation', 'Micro', 'F1')).toBe(0.75);
  expect(result.confusions[0].pairs).toContainEqual({ expected: 'B', given: 'E', count: 1 });
  expect((await run('radiology', REPORTS)).results).toEqual([result]);
});

test("a case's text stays text, and the report fetches nothing", async () => {
  const markup = '<script>alert(1)</script>"><img src=x>';
  const cases = [{ id: markup, text: `An itchy rash ${markup}`, primary: 'Psychiatry' }];
  const page = reportOf(await run('triage', { title: markup, source: markup, cases }, { name: 'a.json' }));
  expect(page).toContain('An itchy rash &lt;script&gt;');
  expect(page).not.toMatch(/<script|<img|<link|https?:/);
  expect(page).toContain('Psychiatry to Medicine / Dermatology: 1');
  expect(page).toContain('Origin not declared');
});

test('an earlier run stands beside the new one, for the same cases only', async () => {
  const [now, earlier] = [await run('radiology', REPORTS), await run('radiology', REPORTS)];
  Object.assign(measureIn(earlier.results[0], 'Categorisation', 'Micro', 'Recall'), {
    estimate: { value: 0.25 },
    tallies: [
      [0, 2],
      [1, 2],
    ],
  });
  expect(reportOf(now, earlier)).toContain('Earlier 25.0%, +50.0 (0.0 to +100.0)');
  const other = reportOf(now, await run('radiology', REPORTS.slice(1)));
  expect(other).toContain('did not have these same cases');
  expect(other).not.toContain('class="earlier');
  expect(() => readRun(write('other.json', {}))).toThrow('is not the results.json of an earlier run');
});

test('the command writes results that a later run can read, and a report', async () => {
  const out = join(folder, 'new', 'run');
  const file = write('reports.csv', 'report,labels\nCardiomegaly.,C: cardiomegaly');
  const { status, stdout, stderr } = await anteroom(['eval', '--radiology', file, '--origin', 'outside', '--out', out]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/Categorisation \[Outside data\]\n +Micro +Precision 100.0%/);
  expect(stdout).toContain('Accuracy and structure scores: not run');
  expect(readRun(join(out, 'results.json'))).toMatchObject({
    seed: 42,
    name: 'built-in',
    results: [{ kind: 'radiology' }],
  });
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain('<b>Not run.</b>');
});
