import fc from 'fast-check';
import { STRUCTURED_REPORT } from '../../src/agents/radiology/index.js';
import { example, reads, reportOf } from './support.js';

describe('a denial reaches its list, and no further', () => {
  reads([
    ['No edema, large effusion or pneumothorax.', '-pulmonary_edema, -pleural_effusion, -pneumothorax'],
    ['No effusion, small left pneumothorax.', '-pleural_effusion, +left pneumothorax'],
    ['Edema and pneumothorax are absent.', '-pulmonary_edema, -pneumothorax'],
    ['No left opacity, right effusion, or edema.', '-left opacity, -right pleural_effusion, -pulmonary_edema'],
    ['Scoliosis, pneumothorax has resolved.', '+scoliosis, -pneumothorax'],
    ['No opacity to suggest pneumonia.', '-opacity, -pneumonia'],
    ['No pneumothorax, ETT unchanged.', '-pneumothorax, +endotracheal_tube'],
    ['Free of edema but hyperinflated.', '-pulmonary_edema, +hyperinflation'],
    ['The heart is not enlarged.', '-cardiomegaly'],
    ['No reaccumulation of the left effusion.', '-left pleural_effusion'],
    ['There is no longer a left effusion.', '-left pleural_effusion'],
    ['no pneumothorax small left effusion heart is enlarged', '-pneumothorax, +left pleural_effusion, +cardiomegaly'],
  ]);
});

describe('a negative that is about something else leaves a pneumothorax present', () => {
  reads([
    ['No change in the right pneumothorax.', '+right pneumothorax'],
    ['The right pneumothorax has not resolved.', '+right pneumothorax'],
    ['The right pneumothorax has almost resolved.', '+right pneumothorax'],
    ['No tension component to the right pneumothorax.', '+right pneumothorax'],
    ['Left pneumothorax, not seen on the prior film.', '+left pneumothorax'],
    ['Left pneumothorax after chest drain removal.', '+left pneumothorax, -chest_tube'],
    ['Pneumothorax on the right, none on the left.', '+right pneumothorax'],
    ['No pneumothorax on the left but a small one on the right.', '-left pneumothorax, +right pneumothorax'],
    ['Follow-up film shows a left pneumothorax.', '+left pneumothorax'],
    ['Recommend a drain for the large right pneumothorax.', '+right pneumothorax'],
    ['No fracture to explain pneumothorax.', '-fracture, +pneumothorax'],
    ['Effusion: no, pneumothorax: yes', '-pleural_effusion, +pneumothorax'],
    ['Left pneumothroax.', '+left pneumothorax'],
  ]);
});

describe('a hedge makes a finding uncertain', () => {
  reads([
    ['A pneumothorax cannot be excluded.', '?pneumothorax'],
    ['Pneumonia would be hard to exclude.', '?pneumonia'],
    ['Atelectasis versus scarring.', '?atelectasis, ?scarring'],
    ['Opacity that may represent pneumonia.', '+opacity, ?pneumonia'],
    ['Borderline heart size.', '?cardiomegaly'],
  ]);
});

describe('the history, advice and suppositions are not findings', () => {
  reads([
    ['INDICATION: Pneumonia.\nFINDINGS: No effusion.\nRECOMMENDATION: CT for mass.', '-pleural_effusion'],
    ['History: pneumothorax.\nThere is no effusion.', '-pleural_effusion'],
    ['Comparison: film with pneumothorax.\n\nCardiomegaly.', '+cardiomegaly'],
    ['History: Cough. Left pneumothorax is seen.', '+left pneumothorax'],
    ['Scoliosis. Recommend CT to exclude a mass.', '+scoliosis'],
    ['If there is concern for fracture, obtain rib views.', ''],
    ['Rule out pneumothorax.', ''],
  ]);
});

describe('a side goes to the finding that it describes', () => {
  reads([
    ['Left effusion and right basal atelectasis.', '+left pleural_effusion, +right atelectasis'],
    ['Left effusion and pulmonary edema.', '+left pleural_effusion, +pulmonary_edema'],
    ['Right chest tube with left pneumothorax.', '+right chest_tube, +left pneumothorax'],
    ['Effusions, left greater than right.', '+bilateral pleural_effusion'],
    ['Opacities in the right upper and left lower lobes.', '+right opacity, +left opacity'],
    ['Atelectasis or scarring at the left base.', '?left atelectasis, ?left scarring'],
    ['Opacity in the RLL. This may represent pneumonia.', '+right opacity, ?right pneumonia'],
    ['Large left effusion shifts the heart to the right.', '+left pleural_effusion'],
  ]);
});

describe('a site decides what a general word means', () => {
  reads([
    ['Emphysema in the left chest wall.', '+left subcutaneous_emphysema'],
    ['The aorta is tortuous and calcified.', '+tortuous_aorta, +atherosclerosis'],
    ['Calcified granuloma.', '+granuloma'],
    ['The top sternal wire is fractured.', '+sternotomy_wires, +broken_device'],
    ['Mitral valve replacement.', '+prosthetic_valve'],
  ]);
});

describe('reports read the same however they are laid out', () => {
  const wanted = '-pleural_effusion, -pneumothorax, +cardiomegaly';
  reads(
    [
      'THERE IS NO EVIDENCE OF ANY PLEURAL\r\nEFFUSION OR PNEUMOTHORAX. CARDIOMEGALY.',
      'No effusion\nNo pneumothorax\nCardiomegaly',
      '1) No effusion 2) No pneumothorax 3) Cardiomegaly',
      '• No effusion • No pneumothorax • Cardiomegaly',
      'Effusion: No\nPneumothorax:\nNone\nEdema: N/A\nHeart: Enlarged',
      'Effusion: [ ] Yes [x] No\nPneumothorax? No.\nCardiomegaly: [x] Yes [ ] No',
      'No eﬀusion or pneumo-\nthorax. Cardio-\nmegaly.',
      'HISTORY: edema\\.br\\FINDINGS: No effusion\\.br\\No pneumothorax\\.br\\Cardiomegaly',
      '<p><b>Findings:</b> No effusion<br>No pneumothorax<br>Cardiomegaly</p>',
    ].map((text) => [text, wanted]),
  );
});

test.each([
  ['Mild stable cardiomegaly.', [{ severity: 'mild', change: 'unchanged' }]],
  ['The effusion is slightly larger.', [{ severity: undefined, change: 'increased' }]],
  ['Moderate right and small left effusions.', [{ severity: 'moderate' }, { side: 'left', severity: 'mild' }]],
  ['2.3 x 1.8 cm mass in the lingula.', [{ size: { millimetres: [23, 18] }, side: 'left', site: { id: 'lingula' } }]],
  ['The nodule has grown from 4 mm to 8 mm.', [{ size: { millimetres: [8] }, change: 'increased' }]],
  ['The effusion is not large.', [{ status: 'present', severity: undefined }]],
  ['The effusion has resolved.', [{ status: 'absent', change: 'resolved' }]],
  ['No new or large effusion.', [{ label: 'No new large pleural effusion' }]],
])('%j is described in full', async (text, findings) => expect(await reportOf(text)).toMatchObject({ findings }));

test.each([
  ['ETT tip 4 cm above the carina.', undefined],
  ['ETT tip 1 cm above the carina.', 'malpositioned'],
  ['ETT tip 1 cm above the carina, in good position.', 'satisfactory'],
  ['ETT in the right mainstem bronchus.', 'malpositioned'],
  ['ETT was in the right mainstem bronchus and now ends 3 cm above the carina.', undefined],
  ['NG tube passes through the esophagus into the stomach.', undefined],
  ['NG tube courses down the esophagus, tip out of view.', undefined],
  ['NG tube tip in the stomach, side port in the esophagus.', 'malpositioned'],
  ['A feeding tube is seen. Its tip lies in the left lower lobe.', 'malpositioned'],
  ['Chest tube along the right chest wall, without a kink.', undefined],
  ['PICC in the right atrium. Recommend retraction by 3 cm.', 'malpositioned'],
])('%j is placed: %s', async (text, placement) => {
  const [device, ...others] = (await reportOf(text)).findings;
  expect([device.position?.placement, device.critical, others]).toEqual([placement, placement === 'malpositioned', []]);
});

test('any jumble of report words gives a valid report whose quotes and offsets are true', async () => {
  const words = ['intensive-care.txt', 'outpatient.txt', 'template.txt'].flatMap((name) => example(name).split(' '));
  const texts = fc.array(fc.oneof({ arbitrary: fc.constantFrom(...words), weight: 9 }, fc.string({ unit: 'binary' })), {
    maxLength: 60,
    size: 'max',
  });
  const property = fc.asyncProperty(texts, async (parts) => {
    const text = `x ${parts.join(' ')}`;
    const { findings, unmatched } = STRUCTURED_REPORT.parse(await reportOf(text));
    for (const { quote, start, end, focus = { start, end } } of [
      ...findings.flatMap((one) => one.mentions),
      ...unmatched,
    ]) {
      expect(text.slice(start, end)).toBe(quote);
      expect(start <= focus.start && focus.start < focus.end && focus.end <= end).toBe(true);
    }
  });
  await fc.assert(property, { seed: 8, numRuns: 300 });
});
