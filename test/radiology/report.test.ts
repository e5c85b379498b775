import {
  buildFinding,
  editOf,
  protocolNamed,
  reviseReport,
  searchTerms,
  toFhir,
} from '../../src/agents/radiology/index.js';
import { brief, example, reportOf } from './support.js';

const both = (body, impression) => reportOf(`FINDINGS: ${body}\nIMPRESSION: ${impression}`);
const kindsOf = ({ contradictions }) => contradictions.map(({ kind }) => kind);

describe('the body and the impression', () => {
  test('state one finding between them, with the detail of both', async () => {
    const { findings } = await both('A 9 mm nodule in the left upper lobe.', 'New nodule.');
    expect(findings).toMatchObject([{ label: '9 mm nodule (left upper lobe), new' }]);
    expect(findings[0].mentions.map(({ part }) => part)).toEqual(['findings', 'impression']);
  });

  test.each([
    ['Left pneumothorax.', 'Right pneumothorax.', 'side'],
    ['No pneumothorax.', 'Small pneumothorax.', 'status'],
    ['Heart size is normal.', 'Cardiomegaly.', 'status'],
    ['The lungs are clear.', 'Pneumonia.', 'status'],
    ['Mild edema.', 'Severe edema.', 'severity'],
    ['Improving edema.', 'Worsening edema.', 'change'],
  ])('%j contradicts %j', async (body, impression, kind) => {
    expect(kindsOf(await both(body, impression))).toEqual([kind]);
  });

  test.each([
    ['No large effusion.', 'Small effusion.'],
    ['No left effusion.', 'Right effusion.'],
    ['No acute fracture.', 'Old rib fracture.'],
    ['No new opacity.', 'Stable opacity.'],
    ['Left effusion. Right effusion.', 'Bilateral effusions.'],
    ['Left nodule. Right nodule.', 'Right nodule.'],
  ])('%j agrees with %j', async (body, impression) => expect(kindsOf(await both(body, impression))).toEqual([]));

  test('an acute fracture and an old one stay two', async () => {
    expect(brief(await both('Old left rib fracture.', 'Acute left rib fracture.'))).toBe(
      '+left rib_fracture, +left rib_fracture',
    );
  });

  test('a doubt about a narrower finding does not become a certainty', async () => {
    expect(brief(await both('Possible tension pneumothorax.', 'Pneumothorax.'))).toBe(
      '?tension_pneumothorax, +pneumothorax',
    );
  });
});

test('a section that is not mentioned says so, and one that was not understood quotes the report', async () => {
  const { sections, unmatched } = await reportOf('The lungs are clear. The trachea looks wonky. Odd.');
  expect(sections.slice(0, 3)).toMatchObject([
    { id: 'A', mentioned: true, text: 'Not structured: "The trachea looks wonky."' },
    { id: 'B', mentioned: true, text: 'Lung: normal appearance.' },
    { id: 'C', mentioned: false, text: 'Not mentioned in the report.' },
  ]);
  expect(unmatched.map(({ quote }) => quote)).toEqual(['The trachea looks wonky.', 'Odd.']);
});

test('a report that is all history is shown whole', async () => {
  const { findings, unmatched } = await reportOf('History: Fall. Left effusion.');
  expect([findings, unmatched.map(({ quote }) => quote)]).toEqual([[], ['Fall.', 'Left effusion.']]);
});

test('the protocol decides the sections and what is critical', async () => {
  const text = 'Supine. Small bowel obstruction. No free air. Gallstones. Surgical clips. Possible pneumothorax.';
  const placed = async (protocol) =>
    (await reportOf(text, protocol)).findings.map(({ section, critical }) => section + (critical ? '!' : ''));
  expect(await placed('chest-abcdef')).toEqual(['P', 'D', 'D', 'D', 'F', 'B!']);
  expect(await placed('abdomen-abdox')).toEqual(['P', 'B!', 'A', 'D', 'X', 'O!']);
  await expect(reportOf(text, 'skull')).rejects.toThrow('There is no protocol "skull"');
});

describe("a clinician's edits", () => {
  const protocol = protocolNamed();

  test('a corrected side keeps its quote, and ends the contradiction', async () => {
    const report = await both('Left effusion.', 'Right effusion.');
    const [left, right] = report.findings;
    const corrected = buildFinding({ ...editOf(right), side: 'left' }, protocol, right);
    expect(corrected).toMatchObject({ id: right.id, label: 'Left pleural effusion', quote: 'Right effusion.' });
    expect(reviseReport(report, [left, corrected], protocol).contradictions).toEqual([]);
  });

  test('an added finding gets its codes, its section and its urgency', async () => {
    const [{ id }] = searchTerms('free air');
    const added = buildFinding({ finding: id, status: 'present' }, protocol, { id: 'c1' });
    const { critical, sections } = reviseReport(await reportOf('Odd.'), [added], protocol);
    expect([added.codes[0].display, critical, sections[3].findings]).toEqual(['pneumoperitoneum', ['c1'], ['c1']]);
  });

  test.each([
    [{ finding: 'gremlin' }, 'no finding "gremlin"'],
    [{ finding: 'nodule', site: 'nodule' }, 'no site "nodule"'],
    [{ finding: 'nodule', section: 'Z' }, 'no section "Z"'],
    [{ finding: 'uncoded' }, 'needs a name'],
  ])('%j is refused', (edit, message) => {
    expect(() => buildFinding({ status: 'present', ...edit }, protocol, { id: 'c1' })).toThrow(message);
  });
});

describe('as FHIR', () => {
  test('the report is LOINC-coded and preliminary, with the original text and an Observation for each finding', async () => {
    const text = example('intensive-care.txt');
    const { diagnosticReport, observations } = toFhir(await reportOf(text), { text, id: 'r' });
    expect(diagnosticReport).toMatchObject({ status: 'preliminary', code: { coding: [{ code: '30745-4' }] } });
    expect(Buffer.from(diagnosticReport.presentedForm[0].data, 'base64').toString()).toBe(text);
    expect(diagnosticReport.result.map(({ reference }) => reference)).toEqual(
      observations.map(({ id }) => `Observation/${id}`),
    );
    expect(observations.filter(({ interpretation }) => interpretation).map(({ code }) => code.text)).toEqual([
      'endotracheal tube',
      '12 mm small pneumothorax (right apex)',
    ]);
  });

  test('a denial keeps what limits it', async () => {
    const text = 'No new left consolidation.';
    const [{ code, valueCodeableConcept }] = toFhir(await reportOf(text), { text, id: 'r' }).observations;
    expect([code.text, valueCodeableConcept.coding[0].display]).toEqual(['new left consolidation', 'Absent']);
  });

  test('the site of a RadLex combination is a component, not a synonym of the finding', async () => {
    const text = 'Cardiomegaly.';
    const [{ code, component }] = toFhir(await reportOf(text), { text, id: 'r' }).observations;
    expect(code.coding.map(({ display }) => display)).toEqual(['enlarged', 'Cardiomegaly']);
    expect(component[1].valueCodeableConcept.coding[0].display).toBe('heart');
  });
});
