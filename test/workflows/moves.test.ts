import { randomUUID } from 'node:crypto';
import { factNamed, messageOf, openClinic, parameters } from '../support/clinic.js';
import { startSite } from '../support/site.js';

let site, clinic, desk;

beforeAll(async () => {
  site = await startSite();
  clinic = await openClinic(site);
  desk = await site.as('user/*.cruds', 'Practitioner/desk', 'front-desk');
});
afterAll(() => site.stop());

const to = (patientId) => ({ patient: { valueReference: { reference: `Patient/${patientId}` } } });
const operate = (as, target, code, values) => as.post(`/fhir/${target}/$${code}`).send(parameters(values));
const type = (as, taskId, text) => as.post(`/api/interviews/${taskId}/turns`).send({ id: randomUUID(), text });

async function onWarfarin() {
  const patientId = await clinic.register({ birthDate: '1948-02-01' });
  const subject = { reference: `Patient/${patientId}` };
  const medicine = {
    resourceType: 'MedicationStatement',
    status: 'active',
    subject,
    medicationCodeableConcept: { text: 'warfarin' },
  };
  await clinic.clinician.post('/fhir/MedicationStatement').send(medicine).expect(201);
  return patientId;
}

/** Every version that the server has written since, as a clinician may read them. */
async function versionsSince(instant) {
  const { entry } = (await clinic.clinician.get('/fhir/_history').query({ _since: instant, _count: 1000 })).body;
  return entry.flatMap(({ resource }) => resource ?? []);
}

describe('an intake on the wrong patient', () => {
  test('moves with all that it owns, and leaves nothing of either patient under the other', async () => {
    const [wrong, right] = [await onWarfarin(), await clinic.register({ birthDate: '1990-06-15' })];
    const since = new Date().toISOString();
    const intake = await clinic.start(wrong);
    await intake.answer('I need a sick note for work', { 'sample.medications-on-file': 'Yes' });
    expect(factNamed(await intake.review(), /warfarin/i)).toBeDefined();
    await intake.edit({ action: 'write-section', section: 'medications', text: 'Warfarin, as on file.' });
    await intake.edit({ action: 'add', kind: 'allergy', status: 'present', text: 'Kiwi' });
    await intake.edit({ action: 'measure', values: { pulse: 72 } });
    await intake.say('My face is drooping and my speech is slurred');

    await intake.operate('move', to(right), desk).expect(200);
    const versions = await versionsSince(since);
    const holding = (pattern) =>
      versions
        .filter((one) => pattern.test(JSON.stringify(one)))
        .map(({ resourceType, id }) => `${resourceType}/${id}`);
    expect([holding(new RegExp(wrong)), holding(/warfarin/i)]).toEqual([[], []]);
    await clinic.clinician.get(`/fhir/QuestionnaireResponse/${intake.taskId}-response/_history/2`).expect(404);

    const review = await intake.review();
    expect(review).toMatchObject({ patient: { id: right }, alarm: {}, measurements: [{ values: { pulse: 72 } }] });
    expect(review.transcript.map(({ text }) => text)).toContain('I need a sick note for work');
    expect(await clinic.search(`ServiceRequest?patient=${right}`)).toMatchObject([
      { status: 'draft', priority: 'stat' },
    ]);

    const open = (birthDate) => site.anonymous().post('/api/intake/open').send({ link: intake.link, birthDate });
    await open('1948-02-01').expect(403);
    await open('1990-06-15').expect(200);
    await intake.say('I am on my way');
    await intake.sign();
    expect(await clinic.search(`AllergyIntolerance?patient=${right}&code:text=kiwi`)).toHaveLength(1);
    expect(await intake.chart('DocumentReference')).toEqual([]);
  });

  test('is not moved once signed, while an order stands, or by one who is not staff', async () => {
    const [intake, other] = [await clinic.tell('I have a cough'), await clinic.register()];
    await intake.operate('move', to(other), await site.as('system/*.cruds')).expect(403);
    await intake.operate('move', to('nobody')).expect(404);
    expect(messageOf(await intake.operate('move', to(intake.patientId)))).toMatch(/already belongs/);
    const [proposal] = await intake.chart('ServiceRequest');
    await operate(clinic.clinician, `ServiceRequest/${proposal.id}`, 'confirm').expect(200);
    expect(messageOf(await intake.operate('move', to(other)).expect(409))).toMatch(/Cancel that order first/);
    expect(await intake.chart('ServiceRequest')).toHaveLength(2);
    await intake.sign();
    expect(messageOf(await intake.operate('move', to(other)).expect(409))).toMatch(/signed/);
  });
});

test('a walk-in is typed for at the desk, cannot be signed until attached, and then reaches that chart', async () => {
  const { parameter } = (await operate(desk, 'Patient', 'start-walk-in', { name: 'Man in a green coat' }).expect(200))
    .body;
  const task = parameter[0].valueReference.reference;
  const taskId = task.split('/')[1];
  await type(desk, taskId, 'I have a cough. I am allergic to penicillin.').expect(200);
  await type(desk, taskId, 'Finish now').expect(200);
  const { patient, transcript } = (await clinic.clinician.get(`/api/reviews/${taskId}`)).body;
  expect([patient.unregistered, transcript[1].typedBy]).toEqual([true, 'Practitioner/desk']);
  expect(messageOf(await operate(clinic.clinician, task, 'sign'))).toMatch(/no chart yet/);
  expect(messageOf(await operate(desk, `Patient/${patient.id}`, 'start-intake'))).toMatch(/stands in for a walk-in/);

  const [mistaken, registered] = [await clinic.register(), await clinic.register()];
  await operate(desk, task, 'move', to(mistaken)).expect(200);
  await operate(desk, task, 'move', to(registered)).expect(200);
  await operate(clinic.clinician, task, 'sign').expect(200);
  expect(await clinic.search(`AllergyIntolerance?patient=${registered}`)).toHaveLength(1);
  expect(await clinic.search(`ServiceRequest?patient=${registered}`)).toHaveLength(1);
  expect(await clinic.search(`ServiceRequest?patient=${patient.id}`)).toEqual([]);
  expect((await desk.get(`/fhir/Patient/${patient.id}/_history`).expect(200)).text).not.toContain(mistaken);
  expect((await desk.get(`/fhir/Patient/${patient.id}`)).body.link[0].other.reference).toBe(`Patient/${registered}`);
});

test('the front desk is shown neither the chart nor answers that it did not type', async () => {
  const intake = await clinic.start(await onWarfarin());
  let view = (await type(desk, intake.taskId, 'I need a sick note for work').expect(200)).body;
  while (view.status === 'asking' && view.asks[0].linkId !== 'review') {
    expect(view.message).not.toMatch(/warfarin/i);
    view = (await type(desk, intake.taskId, 'Skip').expect(200)).body;
  }
  await intake.say('I also have a rash');
  await desk.get(`/api/interviews/${intake.taskId}`).expect(403);
  await clinic.clinician.get(`/api/interviews/${intake.taskId}`).expect(200);
  await clinic.ehr.get(`/api/interviews/${intake.taskId}`).expect(403);
});

test('a parent who answers for a child is shown to the reviewer, and is the informant of the signature', async () => {
  const child = await clinic.register({ birthDate: `${new Date().getFullYear() - 4}-01-01` });
  const intake = await clinic.tell('My son has an earache', child);
  expect(await intake.review()).toMatchObject({ respondent: expect.stringMatching(/parent/), language: 'en' });
  const { agent } = (await intake.sign()).entry.at(-1).resource;
  const informants = agent.filter(({ type: role }) => role.coding[0].code === 'informant').map(({ who }) => who);
  expect(informants).toEqual([{ type: 'RelatedPerson', display: expect.stringMatching(/parent/) }]);
});
