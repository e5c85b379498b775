import { messageOf } from '../support/clinic.js';
import { allergy } from './hospital.js';
import { ORACLE, startStandIn } from './stand-ins/index.js';
import { noteOf, postsTo, writeOf } from './world.js';

const refreshesAt = (ehr) => postsTo(ehr, 'oauth/token');

export function tokens(world) {
  test("the EHR's tokens and our secret are stored encrypted, and reach no page", async () => {
    const { oracle, site } = world;
    const app = await world.open(oracle, oracle.admit('Paul Anders'));
    const tables = ['ehr_launch', 'ehr_issuer', 'auth_record'].map((table) =>
      site.db.selectFrom(table).selectAll().execute(),
    );
    const stored = JSON.stringify(await Promise.all(tables));
    expect(stored).toContain(app.id);
    const shown = JSON.stringify([app.token, app.view, await app.chart()]);
    for (const secret of [...oracle.issued.slice(-2), oracle.secret]) expect(stored + shown).not.toContain(secret);
    expect(stored).not.toContain(app.token);
  });

  test('no token follows a redirect, or a next link, to another origin', async () => {
    const { oracle } = world;
    const elsewhere = await startStandIn(ORACLE, world.site.origin);
    try {
      const app = await world.open(
        oracle,
        oracle.admit(
          'Quirin Mohr',
          ['Latex', 'Eggs', 'Peanuts'].map((name) => allergy(name)),
        ),
      );
      const redirect = ({ response }) => response.redirect(307, `${elsewhere.iss}/Condition`);
      oracle.once('GET Condition', redirect);
      oracle.once('GET AllergyIntolerance', ({ response, carryOn }) => {
        response.locals.next = `${elsewhere.iss}/AllergyIntolerance?from=2`;
        carryOn();
      });
      expect(await app.chart()).toEqual({
        allergy: { notices: [expect.stringContaining('another address')] },
        medication: { entries: [], notices: [] },
        condition: { notices: [expect.stringContaining('redirect')] },
      });
      oracle.once('POST DocumentReference', redirect);
      expect(noteOf(await (await app.signed()).send()).state).toBe('unknown');
      expect(elsewhere.requests).toEqual([]);
    } finally {
      elsewhere.stop();
    }
  });

  test("Oracle's token, 570 seconds old in mid-review, is refreshed once for requests that come together", async () => {
    const { oracle } = world;
    const context = oracle.admit('Rolf Engel');
    const app = await world.open(oracle, context);
    const intake = await app.tell('I have a cough');
    const before = refreshesAt(oracle);
    world.advanceSeconds(571);
    const charts = await Promise.all([app.chart(), app.chart()]);
    expect(charts.flatMap(Object.values).map(({ entries }) => entries)).toEqual(Array.from({ length: 6 }, () => []));
    expect(refreshesAt(oracle) - before).toBe(1);
    await intake.sign();
    world.advanceSeconds(571);
    expect(noteOf(await intake.send()).state).toBe('sent');
  });

  test('a token that the EHR ends early is refreshed too, and the write is filed once', async () => {
    const { oracle } = world;
    const context = oracle.admit('Sven Kraft');
    const intake = await (await world.open(oracle, context)).signed();
    oracle.grants.clear();
    expect(noteOf(await intake.send()).state).toBe('sent');
    expect(oracle.notes(context.patient)).toHaveLength(1);
  });

  test('with no refresh token, as at Epic, the review goes on, and its edits survive a relaunch', async () => {
    const { epic } = world;
    const context = epic.admit('Timo Graf');
    const app = await world.open(epic, context);
    const intake = await app.tell('I have a cough');
    world.advanceSeconds(571);
    await intake.edit({ action: 'write-section', section: 'history', text: 'Whooping cough at nine.' });
    expect((await app.chart()).allergy).toEqual({
      notices: [expect.stringContaining('Open Anteroom again from the chart')],
    });
    await intake.sign();
    const refusal = await intake.trySend();
    expect([refusal.status, messageOf(refusal)]).toEqual([410, expect.stringContaining('Your work is kept')]);
    expect(noteOf(await intake.ledger()).state).toBe('unsent');

    await intake.from(await world.open(epic, context)).send();
    expect(epic.notes(context.patient)).toEqual([expect.stringContaining('Whooping cough at nine.')]);
  });

  test('once the user has signed out of the EHR, nothing more is sent to it', async () => {
    const ehr = await world.hospital('oracle');
    const intake = await (await world.open(ehr, ehr.admit('Udo Falk'))).signed();
    ehr.signedOut = true;
    world.advanceSeconds(571);
    await intake.trySend().expect(410);
    expect(postsTo(ehr, 'DocumentReference')).toBe(0);
  });

  test('ours ends after 30 minutes without input, whatever polls, and after 4 hours at most', async () => {
    const { oracle } = world;
    const context = oracle.admit('Veit Horn');
    const [idle, busy] = [await world.open(oracle, context), await world.open(oracle, context)];
    const statuses = [];
    for (let minutes = 25; minutes <= 250; minutes += 25) {
      world.advanceSeconds(25 * 60);
      statuses.push([
        (await idle.api.get('/api/worklist')).status,
        (await busy.api.post('/api/ehr/launch/activity')).status,
      ]);
    }
    expect(statuses).toEqual([[200, 204], ...Array.from({ length: 8 }, () => [401, 204]), [401, 401]]);
  });

  test('a ticked allergy that a slow EHR left no time for is failed, and not forgotten', async () => {
    const { oracle } = world;
    const app = await world.open(oracle, oracle.admit('Wolf Ebert'));
    const intake = await app.signed('I have a cough. I am allergic to latex.');
    oracle.once('POST DocumentReference', ({ carryOn }) => (world.advanceSeconds(31), carryOn()));
    expect(writeOf(await intake.send(/latex/i), /latex/i)).toMatchObject({
      state: 'failed',
      detail: expect.stringContaining('slow'),
    });
    expect(writeOf(await intake.send(/latex/i), /latex/i).state).toBe('sent');
  });
}
