import { registerOwnServer } from '../../src/workflows/ehr/index.js';
import { visitor } from '../auth/visitor.js';
import { factNamed, openClinic } from '../support/clinic.js';
import { medicine } from './hospital.js';
import { startSecondSite } from './second-site.js';
import { intakeAt, openApp, succeeded } from './world.js';

/** Takes a browser that has signed in by `link` through the authorization page. */
async function signedIn(origin, link) {
  const browser = visitor(origin);
  await (await browser.open(link)).submit('');
  return async (url) => (await browser.open(url)).url;
}

export function anotherAnteroom(world) {
  test('another one is sent everything but what was struck out, under its own ids', async () => {
    const north = await startSecondSite(world.site);
    try {
      const patient = await north.admit('Xaver Imhof', [medicine('Ramipril')]);
      const app = await openApp(
        world.site,
        await north.launchUrl(patient),
        await signedIn(north.origin, await north.signInLink()),
      );
      expect([app.view.user.name, (await app.chart()).medication.entries]).toEqual([
        'Ada Okoro',
        [{ text: 'Ramipril' }],
      ]);
      const intake = await app.tell(
        'I have a cough and a rash. I am allergic to latex. I have asthma. I take metformin. I had my appendix out. My mother had breast cancer.',
      );
      await intake.say('Finish now');
      await intake.confirmReferral();
      await intake.edit({ action: 'drop', fact: factNamed(await intake.review(), /rash/i).id });
      await intake.sign();
      const { writes } = await intake.send(/latex/i);
      expect(writes.filter(({ state }) => state !== 'sent')).toMatchObject([{ kind: 'problem', state: 'unsent' }]);

      const types = [
        'QuestionnaireResponse',
        'DocumentReference',
        'AllergyIntolerance',
        'MedicationStatement',
        'Observation',
        'Procedure',
        'FamilyMemberHistory',
        'ServiceRequest',
      ];
      const filed = await Promise.all(types.map((type) => north.chart(patient, type)));
      expect(filed.map(({ length }) => length)).toEqual(types.map(() => 1));
      expect(JSON.stringify(filed.at(-1)[0].reasonCode).match(/cough|rash|eruption/gi)).toEqual(['Cough']);
      const references = JSON.stringify(filed).match(/(?<="reference":")[^"]+/g);
      expect(new Set(references)).toEqual(
        new Set([`Patient/${patient}`, 'Practitioner/okoro', `QuestionnaireResponse/${filed[0][0].id}`]),
      );
      expect(Buffer.from(filed[1][0].content[0].attachment.data, 'base64').toString()).toContain(
        'and confirmed by a clinician',
      );

      // As after a crash between the write and its record.
      await world.site.db
        .updateTable('ehr_write')
        .set({ state: 'unknown' })
        .where('task_id', '=', intake.taskId)
        .execute();
      const [response, note] = writes;
      await intake.settle(response, 'look-up');
      await intake.settle(note, 'not-filed');
      expect((await intake.send()).writes.slice(0, 2)).toMatchObject(
        [response, note].map(({ location }) => ({ state: 'sent', location })),
      );

      await intake.amend(() => [{ action: 'write-section', section: 'history', text: 'Asthma since school.' }]);
      await intake.send();
      const amended = (await north.chart(patient, 'DocumentReference')).filter(({ relatesTo }) => relatesTo);
      expect(amended).toMatchObject([{ relatesTo: [{ code: 'replaces', target: { reference: note.location } }] }]);
    } finally {
      await north.stop();
    }
  });

  test("this one, as in the demo, opens its own patient under the account's own role, and writes nothing twice", async () => {
    const { site } = world;
    const { auth, settings } = site.services;
    // As at each start of the demo.
    for (const _start of [1, 2]) await registerOwnServer({ ...auth, settings });
    const clinic = await openClinic(site);
    const { patientId: patient, taskId, chart } = await clinic.tell('I have a cough. I am allergic to latex.');
    const { clientId } = succeeded(await clinic.clinician.get('/api/ehr/own-server'));
    async function openAs(role) {
      const follow = await signedIn(
        site.origin,
        await auth.createSignInLink({ username: role, name: role, role, practitionerId: role }),
      );
      const staff = await site.as('user/*.cruds', `Practitioner/${role}`, role);
      return openApp(site, succeeded(await staff.post('/auth/launch').send({ clientId, patient })).url, follow);
    }

    await intakeAt(site, (await openAs('nurse')).api, { taskId })
      .operate('sign')
      .expect(403);
    const app = await openAs('clinician');
    expect([app.view.patient.id, app.view.user.reference]).toEqual([patient, 'Practitioner/clinician']);
    const intake = intakeAt(site, app.api, { taskId });
    await intake.sign();
    expect(new Set((await intake.send()).writes.map(({ state }) => state))).toEqual(new Set(['present']));
    expect([(await chart('DocumentReference')).length, (await chart('AllergyIntolerance')).length]).toEqual([1, 1]);
  });
}
