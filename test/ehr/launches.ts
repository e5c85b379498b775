import { messageOf, parameters } from '../support/clinic.js';
import { authorize } from './hospital.js';
import { answerWith, EPIC, startStandIn } from './stand-ins/index.js';
import { openApp } from './world.js';

const ancestorsOf = ({ headers }) => /frame-ancestors ([^;]+)/.exec(headers['content-security-policy'])[1];

export function launches(world) {
  const refusalOf = async (launchUrl) => {
    const reply = await (await authorize(launchUrl)).finish();
    return `${reply.status} ${messageOf(reply)}`;
  };

  test.each([
    ['epic', { authentication: 'private_key_jwt' }],
    ['oracle', { authentication: 'secret' }],
    ['oracle', { authentication: 'public', secret: undefined }],
  ])('works from the chart and standalone, with PKCE, at %s as %j', async (kind, client) => {
    const ehr = await world.hospital(kind, client);
    const context = ehr.admit('Anton Weiss');
    const { view } = await world.open(ehr, context);
    expect(view).toMatchObject({
      user: { name: 'Maren Holt', role: 'clinician' },
      patient: { name: 'Anton Weiss', birthDate: '1979-11-04', gender: 'male', recordNumber: '204817' },
    });
    ehr.picked = { ...context, encounter: undefined };
    const standalone = await openApp(
      world.site,
      `${world.site.origin}/launch?iss=${encodeURIComponent(`${ehr.iss}/`)}`,
    );
    expect(standalone.view.patient).toEqual(view.patient);
  });

  test('from an issuer that is not registered is refused before any request is made', async () => {
    const stranger = await startStandIn(EPIC, world.site.origin);
    const before = world.epic.requests.length;
    try {
      for (const iss of [
        stranger.iss,
        `${world.epic.iss}/other`,
        `${world.epic.iss}?x=1`,
        world.epic.origin,
        'nonsense',
      ]) {
        const page = await world.site.anonymous().get('/launch').query({ iss, launch: '1' });
        expect([page.status, page.text]).toEqual([403, expect.stringContaining('This EHR is not registered')]);
        await world.site.anonymous().post('/api/ehr/authorizations').send({ iss, audience: 'staff' }).expect(403);
      }
      await world.site.anonymous().get('/launch').expect(400);
      expect([stranger.requests, world.epic.requests.length]).toEqual([[], before]);
    } finally {
      stranger.stop();
    }
  });

  test("may be framed by its own issuer's origins alone, at every step, and sets no cookie", async () => {
    const { epic, site } = world;
    const launchUrl = epic.launchUrl(epic.admit('Boris Lang'));
    const { url, finish } = await authorize(launchUrl);
    const pages = [await site.anonymous().get(launchUrl.slice(site.origin.length))];
    pages.push(await site.anonymous().get(`/launch/callback?state=${new URL(url).searchParams.get('state')}`));
    pages.push(await site.anonymous().get(`/ehr/${(await finish()).body.id}/reviews/1`));
    for (const page of pages) {
      expect([page.status, ancestorsOf(page)]).toEqual([200, epic.browserOrigin]);
      expect(Object.keys(page.headers).filter((name) => /x-frame-options|set-cookie/.test(name))).toEqual([]);
    }
    expect(ancestorsOf(await site.anonymous().get('/staff/'))).toBe("'none'");
  });

  test("the EHR's answer works once, and only in the browser that began the launch", async () => {
    const { epic } = world;
    const context = epic.admit('Carl Moser');
    for (const proof of [undefined, 'the proof of another browser']) {
      expect((await (await authorize(epic.launchUrl(context))).finish({ proof })).status).toBe(410);
    }
    const { finish } = await authorize(epic.launchUrl(context));
    expect([(await finish()).status, (await finish()).status]).toEqual([201, 410]);
  });

  test('two at once keep their own patients, and each sees its own patient alone', async () => {
    const { epic, site } = world;
    const begun = await Promise.all(
      ['Dario Fink', 'Emil Roth'].map((name) => authorize(epic.launchUrl(epic.admit(name)))),
    );
    const tokens = (await Promise.all(begun.toReversed().map(({ finish }) => finish()))).map(({ body }) => body.token);
    const [emil, dario] = tokens.map(site.withToken);
    const patientOf = async (api) => (await api.get('/api/ehr/launch')).body.patient;
    expect([(await patientOf(dario)).name, (await patientOf(emil)).name]).toEqual(['Dario Fink', 'Emil Roth']);

    const { taskId } = (await emil.post('/api/ehr/launch/intakes').send({}).expect(201)).body;
    const other = (await patientOf(emil)).id;
    expect((await dario.get('/fhir/Patient')).body.entry.map(({ resource }) => resource.name[0].family)).toEqual([
      'Fink',
    ]);
    expect((await dario.get('/api/worklist')).body.items).toEqual([]);
    const attempts = [
      dario.get(`/fhir/Patient/${other}`),
      dario.get(`/fhir/Task/${taskId}`),
      dario.get(`/api/reviews/${taskId}`),
      dario.get(`/api/ehr/write-backs/${taskId}`),
      dario.post(`/api/ehr/write-backs/${taskId}`).send({}),
      dario.post(`/fhir/Patient/${other}/$start-intake`).send(parameters()),
      dario.post(`/fhir/Task/${taskId}/$new-link`).send(parameters()),
      dario.post(`/fhir/Task/${taskId}/$reject`).send(parameters({ reason: 'Not mine' })),
      dario.get(`/api/referrals/${taskId}`),
      dario.get(`/api/interviews/${taskId}`),
      dario.post('/api/alarms/watch'),
      dario.post('/fhir/Patient/$start-walk-in').send(parameters({ name: 'Someone' })),
      emil
        .post(`/fhir/Task/${taskId}/$move`)
        .send(parameters({ patient: { valueReference: { reference: `Patient/${(await patientOf(dario)).id}` } } })),
    ];
    for (const attempt of attempts) expect(`${(await attempt).status} ${attempt.url}`).toMatch(/^40[34]/);
  });

  test('one id at two issuers is two patients and two practitioners', async () => {
    const views = [];
    for (const [ehr, name] of [
      [world.epic, 'Falk Bauer'],
      [world.oracle, 'Gero Kunz'],
    ]) {
      ehr.add({ resourceType: 'Practitioner', id: '7', name: [{ text: `Dr of ${name}` }] });
      views.push((await world.open(ehr, { ...ehr.admit(name, [], { id: '12345' }), user: 'Practitioner/7' })).view);
    }
    expect(views.map(({ patient, user }) => [patient.name, user.name])).toEqual([
      ['Falk Bauer', 'Dr of Falk Bauer'],
      ['Gero Kunz', 'Dr of Gero Kunz'],
    ]);
    expect(new Set(views.flatMap(({ patient, user }) => [patient.id, user.reference])).size).toBe(4);
  });

  test('follows a change of name, passes over a former name, and survives values that are not FHIR', async () => {
    const { epic } = world;
    const context = epic.admit('Hans Alt');
    const before = (await world.open(epic, context)).view.patient;
    Object.assign(epic.chart(context.patient, 'Patient')[0], {
      name: [
        { use: 'old', family: 'Alt' },
        { use: 'usual', given: ['Hans\u0000', ''], family: '<b>Neu</b>' },
      ],
      gender: 'M',
      telecom: [
        { system: 'phone', use: 'old', value: '555 0100' },
        { system: 'phone', use: 'cell', value: '555 0142' },
      ],
      birthDate: '04/11/1979',
    });
    expect((await world.open(epic, context)).view.patient).toEqual({
      id: before.id,
      name: 'Hans <b>Neu</b>',
      phone: '555 0142',
      recordNumber: '204817',
    });
  });

  test('only a listed clinician signs, a listed nurse reviews, and other staff only send the link', async () => {
    const { epic } = world;
    const context = epic.admit('Ivo Stern');
    const [clerk, nurse, doctor] = await Promise.all(
      [epic.clerk, epic.nurse, epic.doctor].map((user) => world.open(epic, { ...context, user })),
    );
    expect([clerk.view.user.role, nurse.view.user.role]).toEqual(['front-desk', 'nurse']);
    const intake = await clerk.tell('I have a cough');
    await clerk.api.get(`/api/reviews/${intake.taskId}`).expect(403);
    await clerk.api.post('/api/ehr/launch/chart').send({}).expect(403);
    await intake.from(nurse).review();
    for (const app of [clerk, nurse]) await intake.from(app).operate('sign').expect(403);
    await intake.from(doctor).sign();
    for (const app of [clerk, nurse]) await intake.from(app).trySend().expect(403);
    await clerk.api.get(`/api/ehr/write-backs/${intake.taskId}`).expect(403);
    expect(await intake.from(nurse).ledger()).toMatchObject({ canSend: false });
  });

  test('taking a role away, or disabling the EHR, ends its launches, and adding a clinician does not', async () => {
    const [ehr, admin] = [await world.hospital('oracle'), await world.admin()];
    const change = (values) => admin.patch(`/api/admin/ehrs/${ehr.id}`).send(values).expect(200);
    const context = ehr.admit('Jan Vogel');
    const first = await world.open(ehr, context);
    await change({ clinicians: [ehr.doctor, ehr.clerk] });
    await first.api.get('/api/worklist').expect(200);
    await change({ clinicians: [ehr.clerk], otherStaff: 'refused' });
    await first.api.get('/api/worklist').expect(401);
    expect(await refusalOf(ehr.launchUrl(context))).toBe(
      `403 You have no role in Anteroom. Give an administrator your id: ${ehr.doctor.split('/')[1]}`,
    );

    const second = await world.open(ehr, { ...context, user: ehr.clerk });
    await change({ disabled: true });
    await second.api.get('/api/worklist').expect(401);
    await world.site.anonymous().get('/launch').query({ iss: ehr.iss }).expect(403);
    expect(messageOf(await admin.delete(`/api/admin/ehrs/${ehr.id}`).expect(409))).toMatch(/Disable it/);
  });

  test('from the portal, a patient begins and resumes their own intake, and reads no draft', async () => {
    const { epic } = world;
    const { patient } = epic.admit('Kai Sommer');
    const app = await world.open(epic, { patient, user: `Patient/${patient}` }, '/launch/patient');
    expect([...epic.grants.values()].at(-1).scope).not.toMatch(/write|user\//);
    const intake = await app.start();
    await intake.say('I have a cough');
    expect((await app.start()).taskId).toBe(intake.taskId);
    await app.api.get(`/api/reviews/${intake.taskId}`).expect(403);
    expect((await app.api.get('/fhir/Communication')).body.entry).toBeUndefined();
    await intake.operate('sign').expect(403);
    await intake.from(await world.open(epic, { patient, user: epic.doctor })).review();
  });

  test('the portal is closed until it is registered, and lets in nobody but the patient', async () => {
    const { epic } = world;
    const [{ patient }, other] = [epic.admit('Lars Winter'), epic.admit('Max Herbst')];
    for (const user of [`Patient/${other.patient}`, 'RelatedPerson/1', epic.doctor]) {
      expect(await refusalOf(epic.launchUrl({ patient, user }, '/launch/patient'))).toMatch(/^403 .*only the patient/);
    }
    expect(await refusalOf(epic.launchUrl({ patient, user: `Patient/${patient}` }))).toMatch(/^403 .*members of staff/);
    const closed = await world.hospital('oracle', { portalClientId: undefined });
    await world.site.anonymous().get('/launch/patient').query({ iss: closed.iss }).expect(403);
  });

  test('that cannot go on says why', async () => {
    const { oracle } = world;
    const context = oracle.admit('Nils Berg');
    expect(await refusalOf(oracle.launchUrl({}))).toBe(
      `403 Hillcrest Oracle refused the launch: access_denied. It says more at ${oracle.origin}/errors/access_denied`,
    );
    expect(await refusalOf(oracle.launchUrl({ user: oracle.doctor }))).toMatch(/^400 .*patient: is missing/);
    expect(await refusalOf(oracle.launchUrl({ ...context, patient: '../Practitioner' }))).toMatch(
      /^400 .*must be an id/,
    );
    expect(
      await refusalOf(oracle.launchUrl({ ...context, user: `https://other.example/r4/${oracle.doctor}` })),
    ).toMatch(/^403 .*no user of its own/);
    oracle.once('GET Patient', answerWith(200, { resourceType: 'Patient', id: 'merged-into-this' }));
    expect(await refusalOf(oracle.launchUrl(context))).toMatch(/^503 .*another Patient than the one asked for/);

    const misconfigured = Object.assign(await world.hospital('oracle'), { secret: 'replaced' });
    expect(await refusalOf(misconfigured.launchUrl(misconfigured.admit('Olaf Sand')))).toMatch(/^403 .*invalid_client/);
    misconfigured.stop();
    await expect(authorize(misconfigured.launchUrl({}))).rejects.toThrow(/did not give its SMART configuration/);
  });
}
