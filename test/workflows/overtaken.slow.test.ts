// The patient, the clinician and the chart all move on while a draft is open.
import { factNamed, messageOf, openClinic, sectionText } from '../support/clinic.js';
import { startSite } from '../support/site.js';

let site, clinic;
beforeAll(async () => (clinic = await openClinic((site = await startSite()))));
afterAll(() => site.stop());

const concept = (id) => site.services.intake.content.terminology.get(id).coding;
const editFact = async (intake, label, edit) =>
  intake.edit({ ...edit, fact: factNamed(await intake.review(), label).id });
const settle = async (intake, choice) =>
  intake.edit({ action: 'settle', conflict: (await intake.review()).conflicts[0].id, choice });
async function secondVisit(before, now) {
  const first = await clinic.tell(`I have a cough. ${before}`);
  await first.sign();
  return Object.assign(await clinic.tell(`I have a cough. ${now}`, first.patientId), { first });
}

describe('an edit that the patient has since overtaken must be settled', () => {
  test('an added allergy that they then deny', async () => {
    const intake = await clinic.tell('I have a cough');
    await intake.edit({
      action: 'add',
      kind: 'allergy',
      status: 'present',
      ...concept('penicillin'),
      detail: 'anaphylaxis',
    });
    await intake.say('I am not allergic to penicillin');
    expect(messageOf(await intake.operate('sign'))).toMatch(/Settle a conflict.*absent.*a reviewer added/);
    expect(sectionText(await settle(intake, 'keep-chart'), 'allergies')).toBe('Penicillin (anaphylaxis).');
  });

  test('a corrected dose that they then repeat', async () => {
    const intake = await clinic.tell('I have a cough. I take warfarin 50 mg');
    await editFact(intake, /dose/i, { action: 'set-value', value: '5 mg daily' });
    await intake.say('I take warfarin 50 mg every day');
    expect((await intake.operate('sign')).status).toBe(409);
    expect(sectionText(await settle(intake, 'keep-chart'), 'medications')).toMatch(/^Warfarin \(5 mg daily\)/);
  });

  test('a dropped allergy that they then describe', async () => {
    const intake = await clinic.tell('I have a cough. I am allergic to penicillin');
    await editFact(intake, /penicillin/i, { action: 'drop' });
    await intake.say('I am allergic to penicillin, it gives me hives');
    expect((await intake.operate('sign')).status).toBe(409);
    expect(sectionText(await settle(intake, 'use-intake'), 'allergies')).toMatch(/^Penicillin/);
  });

  test('a settlement holds only for the dose that was shown', async () => {
    const intake = await secondVisit('I take warfarin 5 mg', 'I take warfarin 3 mg');
    await settle(intake, 'use-intake');
    await intake.say('sorry, I take warfarin 30 mg');
    expect((await intake.operate('sign')).status).toBe(409);
  });
});

describe('edits stay consistent', () => {
  test('a corrected site changes the side in the chart and on the worklist', async () => {
    const intake = await clinic.tell('my left knee hurts');
    await editFact(intake, /site/i, { action: 'set-value', value: 'right knee' });
    const { items } = (await clinic.clinician.get('/api/worklist')).body;
    expect(items.find(({ taskId }) => taskId === intake.taskId).complaints).toEqual(['Right knee pain']);
    await intake.sign();
    expect(await intake.chart('Observation')).toMatchObject([{ bodySite: { text: 'right knee' } }]);
  });

  test('an added symptom removes the denial that it contradicts, and confirming a denial keeps it one', async () => {
    const intake = await clinic.tell('a headache. No cough, no fever');
    await intake.edit({ action: 'add', kind: 'symptom', status: 'present', ...concept('dry-cough') });
    await editFact(intake, /fever/i, { action: 'confirm' });
    await intake.sign();
    const denied = (await intake.chart('Observation')).filter(
      ({ valueCodeableConcept }) => valueCodeableConcept.coding[0].display === 'Absent',
    );
    expect(denied.map(({ code }) => code.text)).toEqual(['fever']);
  });
});

describe('the chart', () => {
  test.each([
    ['I take levothyroxine 50 mcg', 'I take levothyroxine 50 mg'],
    ['I take metformin 500 mg once a day', 'I take metformin 500 mg three times a day'],
    ['I have type 2 diabetes', 'I do not have diabetes'],
    ['No allergies', 'I might be allergic to penicillin'],
  ])('with "%s" is in conflict with "%s"', async (before, now) => {
    expect((await (await secondVisit(before, now)).review()).conflicts).toHaveLength(1);
  });

  test('gains a new reaction and a dose that it lacked, with no conflict', async () => {
    const intake = await secondVisit(
      'I am allergic to penicillin, it gives me a rash. I take metformin',
      'I am allergic to penicillin, it makes me wheeze. I take metformin 500 mg',
    );
    await intake.sign();
    const [{ reaction }] = await intake.chart('AllergyIntolerance');
    expect(reaction.map(({ manifestation }) => manifestation[0].text)).toEqual([
      expect.stringContaining('rash'),
      expect.stringContaining('wheeze'),
    ]);
    expect(await intake.chart('MedicationStatement')).toMatchObject([{ dosage: [{ text: '500 mg' }] }]);
  });

  test('keeps an allergy through a retraction while a later visit reports it too', async () => {
    const intake = await secondVisit('I am allergic to penicillin', 'I am allergic to penicillin');
    await intake.sign();
    expect((await intake.first.operate('retract', { reason: 'Duplicate visit' })).status).toBe(200);
    expect(await intake.chart('AllergyIntolerance')).toMatchObject([
      { clinicalStatus: { coding: [{ code: 'active' }] } },
    ]);
  });

  test('is not shown by $sign to a token that may not read it', async () => {
    const intake = await clinic.tell('I have a cough');
    const reply = await intake.operate('sign', {}, await site.as('user/Task.u', 'Practitioner/reviewer'));
    expect([reply.status, reply.body.entry]).toEqual([200, undefined]);
  });
});

test("a second tab's yes to the danger questions raises the flag, after the first tab's no", async () => {
  const intake = await clinic.start();
  const { turn } = await intake.say('I have a headache');
  await intake.say('None of these', { turn });
  expect((await intake.say('yes', { turn })).status).toBe('emergency');
});

test('a message that is refused says whom to call, and one that no note could hold is refused', async () => {
  const reply = await (await clinic.start()).send('cough\uffff');
  expect([reply.status, messageOf(reply)]).toEqual([400, expect.stringMatching(/emergency number.*control character/)]);
});
