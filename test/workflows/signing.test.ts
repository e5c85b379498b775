import { Client } from 'fhir-kit-client';
import { sql } from 'kysely';
import { factNamed, messageOf, openClinic, sectionText } from '../support/clinic.js';
import { startSite } from '../support/site.js';

let site, clinic;
beforeAll(async () => (clinic = await openClinic((site = await startSite()))));
afterAll(() => site.stop());

const CHARTED = [
  'Observation',
  'AllergyIntolerance',
  'MedicationStatement',
  'Condition',
  'Procedure',
  'FamilyMemberHistory',
  'DocumentReference',
  'QuestionnaireResponse',
  'Provenance',
];
const isOfTriage = ({ meta }) => meta.profile?.[0].endsWith('/triage-provenance');
const wholeChart = async (intake) =>
  (await Promise.all(CHARTED.map(intake.chart))).flat().filter((one) => !isOfTriage(one));
const concept = (id) => site.services.intake.content.terminology.get(id).coding;
const presence = (observation) => `${observation.code.text} ${observation.valueCodeableConcept?.coding[0].display}`;

describe('the main job', () => {
  let intake, before;
  beforeAll(async () => {
    const patientId = await clinic.register();
    const encounter = {
      resourceType: 'Encounter',
      status: 'planned',
      class: { code: 'AMB' },
      subject: { reference: `Patient/${patientId}` },
    };
    const { id } = (await clinic.clinician.post('/fhir/Encounter').send(encounter)).body;
    intake = await clinic.start(patientId, { encounter: { valueReference: { reference: `Encounter/${id}` } } });
    await intake.answer('My left ear has hurt for 3 days and my temperature was 38.2. No cough.', {
      'socrates.character': 'throbbing',
      'socrates.severity': '6',
      'sample.allergies': 'penicillin gives me hives',
      'sample.medications': 'ramipril 5mg. I stopped simvastatin last year',
      'sample.history': 'high blood pressure, and I had my appendix out in 2001',
      'sample.family': 'my mother has glaucoma',
    });
    before = await wholeChart(intake);
    await intake.sign();
  });

  test('an EHR sees nothing but the Task and the triage proposal before the signature', () =>
    expect(before).toEqual([]));

  test('an EHR gets a token and pulls the coded chart', async () => {
    const administrator = await site.as('user/*.cruds', 'Practitioner/admin', 'administrator');
    const registration = { id: 'ehr', name: 'EHR', authentication: 'secret', scope: 'system/*.rs' };
    const { secret } = (await administrator.post('/api/admin/clients').send(registration).expect(201)).body;
    const ehr = new Client({ baseUrl: `${site.origin}/fhir` });
    const { tokenUrl } = await ehr.smartAuthMetadata();
    const granted = await site
      .anonymous()
      .post(tokenUrl.pathname)
      .auth('ehr', secret)
      .type('form')
      .send({ grant_type: 'client_credentials', scope: 'system/*.rs' });
    ehr.bearerToken = granted.body.access_token;
    const pull = async (resourceType) =>
      (await ehr.search({ resourceType, searchParams: { patient: intake.patientId, _count: 100 } })).entry.map(
        ({ resource }) => resource,
      );

    const observations = await pull('Observation');
    expect(observations.map(presence)).toEqual(expect.arrayContaining(['cough Absent', 'fever Present']));
    expect(observations.find(({ code }) => code.coding[0].code === concept('ear-pain').code)).toMatchObject({
      bodySite: { text: 'left ear' },
      component: expect.arrayContaining([
        expect.objectContaining({ valueInteger: 6 }),
        expect.objectContaining({ valueString: 'throbbing' }),
      ]),
    });
    expect(observations.find(({ valueQuantity }) => valueQuantity).valueQuantity).toMatchObject({
      value: 38.2,
      code: 'Cel',
    });
    expect(await pull('AllergyIntolerance')).toMatchObject([
      {
        code: { coding: [concept('penicillin')] },
        reaction: [{ manifestation: [{ text: expect.stringContaining('hives') }] }],
      },
    ]);
    expect(
      (await pull('MedicationStatement'))
        .map((one) => `${one.medicationCodeableConcept.text} ${one.status}`)
        .toSorted(),
    ).toEqual(['ramipril active', 'simvastatin stopped']);
    expect(await pull('Condition')).toMatchObject([{ code: { coding: [concept('hypertension')] } }]);
    expect(await pull('Procedure')).toMatchObject([{ performedString: expect.stringContaining('2001') }]);
    expect(await pull('FamilyMemberHistory')).toMatchObject([{ relationship: { coding: [{ code: 'MTH' }] } }]);
  });

  test('the Provenance targets all that was written, and names the patient, the engine and the reviewer', async () => {
    const chart = await wholeChart(intake);
    const provenance = chart.pop();
    const written = chart.map(({ resourceType, id }) => `${resourceType}/${id}/_history/1`);
    expect(new Set(provenance.target.map(({ reference }) => reference))).toEqual(
      new Set([...written, `Patient/${intake.patientId}`]),
    );
    const [informant, engine, verifier] = provenance.agent.map(({ who }) => who.reference);
    expect([informant, verifier]).toEqual([`Patient/${intake.patientId}`, 'Practitioner/reviewer']);
    expect((await clinic.ehr.get(`/fhir/${engine}`)).body).toMatchObject({
      deviceName: [{ name: 'built-in' }],
      version: [{}, {}],
    });
    const unlinked = chart.filter((resource) => !JSON.stringify(resource).includes('"Encounter/'));
    expect(unlinked.map(({ resourceType }) => resourceType)).toEqual(['FamilyMemberHistory']);
  });

  test('the note is prose in clinical terms', async () => {
    expect(await intake.note()).toMatch(
      /-year-old man presenting with left (ear pain|otalgia), which began 3 days ago\. It is described as throbbing\./,
    );
  });

  test('the transcript, the working response and the draft stay with clinical staff, and out of plain REST', async () => {
    for (const path of [
      `Communication/${intake.taskId}-question-1`,
      `QuestionnaireResponse/${intake.taskId}-response`,
      `Bundle/${intake.taskId}-draft`,
    ]) {
      const own = await clinic.clinician.get(`/fhir/${path}`);
      expect([own.status, (await clinic.ehr.get(`/fhir/${path}`)).status]).toEqual([200, 404]);
      expect((await clinic.clinician.delete(`/fhir/${path}`)).status).toBeGreaterThanOrEqual(400);
    }
    expect((await clinic.ehr.get(`/api/reviews/${intake.taskId}`)).status).toBe(403);
  });
});

describe('signing', () => {
  test('twice, even at once, writes once', async () => {
    const intake = await clinic.tell('I have a cough');
    const [first, second] = await Promise.all([intake.sign(), intake.sign()]);
    expect(second).toEqual(first);
    expect(await wholeChart(intake)).toHaveLength(first.entry.length);
  });

  test.each([['nurse'], ['front-desk'], ['administrator']])('is refused to the role %s', async (role) => {
    const intake = await clinic.tell('I have a cough');
    const reply = await intake.operate('sign', {}, await site.as('user/*.cruds', 'Practitioner/other', role));
    expect([reply.status, messageOf(reply)]).toEqual([403, expect.stringContaining('clinician role')]);
  });

  test('a draft that the patient has since added to is refused, and the edits survive', async () => {
    const intake = await clinic.start();
    await intake.say('I have a cough and a rash');
    const { draftVersion } = await intake.edit({ action: 'drop', fact: factNamed(await intake.review(), /rash/i).id });
    await intake.say('No. I am allergic to codeine');
    const reply = await intake.operate('sign', { draftVersion });
    expect([reply.status, messageOf(reply)]).toEqual([409, expect.stringContaining('has changed')]);
    const review = await intake.review();
    expect([factNamed(review, /rash/i).dropped, factNamed(review, /codeine/i).dropped, review.ending]).toEqual([
      true,
      false,
      'unfinished',
    ]);
    expect((await intake.operate('sign', { draftVersion: review.draftVersion })).status).toBe(200);
  });

  test('that fails part of the way writes nothing', async () => {
    const intake = await clinic.tell('I have a cough and I am allergic to codeine');
    await sql`alter table resources add constraint refuse_provenance check (type <> 'Provenance') not valid`.execute(
      site.db,
    );
    const reply = await intake.operate('sign');
    await sql`alter table resources drop constraint refuse_provenance`.execute(site.db);
    expect([reply.status, await wholeChart(intake), (await intake.task()).status]).toEqual([500, [], 'in-progress']);
  });

  test('a rejected intake writes nothing and cannot be signed', async () => {
    const intake = await clinic.tell('I have a cough');
    expect((await intake.operate('reject')).status).toBe(400);
    expect((await intake.operate('reject', { reason: 'Wrong patient' })).status).toBe(200);
    expect([(await intake.operate('sign')).status, await wholeChart(intake)]).toEqual([409, []]);
    expect((await intake.review()).closed.reason).toBe('Wrong patient');
  });
});

describe('edits', () => {
  test('reach the note, the response and the chart alike', async () => {
    const intake = await clinic.tell('I have a cough, 3 out of 10, and nausea. No fever. I take ramipril and aspirin.');
    const review = await intake.review();
    const id = (label) => factNamed(review, label).id;
    await intake.edit({ action: 'drop', fact: id(/nausea/i) });
    await intake.edit({ action: 'set-status', fact: id(/fever/i), status: 'present' });
    await intake.edit({ action: 'set-status', fact: id(/aspirin/i), status: 'absent' });
    await intake.edit({ action: 'set-value', fact: id(/severity/i), value: '8' });
    await intake.edit({ action: 'recode', fact: id(/ramipril/i), ...concept('lisinopril') });
    const edited = await intake.edit({
      action: 'add',
      kind: 'allergy',
      status: 'present',
      text: 'quinoa',
      detail: 'lip swelling',
    });
    expect(sectionText(edited, 'history')).toMatch(/rated 8\/10.*Also reports fever\./);
    expect(sectionText(edited, 'medications')).toMatch(/^Lisinopril\..*Stopped: aspirin\./);
    await intake.sign();
    expect((await intake.chart('Observation')).map(presence).toSorted()).toEqual(['cough Present', 'fever Present']);
    expect(await intake.chart('AllergyIntolerance')).toMatchObject([
      { code: { text: 'quinoa' }, asserter: { reference: 'Practitioner/reviewer' } },
    ]);
    const [response] = await intake.chart('QuestionnaireResponse');
    expect(JSON.stringify(response)).not.toContain(concept('nausea').code);
    expect(await intake.note()).not.toMatch(/nausea|ramipril/i);
  });

  test('that make no sense are refused by their cause', async () => {
    const intake = await clinic.tell('I have a cough, 3 out of 10. No fever.');
    const review = await intake.review();
    const refusals = [
      [{ action: 'set-value', fact: factNamed(review, /severity/i).id, value: '11' }, /whole number from 0 to 10/],
      [
        { action: 'recode', fact: factNamed(review, /cough/i).id, ...concept('aspirin') },
        /not a code for a fact of the kind symptom/,
      ],
      [{ action: 'add', kind: 'symptom', status: 'present', ...concept('fever') }, /already has fever, as absent/],
      [{ action: 'drop', fact: 'nothing' }, /no fact with the id nothing/],
    ];
    for (const [edit, cause] of refusals) expect(messageOf(await intake.tryEdit(edit))).toMatch(cause);
    expect((await intake.review()).draftVersion).toBe(review.draftVersion);
  });

  test('a section that the clinician wrote must be looked at again once its facts change', async () => {
    const intake = await clinic.tell('I have a cough and nausea');
    const review = await intake.edit({
      action: 'write-section',
      section: 'history',
      text: 'Cough & nausea <since Monday>.',
    });
    await intake.edit({ action: 'drop', fact: factNamed(review, /nausea/i).id });
    expect(messageOf(await intake.operate('sign'))).toMatch(/History of present illness.*changed after you rewrote it/);
    await intake.edit({ action: 'write-section', section: 'history', text: 'Cough <since Monday>.' });
    await intake.sign();
    expect(await intake.note()).toContain('Cough <since Monday>.');
  });

  test('a guess that the patient never confirmed is charted only if the clinician confirms it', async () => {
    const [left, confirmed] = [
      await clinic.tell('I have a cough and I had a funny turn'),
      await clinic.tell('I have a cough and I had a funny turn'),
    ];
    await confirmed.edit({ action: 'confirm', fact: (await confirmed.review()).facts.find(({ doubt }) => doubt).id });
    await Promise.all([left.sign(), confirmed.sign()]);
    expect([(await left.chart('Observation')).length, (await confirmed.chart('Observation')).length]).toEqual([1, 2]);
  });
});

describe('a second visit', () => {
  const HISTORY = 'I have a cough. I am allergic to penicillin, I take metformin 500mg and I have asthma.';
  const standing = (resources) =>
    resources.map((one) => `${one.code.text} ${one.clinicalStatus?.coding[0].code}`).toSorted();
  async function secondVisit(text) {
    const first = await clinic.tell(HISTORY);
    await first.sign();
    return clinic.tell(text, first.patientId);
  }
  const settle = async (intake, choice) =>
    intake.edit({ action: 'settle', conflict: (await intake.review()).conflicts[0].id, choice });

  test('does not duplicate what is known, even when both are signed at once', async () => {
    const first = await clinic.tell(HISTORY);
    const second = await clinic.tell(HISTORY.replace('metformin', 'Glucophage'), first.patientId);
    await Promise.all([first.sign(), second.sign()]);
    for (const type of ['AllergyIntolerance', 'MedicationStatement', 'Condition'])
      expect(await first.chart(type)).toHaveLength(1);
  });

  test('recognises an allergy that another system coded in its own way', async () => {
    const patientId = await clinic.register();
    const filed = {
      resourceType: 'AllergyIntolerance',
      patient: { reference: `Patient/${patientId}` },
      code: { text: 'Allergy to penicillin' },
    };
    await clinic.clinician
      .post('/fhir/AllergyIntolerance')
      .send({
        ...filed,
        clinicalStatus: {
          coding: [{ system: 'http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical', code: 'active' }],
        },
      })
      .expect(201);
    expect(factNamed(await (await clinic.tell(HISTORY, patientId)).review(), /penicillin/i).onChart).toBe(true);
  });

  test('"no allergies" against a known one cannot be signed until it is settled', async () => {
    const intake = await secondVisit('I have a cough. No allergies.');
    const reply = await intake.operate('sign');
    expect([reply.status, messageOf(reply)]).toEqual([
      409,
      expect.stringMatching(/no known allerg.*allergy to penicillin/),
    ]);
    await settle(intake, 'keep-chart');
    await intake.sign();
    expect(standing(await intake.chart('AllergyIntolerance'))).toEqual(['penicillin active']);
    expect(sectionText(await intake.review(), 'allergies')).toMatch(/^On file, and kept.*penicillin/);
  });

  test.each([
    ['stopped', 'I have a cough. I stopped the metformin.', { status: 'stopped' }],
    ['left out', 'I have a cough. I take no medicines.', { status: 'stopped' }],
    ['at a new dose', 'I have a cough. I take metformin 1000mg.', { status: 'active', dosage: [{ text: '1000mg' }] }],
  ])('a medicine that is %s changes the one on file', async (_, text, expected) => {
    const intake = await secondVisit(text);
    await settle(intake, 'use-intake');
    await intake.sign();
    expect(await intake.chart('MedicationStatement')).toMatchObject([expected]);
  });

  test('a retraction marks what it wrote as in error, and puts back what it amended', async () => {
    const intake = await secondVisit('I have a rash. No allergies. I have asthma.');
    await settle(intake, 'use-intake');
    await intake.sign();
    expect(standing(await intake.chart('AllergyIntolerance'))).toEqual([
      expect.stringMatching(/^no known.* active/),
      'penicillin inactive',
    ]);
    expect((await intake.operate('retract', { reason: 'Wrong patient' })).status).toBe(200);
    expect(standing(await intake.chart('AllergyIntolerance'))).toEqual([
      expect.stringMatching(/^no known.* undefined/),
      'penicillin active',
    ]);
    expect((await intake.chart('Observation')).map(({ code, status }) => `${code.text} ${status}`).toSorted()).toEqual([
      'cough final',
      'rash entered-in-error',
    ]);
    expect(standing(await intake.chart('Condition'))).toEqual(['asthma active']);
  });
});
