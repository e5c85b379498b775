import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { SignJWT, UnsecuredJWT } from 'jose';
import { messageOf } from '../support/clinic.js';

const PATH = '/cds-services/anteroom-intake';

export function cdsHooks(world) {
  const claimsOf = (ehr) => {
    const now = Math.floor(Date.now() / 1000);
    return { iss: ehr.origin, aud: world.site.origin + PATH, iat: now, exp: now + 300, jti: randomUUID() };
  };
  const jwtOf = (ehr, { claims, header, key = ehr.privateKey } = {}) =>
    new SignJWT({ ...claimsOf(ehr), ...claims })
      .setProtectedHeader({ alg: 'RS384', kid: 'key', typ: 'JWT', ...header })
      .sign(key);
  const hookOf = (ehr, { user, patient }) => ({
    hook: 'patient-view',
    hookInstance: randomUUID(),
    fhirServer: ehr.iss,
    context: { userId: user, patientId: patient },
  });
  const call = (jwt, body) => world.site.withToken(jwt).post(PATH).send(body);
  const cardsFor = async (ehr, context) => (await call(await jwtOf(ehr), hookOf(ehr, context)).expect(200)).body.cards;

  test('discovery needs no token', async () => {
    const { services } = (await world.site.anonymous().get('/cds-services').expect(200)).body;
    expect(services).toMatchObject([{ id: 'anteroom-intake', hook: 'patient-view', description: expect.any(String) }]);
  });

  test('a waiting intake has a card whose link launches the app at it, until its note is in the chart', async () => {
    const { epic } = world;
    const context = epic.admit('Knut Adler');
    expect(await cardsFor(epic, context)).toEqual([]);
    const intake = await (await world.open(epic, context)).tell('I have a cough');
    await intake.say('Finish now');
    const [card, ...others] = await cardsFor(epic, context);
    expect([card, others]).toEqual([
      {
        summary: 'A pre-visit intake is ready for review: Cough',
        indicator: 'info',
        source: { label: 'Anteroom' },
        links: [
          { label: 'Open in Anteroom', url: `${world.site.origin}/launch`, type: 'smart', appContext: intake.taskId },
        ],
      },
      [],
    ]);
    const { appContext } = card.links[0];
    expect((await world.open(epic, { ...context, appContext })).view.taskId).toBe(intake.taskId);
    expect((await world.open(epic, { ...epic.admit('Another Man'), appContext })).view.taskId).toBeUndefined();
    expect(await cardsFor(world.oracle, { ...context, user: world.oracle.doctor })).toEqual([]);

    await intake.sign();
    expect(await cardsFor(epic, context)).toMatchObject([{ indicator: 'warning' }]);
    await intake.send();
    expect(await cardsFor(epic, context)).toEqual([]);
  });

  test('a red flag is critical, is named to clinical staff alone, and is no card for the patient', async () => {
    const { oracle } = world;
    const context = oracle.admit('Leif Storm');
    await (
      await (await world.open(oracle, context)).start()
    ).say('Crushing chest pain and I am sweating. My face droops and I am vomiting blood.');
    const [card] = await cardsFor(oracle, context);
    expect([card.indicator, card.summary]).toEqual([
      'critical',
      expect.stringMatching(/^Red flag in a pre-visit intake: .{5,107}$/),
    ]);
    expect(await cardsFor(oracle, { ...context, user: oracle.clerk })).toMatchObject([
      { indicator: 'critical', summary: 'Red flag in a pre-visit intake' },
    ]);
    expect(await cardsFor(oracle, { ...context, user: `Patient/${context.patient}` })).toEqual([]);
  });

  test('an alarm keeps its card after the intake is signed, until someone closes it', async () => {
    const { oracle } = world;
    const context = oracle.admit('Linus Rau');
    const intake = await (await world.open(oracle, context)).signed('My face is drooping and my speech is slurred');
    await intake.send();
    expect(await cardsFor(oracle, context)).toMatchObject([{ indicator: 'critical' }]);
    const closing = { outcome: 'escalated', reason: 'An ambulance came.', priority: 'stat' };
    await intake.operate('close-alarm', closing).expect(200);
    expect(await cardsFor(oracle, context)).toEqual([]);
  });

  test("refuses every JWT but a fresh one of the EHR's own, for this service", async () => {
    const { epic, oracle } = world;
    const hook = hookOf(epic, epic.admit('Mats Blum'));
    const now = Math.floor(Date.now() / 1000);
    const used = await jwtOf(epic);
    await call(used, hook).expect(200);
    const refused = {
      'a replay': used,
      'no JWT': 'hello',
      unsigned: new UnsecuredJWT(claimsOf(epic)).encode(),
      'a shared secret': await jwtOf(epic, { header: { alg: 'HS256' }, key: Buffer.alloc(32) }),
      'another key': await jwtOf(epic, {
        header: { alg: 'ES384' },
        key: generateKeyPairSync('ec', { namedCurve: 'P-384' }).privateKey,
      }),
      'a changed payload': (await jwtOf(epic)).replace(/[^.]+$/, used.split('.')[2]),
      'another audience': await jwtOf(epic, { claims: { aud: `${world.site.origin}/cds-services` } }),
      expired: await jwtOf(epic, { claims: { iat: now - 400, exp: now - 100 } }),
      'too old': await jwtOf(epic, { claims: { iat: now - 3600 } }),
      'no jti': await jwtOf(epic, { claims: { jti: undefined } }),
      'another jku': await jwtOf(epic, { header: { jku: `${oracle.origin}/keys` } }),
      "another EHR's": await jwtOf(oracle),
    };
    for (const [name, jwt] of Object.entries(refused))
      expect([name, (await call(jwt, hook)).status]).toEqual([name, 401]);
    await world.site.anonymous().post(PATH).send(hook).expect(401);
    expect(messageOf(await call(await jwtOf(epic), { ...hook, fhirServer: undefined }).expect(401))).toMatch(
      /fhirServer/,
    );
    expect(messageOf(await call(await jwtOf(epic), { ...hook, context: {} }).expect(400))).toMatch(/context.userId/);
  });
}
