import { reads, reportOf } from './support.js';

describe('what is still to be done has not been done', () => {
  reads([
    ['Aortic injury must be excluded.', '?aortic_injury'],
    ['Pneumothorax needs to be ruled out.', '?pneumothorax'],
    ['The chest tube has not been removed.', '+chest_tube'],
    ['Repeat the film prior to removal of the chest tube.', '+chest_tube'],
    ['The ET tube should be removed.', '+endotracheal_tube'],
  ]);
});

describe('a denial that may have ended leaves doubt', () => {
  reads([
    ['No effusion pneumothorax present', '-pleural_effusion, ?pneumothorax'],
    ['No effusion, pneumothorax present.', '-pleural_effusion, ?pneumothorax'],
    ['No edema effusion or pneumothorax is present', '-pulmonary_edema, -pleural_effusion, -pneumothorax'],
    ['No consolidating airspace disease is seen.', '-consolidation, -airspace_disease'],
    ['No edema, effusion, pneumothorax seen.', '-pulmonary_edema, -pleural_effusion, -pneumothorax'],
  ]);
});

describe('what is resolving is still there', () => {
  reads([
    ['Lack of resolution of the left pneumothorax.', '+left pneumothorax'],
    ['Failure of resolution of the consolidation.', '+consolidation'],
    ['Slow resolution of the consolidation.', '+consolidation'],
    ['Some clearing of the consolidation.', '+consolidation'],
    ['The effusion has slightly cleared.', '+pleural_effusion'],
    ['The pneumothorax has virtually disappeared.', '+pneumothorax'],
  ]);
});

describe('a denial is of its own subject alone', () => {
  reads([
    ['Resolved left effusion with new pneumothorax.', '-left pleural_effusion, +pneumothorax'],
    ['Resolution of the edema and a new pneumothorax.', '-pulmonary_edema, +pneumothorax'],
    ['Pneumothorax has recurred after it had resolved.', '+pneumothorax'],
    ['No air bronchograms within the lower lobe consolidation.', '-air_bronchogram, +consolidation'],
    ['No lung markings beyond a pleural line, consistent with pneumothorax.', '+pleural_line, +pneumothorax'],
    ['No lead fracture.', '-broken_device'],
    ['Chest tube. No chest tube kink.', '+chest_tube'],
    ['comparison none findings the endotracheal tube is in good position', '+endotracheal_tube'],
    ['NG tube is not seen below the diaphragm.', '+nasogastric_tube'],
  ]);
});

describe('what is not there today raises no alarm', () => {
  reads([
    ['The prior study showed a large left pneumothorax.', ''],
    ['Interposed colon should not be mistaken for pneumoperitoneum.', '+interposed_colon'],
    ['A pneumothorax would be better seen on CT.', ''],
    ['CT would show any pneumothorax.', ''],
    ['Mother had tuberculosis.', ''],
    ['The findings are not those of pneumonia.', '-pneumonia'],
    ['Edema has replaced the previous consolidation.', '+pulmonary_edema, -consolidation'],
    ['The chest drain has fallen out.', '-chest_tube'],
    ['I do not think there is a pneumothorax.', '-pneumothorax'],
    ['Pneumothorax is no longer suspected.', '-pneumothorax'],
  ]);
});

describe('an earlier study does not hide what is there today', () => {
  reads([
    ['The film showed a left pneumothorax.', '+left pneumothorax'],
    ['Compared with the prior study, the film showed a left pneumothorax.', '+left pneumothorax'],
    ['The prior study showed a left pneumothorax, which is unchanged.', '+left pneumothorax'],
    ['The prior study showed edema and there is now a left pneumothorax.', '+left pneumothorax'],
  ]);
});

describe('the direction of a shift is not the side of its cause', () => {
  reads([
    ['Mediastinal shift to the left due to a large pneumothorax.', '+mediastinal_shift, +pneumothorax'],
    [
      'Tracheal deviation to the right, consistent with tension pneumothorax.',
      '+right tracheal_deviation, +tension_pneumothorax',
    ],
    ['Left pneumothorax with tracheal deviation.', '+left pneumothorax, +tracheal_deviation'],
    ['Trachea deviated to the right by a large goitre.', '+right tracheal_deviation, +goiter'],
  ]);
});

describe('a side that stands alone has the finding of the other side', () => {
  reads([
    ['The left pneumothorax has resolved and the right persists.', '-left pneumothorax, +right pneumothorax'],
    ['Left effusion has resolved, but the right is unchanged.', '-left pleural_effusion, +right pleural_effusion'],
    ['Pneumothorax has resolved on the left but not on the right.', '-left pneumothorax, +right pneumothorax'],
    ['No pneumothorax on the left, but a moderate one on the right.', '-left pneumothorax, +right pneumothorax'],
    ['No effusion on the right. Small on the left.', '-right pleural_effusion, +left pleural_effusion'],
    ['Small right and no left pleural effusion.', '+right pleural_effusion, -left pleural_effusion'],
    [
      'Bilateral effusions have resolved on the left and persist on the right.',
      '-left pleural_effusion, +right pleural_effusion',
    ],
    ['Left effusion, the right is sharp.', '+left pleural_effusion'],
  ]);
});

describe('a side goes to its own finding', () => {
  reads([
    ['pneumothorax on the right small left basal atelectasis', '+right pneumothorax, +left atelectasis'],
    ['Right basal opacity. Findings are concerning for pneumonia.', '+right opacity, ?right pneumonia'],
    ['Left apical nodule. This could be a granuloma.', '+left nodule, ?left granuloma'],
    ['Left basal opacity. Differential includes pneumonia.', '+left opacity, ?left pneumonia'],
    ['Left basal opacity. Possible pneumothorax.', '+left opacity, ?pneumothorax'],
    ['Left basal opacity and subsegmental atelectasis.', '+left opacity, +left atelectasis'],
    ['Left basal opacity and diffuse fibrosis.', '+left opacity, +fibrosis'],
    ['Right apical scarring associated with calcified granulomas.', '+right scarring, +right granuloma'],
    ['A nodule in the midright lung.', '+right nodule'],
    ['Granulomas in each lung.', '+bilateral granuloma'],
  ]);
});

test.each([
  ['Bilateral effusions have decreased on the right and increased on the left.', ['right decreased', 'left increased']],
  ['There is no evidence that the left pneumothorax has enlarged.', ['left undefined']],
])('a change is of its own side, and is not one that is denied: %j', async (text, wanted) => {
  expect((await reportOf(text)).findings.map(({ side, change }) => `${side} ${change}`)).toEqual(wanted);
});

describe('a word that describes a thing is no finding of its own', () => {
  reads([
    ['Left dual-lead pacemaker.', '+left pacemaker'],
    ['Normal cardiothymic silhouette.', '-cardiomegaly'],
  ]);
});

describe('the position of a device', () => {
  test.each([
    ['Subclavian line heads cranially into the right internal jugular vein.', 'malpositioned'],
    ['Chest drain with its side hole outside the rib cage.', 'malpositioned'],
    ['NG tube tip is not in the stomach.', 'malpositioned'],
    ['NG tube does not pass the diaphragm.', 'malpositioned'],
    ['NG tube tip is above the diaphragm.', 'malpositioned'],
    ['Feeding tube tip is not in the stomach but in the right main bronchus.', 'malpositioned'],
    ['ETT ends 9 cm above the carina.', 'malpositioned'],
    ['ETT ends 6 cm above the carina.', undefined],
    ['NG tube passes below the diaphragm, tip not seen.', undefined],
    ['Feeding tube tip is not in the stomach but in the duodenum.', undefined],
    ['Central line inserted into the right internal jugular vein.', undefined],
  ])('%j is %s', async (text, placement) => {
    expect((await reportOf(text)).findings[0].position?.placement).toBe(placement);
  });

  test('is not the one that is advised', async () => {
    const { findings } = await reportOf('PICC tip in the right atrium. Consider retracting 3 cm into the SVC.');
    expect(findings[0].position).toEqual({ text: 'tip in the right atrium', placement: 'malpositioned' });
  });

  test('keeps its denial', async () => {
    const { findings } = await reportOf('NG tube is not seen below the diaphragm.');
    expect(findings[0].position.text).toBe('not seen below the diaphragm');
  });
});

test("a template's label Other does not narrow a denial", async () => {
  expect((await reportOf('OTHER: No free air.')).findings[0].modifiers).toEqual([]);
});

describe('a sentence that is understood in part', () => {
  const unreadIn = async (text) =>
    (await reportOf(text)).unmatched.flatMap(({ unread }) => unread.map(({ start, end }) => text.slice(start, end)));

  test.each([
    ['Clear lungs. Large right pneumothorax, concerning for tension.', ['concerning for tension']],
    ['Widened mediastinum with loss of the aortic knuckle.', ['with loss of the aortic knuckle']],
    ['No effusion or sequestration.', ['or sequestration']],
    ['The heart size and mediastinal contours are within normal limits.', []],
    ['Right PICC, with its tip somewhere in the SVC.', []],
  ])('%j shows what was not read', async (text, wanted) => expect(await unreadIn(text)).toEqual(wanted));

  test('is quoted whole, so that a denial stays with its words', async () => {
    const { unmatched } = await reportOf('No effusion or sequestration.');
    expect(unmatched.map(({ quote }) => quote)).toEqual(['No effusion or sequestration.']);
  });

  test('does not leave its section as not mentioned', async () => {
    const { sections } = await reportOf('Small effusion, and a scabbard outline to the trachea.');
    expect(sections[0].text).toMatch(/^Partly structured: "Small effusion, and/);
  });
});
