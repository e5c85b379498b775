import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { anteroom, scratchFolder } from '../support/command.js';

const folder = scratchFolder();
const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('JSON Lines are answered in order, and a bad line stops nothing', async () => {
  const input = '{"id":1,"text":"Left effusion."}\n{oops\n{"id":3,"text":""}\n{"id":4,"concepts":["scoliosis"]}\n';
  const { status, stdout } = await anteroom(['radiology', '--jsonl'], { input });
  expect(status).toBe(0);
  expect(linesOf(stdout)).toMatchObject([
    {
      id: 1,
      findings: [
        { finding: 'pleural_effusion', status: 'present', section: 'B', side: 'left', quote: 'Left effusion.' },
      ],
    },
    { id: null, error: expect.stringContaining('not JSON') },
    { id: 3, error: expect.stringContaining('the report is empty') },
    { id: 4, findings: [{ finding: 'scoliosis' }] },
  ]);
});

test('a folder of files as people save them becomes CSV that is safe in a spreadsheet', async () => {
  const reports = join(folder, 'reports');
  mkdirSync(join(reports, 'older'), { recursive: true });
  const files = {
    'a.csv':
      'Export of March\r\n\r\nAccession;Findings;Impression\r\n=1+1;"No\r\nedema.";Scoliosis\r\n7;Left;effusion;x\r\n8;Goiter;\r\n',
    'b.csv': 'name,age\nOdile,52\n',
    'c.csv': 'id,text\n9,Ileus\n10,"Never closed\n',
    'older/d.txt': Buffer.from('\uFEFFLeft pneumothorax.', 'utf16le'),
    'scan.png': 'not a report',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(reports, name), content);
  const { status, stdout, stderr } = await anteroom(['radiology', reports, '--format', 'csv']);
  expect(parse(stdout, { columns: true, bom: true })).toMatchObject([
    { id: "'=1+1", finding: 'pulmonary_edema', status: 'absent' },
    { id: "'=1+1", finding: 'scoliosis' },
    { id: '7', status: 'error', note: expect.stringContaining('more cells than the header') },
    { id: '8', finding: 'goiter' },
    { status: 'error', note: expect.stringContaining('--text-column') },
    { id: '9', finding: 'ileus' },
    { status: 'error', note: expect.stringContaining('Quote Not Closed') },
    { id: join(reports, 'older/d.txt'), side: 'left', critical: 'yes' },
  ]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('scan.png was skipped')]);
});

test("a protocol of the user's own needs no code, and its report can be written as FHIR", async () => {
  const protocol = join(folder, 'ribs.yaml');
  const sections = [
    { id: 'R', title: 'Ribs', covers: 'The ribs.', sites: ['rib'] },
    { id: 'Z', title: 'Rest', covers: 'All else.' },
  ];
  const loinc = { code: '30745-4', display: 'XR Chest Views' };
  writeFileSync(protocol, JSON.stringify({ title: 'Ribs', loinc, sections, otherwise: 'Z' }));
  const { stdout } = await anteroom(['radiology', '--protocol', protocol, '--format', 'fhir', 'Left rib fracture.']);
  expect(linesOf(stdout)).toMatchObject([
    {
      resourceType: 'DiagnosticReport',
      conclusion: 'R. Ribs: Left rib fracture.\nZ. Rest: Not mentioned in the report.',
    },
    { resourceType: 'Observation', status: 'preliminary' },
  ]);
});
