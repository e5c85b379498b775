import { startSite } from '../support/site.js';
import { answerWith, loseAnswer, loseRequest, outcome } from './stand-ins/index.js';
import { noteOf, postsTo, writeOf } from './world.js';

export function ledger(world) {
  async function signedAt(ehr, text) {
    const context = ehr.admit('Jost Amsel');
    const app = await world.open(ehr, context);
    return { app, intake: await app.signed(text), filed: (type) => ehr.chart(context.patient, type).length };
  }

  test("a refusal is failed, in the EHR's words, and goes again once its cause is mended", async () => {
    const ehr = Object.assign(await world.hospital('epic', { authentication: 'public' }), { noteTypes: ['11506-3'] });
    const { intake, filed } = await signedAt(ehr);
    expect(noteOf(await intake.send())).toMatchObject({
      state: 'failed',
      detail: 'Lakeside Epic answered 422. This note type is not configured.',
    });
    await (await world.admin()).patch(`/api/admin/ehrs/${ehr.id}`).send({ noteType: '11506-3' }).expect(200);
    expect([noteOf(await intake.send()).state, filed('DocumentReference')]).toEqual(['sent', 1]);
  });

  test('only an answer that rules a write out is a failure', async () => {
    const { epic } = world;
    const { intake } = await signedAt(epic);
    for (const [name, fault, state] of [
      ['a 403 with no body', ({ response }) => response.status(403).end(), 'failed'],
      ['a 504 from a gateway', answerWith(504), 'unknown'],
      ["a proxy's page with status 200", ({ response }) => response.send('<h1>Please sign in</h1>'), 'unknown'],
      ['a connection lost before the write', loseRequest, 'unknown'],
      ["Epic's code for a duplicate", answerWith(400, outcome('fatal', '59141', 'A duplicate.')), 'present'],
    ]) {
      epic.once('POST DocumentReference', fault);
      const note = noteOf(await intake.send());
      expect([name, note.state]).toEqual([name, state]);
      if (state === 'unknown') await intake.settle(note, 'not-filed');
    }
  });

  test('an EHR that cannot be reached has been sent nothing', async () => {
    const ehr = await world.hospital('epic', { authentication: 'public' });
    const { intake } = await signedAt(ehr);
    ehr.stop();
    // A connection that was kept alive takes a moment to be seen as closed.
    await fetch(ehr.origin).catch(() => {});
    expect(noteOf(await intake.send())).toMatchObject({
      state: 'failed',
      detail: 'Lakeside Epic could not be reached.',
    });
  });

  test.each(['epic', 'oracle'])(
    "a note whose answer is lost is found in %s's chart, and not confused with an earlier one",
    async (kind) => {
      const ehr = world[kind];
      const { app, intake, filed } = await signedAt(ehr);
      ehr.once('POST DocumentReference', loseAnswer);
      expect(noteOf(await intake.send())).toMatchObject({ state: 'sent', detail: expect.stringContaining('look-up') });
      const second = await app.signed();
      ehr.once('POST DocumentReference', loseRequest);
      expect([noteOf(await second.send()).state, filed('DocumentReference')]).toEqual(['unknown', 1]);
    },
  );

  test('an allergy whose answer is lost, and which Epic hides, is never sent again but put to the clinician', async () => {
    const { epic } = world;
    const { intake, filed } = await signedAt(epic, 'I have a cough. I am allergic to latex.');
    epic.once('POST AllergyIntolerance', loseAnswer);
    const write = writeOf(await intake.send(/latex/i), /latex/i);
    expect(write).toMatchObject({ state: 'unknown', detail: expect.stringContaining('was lost') });
    expect(writeOf(await intake.send(/latex/i), /latex/i).state).toBe('unknown');
    expect(writeOf(await intake.settle(write, 'look-up'), /latex/i)).toMatchObject({
      state: 'unknown',
      detail: expect.stringContaining('Check the chart'),
    });
    epic.hidden.clear();
    expect(writeOf(await intake.settle(write, 'look-up'), /latex/i).state).toBe('sent');
    await intake.trySettle(write, 'not-filed').expect(409);
    expect(filed('AllergyIntolerance')).toBe(1);
  });

  test("only the clinician's word that it was not filed lets a write go again", async () => {
    const { epic } = world;
    const { intake } = await signedAt(epic);
    const before = postsTo(epic, 'DocumentReference');
    for (const [verdict, state] of [
      ['not-filed', 'failed'],
      ['filed', 'sent'],
    ]) {
      epic.once('POST DocumentReference', loseRequest);
      const settled = noteOf(await intake.settle(noteOf(await intake.send()), verdict));
      expect(settled).toMatchObject({ state, detail: expect.stringContaining('Maren Holt found') });
    }
    await intake.send();
    expect(postsTo(epic, 'DocumentReference') - before).toBe(2);
  });

  test('four clicks at once file each thing once', async () => {
    const { intake, filed } = await signedAt(world.epic, 'I have a cough. I am allergic to latex.');
    await Promise.all([1, 2, 3, 4].map(() => intake.send(/latex/i)));
    expect([filed('DocumentReference'), filed('AllergyIntolerance')]).toEqual([1, 1]);
  });

  test('a server that starts while a write has no answer finds it unknown, and sends nothing twice', async () => {
    const { oracle, site } = world;
    const { app, intake, filed } = await signedAt(oracle);
    const arrived = new Promise((resolve) => oracle.once('POST DocumentReference', resolve));
    const abandoned = intake.send();
    const { request, response, carryOn } = await arrived;
    // The EHR files it, and the first server never hears.
    response.end = () => {};
    carryOn();
    const restarted = await startSite({ db: site.db });
    try {
      const after = intake.from({ site: restarted, api: restarted.withToken(app.token) });
      const write = noteOf(await after.send());
      expect(write.state).toBe('sending');
      await after.trySettle(write, 'not-filed').expect(409);
      restarted.advanceClock(120_000);
      expect(noteOf(await after.send())).toMatchObject({
        state: 'unknown',
        detail: 'Anteroom stopped before it had an answer.',
      });
      expect([noteOf(await after.settle(write, 'look-up')).state, filed('DocumentReference')]).toEqual(['sent', 1]);
    } finally {
      request.socket.destroy();
      await abandoned;
      await restarted.stop();
    }
  });
}
