import { messageOf, openClinic, parameters } from '../support/clinic.js';
import { startSite } from '../support/site.js';

const URGENCY = 'https://fhir.anteroom.invalid/StructureDefinition/triage-urgency';
const urgencyOf = ({ extension }) => extension.find(({ url }) => url === URGENCY).valueCode;
const RASH = 'I have had an itchy, scaly rash on my elbows for two months';
const CHEST = 'I have a crushing pain in my chest and I am sweating';

let site, clinic, administrator, frontDesk;
beforeAll(async () => {
  site = await startSite({ environment: { ANTEROOM_CLINIC_NAME: 'Hill Clinic' } });
  clinic = await openClinic(site);
  administrator = await site.as('user/*.cruds', 'Practitioner/admin', 'administrator');
  frontDesk = await site.as('user/*.cruds', 'Practitioner/desk', 'front-desk');
});
afterAll(() => site.stop());

const preview = (csv) =>
  administrator.post('/api/directory/preview').send({ name: 'wards.csv', data: Buffer.from(csv).toString('base64') });
const load = async (csv) => administrator.put('/api/directory').send((await preview(csv)).body);
const department = async (name) =>
  (await clinic.search('HealthcareService?active=true')).find((service) => service.name === name);
const performer = async (name) => ({
  valueReference: { reference: `HealthcareService/${(await department(name)).id}` },
});
const decide = (request, code, values, as = clinic.clinician) =>
  as.post(`/fhir/ServiceRequest/${request.id}/$${code}`).send(parameters(values));
const triage = (values, as = clinic.clinician) => as.post('/fhir/ServiceRequest/$triage').send(parameters(values));
const proposalsOf = async (intake) =>
  (await intake.chart('ServiceRequest')).filter(({ intent }) => intent === 'proposal');
const proposed = async (text) => {
  const intake = await clinic.tell(text);
  return { intake, proposal: (await proposalsOf(intake))[0] };
};

describe('the directory', () => {
  test('without one, the clinic is its own department, and the specialty is still named', async () => {
    const { proposal } = await proposed(RASH);
    expect(proposal.performer[0].display).toBe('Hill Clinic');
    expect(proposal.performerType.coding[0].code).toBe('dermatology');
  });

  test('a preview shows what was made of each name, and stores nothing', async () => {
    const { body } = await preview('Department\nSkin clinic\nWard 9\n');
    expect(body.departments.map(({ specialties }) => specialties)).toEqual([['dermatology'], []]);
    expect((await administrator.get('/api/directory')).body.departments).toEqual([]);
  });

  test('loading it again keeps the ids, and leaves a department that has gone inactive', async () => {
    await load('primary\nDermatology\nUrology\n');
    const [skin, urology] = [await department('Dermatology'), await department('Urology')];
    await load(
      'primary\nDermatology\nGeneral medicine\nCardiology\nRheumatology\nOrthopedics\nNeurology\nENT\nEndocrinology\n',
    );
    expect(await department('Dermatology')).toEqual(skin);
    expect((await clinic.ehr.get(`/fhir/HealthcareService/${urology.id}`)).body.active).toBe(false);
  });

  test('only an administrator changes it, and a wrong one is refused whole', async () => {
    const row = { primary: 'Eyes', secondary: null, specialties: [] };
    const put = (departments, as = administrator) => as.put('/api/directory').send({ departments });
    expect((await put([row], clinic.clinician)).status).toBe(403);
    expect(messageOf(await put([row, row]))).toMatch('lists Eyes twice');
    expect(messageOf(await put([{ ...row, specialties: ['magic'] }]))).toMatch('is not a specialty');
    expect(await department('Eyes')).toBeUndefined();
  });
});

describe('the proposal', () => {
  test('a finished intake yields one that an EHR finds, with codes, Task and Provenance, and no quotes', async () => {
    const { intake, proposal } = await proposed(RASH);
    const { reference } = (await performer('Dermatology')).valueReference;
    const query = `patient=${intake.patientId}&status=draft&priority=routine&performer=${reference}`;
    expect(await clinic.search(`ServiceRequest?${query}`)).toEqual([proposal]);
    expect(proposal.supportingInfo).toEqual([{ reference: `Task/${intake.taskId}` }]);
    expect(proposal.reasonCode[0].coding[0].system).toBe('http://snomed.info/sct');
    expect(proposal.meta.security.map(({ code }) => code)).toContain('AIAST');
    expect(JSON.stringify(proposal)).not.toMatch(/two months|my elbows/);
    const [provenance] = await clinic.search(`Provenance?target=ServiceRequest/${proposal.id}`);
    expect(provenance.agent[0].who).toEqual(proposal.requester);
  });

  test('there is none while the patient answers, and a red flag yields a stat one at once', async () => {
    const intake = await clinic.start();
    await intake.say(RASH);
    expect(await proposalsOf(intake)).toEqual([]);
    await intake.say(CHEST);
    const [proposal] = await proposalsOf(intake);
    expect([proposal.priority, urgencyOf(proposal)]).toEqual(['stat', 'emergency']);
  });

  test("the patient's later words bring it up to date, and the front desk sees it and cannot close it unseen", async () => {
    const { intake } = await proposed(RASH);
    await intake.say('Me duele mucho la cabeza desde ayer y no puedo dormir por la noche');
    const { items } = (await frontDesk.get('/api/worklist')).body;
    expect(items.find(({ taskId }) => taskId === intake.taskId)).toMatchObject({
      priority: 'routine',
      referral: { urgency: 'soon', department: { name: expect.any(String) } },
    });
    expect(messageOf(await intake.operate('no-show', {}, frontDesk))).toMatch('may be ill');
  });

  test('a denied symptom is never one of its reasons', async () => {
    const { proposal } = await proposed('My knee has ached for a year. No fever and no rash.');
    expect(JSON.stringify(proposal.reasonCode)).not.toMatch(/fever|rash|eruption/i);
  });

  test('the patient sees neither it nor its urgency', async () => {
    const intake = await clinic.start();
    await intake.answer('A runny nose since yesterday');
    const [proposal] = await proposalsOf(intake);
    expect([proposal.priority, urgencyOf(proposal)]).toEqual(['routine', 'self-care']);
    const patient = await site.as('patient/*.cruds', `Patient/${intake.patientId}`);
    expect((await patient.get(`/fhir/ServiceRequest/${proposal.id}`)).status).toBe(404);
    expect((await patient.get('/api/worklist')).text).not.toMatch(/self-care/);
    expect((await triage({ text: RASH }, patient)).status).toBe(403);
    expect(JSON.stringify(await intake.view())).not.toMatch(/self-care/);
  });

  test('a minor complaint is not self-care while its safety questions are unanswered', async () => {
    expect(urgencyOf((await proposed('I have a cough')).proposal)).toBe('routine');
    const patient = { valueReference: { reference: `Patient/${await clinic.register()}` } };
    expect(urgencyOf((await triage({ text: 'I have a cough', patient })).body)).toBe('self-care');
  });

  test('a language that the engine lacks is flagged, and is not routine', async () => {
    const { proposal } = await proposed('Me duele mucho la cabeza desde ayer y no puedo dormir por la noche');
    expect(proposal.priority).toBe('urgent');
    expect(proposal.note[0].text).toMatch('language');
  });

  test('plain REST cannot change it', async () => {
    const { proposal } = await proposed(RASH);
    const reply = await clinic.clinician
      .put(`/fhir/ServiceRequest/${proposal.id}`)
      .send({ ...proposal, status: 'active' });
    expect(reply.status).toBeGreaterThanOrEqual(400);
    expect((await clinic.ehr.get(`/fhir/ServiceRequest/${proposal.id}`)).body.status).toBe('draft');
  });
});

describe('the decision', () => {
  test('confirming creates one active order, however many clinicians press at once', async () => {
    const { intake, proposal } = await proposed(RASH);
    const replies = await Promise.all([decide(proposal, 'confirm'), decide(proposal, 'confirm')]);
    expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
    const requests = await intake.chart('ServiceRequest');
    expect(requests.map(({ intent, status }) => `${intent} ${status}`).sort()).toEqual([
      'order active',
      'proposal completed',
    ]);
    expect(requests.find(({ intent }) => intent === 'order')).toMatchObject({
      basedOn: [{ reference: `ServiceRequest/${proposal.id}` }],
      requester: { reference: 'Practitioner/reviewer' },
      performer: proposal.performer,
    });
  });

  test('overrides are ordered as chosen, and counted by pair for the administrator', async () => {
    const { proposal } = await proposed(RASH);
    const choice = {
      performer: await performer('Rheumatology'),
      urgency: { valueCode: 'soon' },
      reason: 'Joints too.',
    };
    const { body: order } = await decide(proposal, 'confirm', choice);
    expect([order.performer[0].display, order.priority, order.performerType]).toEqual([
      'Rheumatology',
      'urgent',
      undefined,
    ]);
    expect((await administrator.get('/api/overrides')).body).toMatchObject({
      overridden: 1,
      pairs: [{ proposed: 'Dermatology', chosen: 'Rheumatology', count: 1, orders: 2 }],
      urgencies: [{ proposed: 'routine', chosen: 'soon', isUnderTriage: true }],
    });
    expect((await frontDesk.get('/api/overrides')).status).toBe(403);
  });

  test('changing an order replaces it', async () => {
    const { intake, proposal } = await proposed(RASH);
    const { body: first } = await decide(proposal, 'confirm');
    const { body: second } = await decide(first, 'confirm', { performer: await performer('General medicine') });
    expect(second.replaces).toEqual([{ reference: `ServiceRequest/${first.id}` }]);
    expect(await clinic.search(`ServiceRequest?patient=${intake.patientId}&status=active`)).toEqual([second]);
  });

  test('a rejection revokes it, and needs a reason', async () => {
    const { proposal } = await proposed(RASH);
    expect(messageOf(await decide(proposal, 'revoke'))).toMatch('reason');
    expect((await decide(proposal, 'revoke', { reason: 'Seen yesterday.' })).body.status).toBe('revoked');
    expect((await decide(proposal, 'confirm')).status).toBe(409);
  });

  test('a nurse, a stale version and a department outside the directory are refused', async () => {
    const { intake, proposal } = await proposed(RASH);
    const nurse = await site.as('user/*.cruds', 'Practitioner/nurse', 'nurse');
    expect((await decide(proposal, 'confirm', {}, nurse)).status).toBe(403);
    const elsewhere = { valueReference: { reference: 'HealthcareService/elsewhere' } };
    expect(messageOf(await decide(proposal, 'confirm', { performer: elsewhere }))).toMatch('not in the directory');
    await intake.say(CHEST);
    expect((await decide(proposal, 'confirm', { version: proposal.meta.versionId })).status).toBe(409);
  });

  test("a decision's reason is kept from the patient, and an alarm's from every app", async () => {
    const { intake, proposal } = await proposed(CHEST);
    await intake.operate('close-alarm', { outcome: 'false-alarm', reason: 'Anxious man.', priority: 'routine' });
    await decide(proposal, 'revoke', { reason: 'Comes every week.' });
    const reasons = JSON.stringify(await intake.chart('Provenance')).match(/Anxious man|every week/g);
    expect(reasons).toEqual(['every week']);
    const patient = await site.as('patient/*.rs', `Patient/${intake.patientId}`);
    expect((await patient.get('/fhir/Provenance').expect(200)).body.entry).toBeUndefined();
  });

  test('an order that is no emergency names no red flag as its reason', async () => {
    const { proposal } = await proposed(CHEST);
    const { body: order } = await decide(proposal, 'confirm', { urgency: { valueCode: 'routine' } });
    expect([proposal, order].map(({ reasonCode }) => reasonCode.some(({ text }) => text))).toEqual([true, false]);
  });

  test('an override is still one after a newer proposal is rejected', async () => {
    const { intake, proposal } = await proposed(RASH);
    await decide(proposal, 'confirm', { performer: await performer('Rheumatology') });
    await intake.say(CHEST);
    const second = (await proposalsOf(intake)).find(({ status }) => status === 'draft');
    await decide(second, 'revoke', { reason: 'He meant last year.' });
    const { referral } = (await clinic.clinician.get(`/api/referrals/${intake.taskId}`)).body;
    expect(referral).toMatchObject({ status: 'overridden', department: { name: 'Rheumatology' } });
  });

  test('a red flag after a routine order brings a new stat proposal, whose order replaces the first', async () => {
    const { intake, proposal } = await proposed(RASH);
    await decide(proposal, 'confirm');
    await intake.say('It is on my knees too');
    expect(await proposalsOf(intake)).toHaveLength(1);
    await intake.say(CHEST);
    const second = (await proposalsOf(intake)).find(({ status }) => status === 'draft');
    await decide(second, 'confirm');
    const active = await clinic.search(`ServiceRequest?patient=${intake.patientId}&status=active`);
    expect(active.map(({ priority }) => priority)).toEqual(['stat']);
  });
});

describe('$triage', () => {
  test('without a patient it answers, and stores nothing', async () => {
    const before = await clinic.search('ServiceRequest?_count=200');
    const { body } = await triage({ text: '耳朵疼，听力下降两个星期了', age: { valueDecimal: 40 } }, frontDesk);
    expect([body.performer[0].display, body.id]).toEqual(['ENT', undefined]);
    expect(await clinic.search('ServiceRequest?_count=200')).toHaveLength(before.length);
  });

  test('with a patient it opens a Task, which the decision closes', async () => {
    const patient = { valueReference: { reference: `Patient/${await clinic.register()}` } };
    const { body: proposal } = await triage({ text: 'My TSH is high', patient });
    expect(proposal.performer[0].display).toBe('Endocrinology');
    await decide(proposal, 'confirm');
    expect((await clinic.ehr.get(`/fhir/${proposal.supportingInfo[0].reference}`)).body.status).toBe('completed');
  });

  test('bad input names its cause', async () => {
    expect(messageOf(await triage({ text: RASH, age: { valueDecimal: 300 } }))).toMatch('age');
    expect(messageOf(await triage({ age: { valueDecimal: 30 } }))).toMatch('text');
  });
});

test('the front desk runs the short interview: no question twice, four rounds at most, and then a proposal', async () => {
  const intake = await clinic.start(undefined, { mode: { valueCode: 'triage' } });
  const asked = [];
  let view = await intake.say('I just feel off');
  while (view.status === 'asking') {
    asked.push(view.asks[0].linkId);
    view = await intake.say('No');
  }
  expect(view.status).toBe('done');
  expect(new Set(asked).size).toBe(asked.length);
  expect(asked.length).toBeLessThanOrEqual(3);
  expect(asked.at(-1)).toMatch(/^inquiry\./);
  expect(await proposalsOf(intake)).toHaveLength(1);
  expect((await intake.operate('sign')).status).toBe(422);
});
