import { validateResource } from '../../../src/platform/fhir/index.js';
import { staffAuthorization, visitor } from '../visitor.js';
import { site } from './site.js';

const PASSWORD = 'nine paper lanterns';

export function audit() {
  let admin, reference;

  /** The events of a search, each as its outcome, who acted, and what it says. */
  async function trail(query) {
    const events =
      (await admin.get(`/fhir/AuditEvent?${query}&_count=1000`).expect(200)).body.entry?.map(
        ({ resource }) => resource,
      ) ?? [];
    expect(events.flatMap((event) => validateResource(event))).toEqual([]);
    return events.map(({ outcome, agent, entity }) => [
      outcome,
      agent[0].who.reference ?? agent[0].altId,
      entity.at(-1).description,
    ]);
  }

  beforeAll(async () => {
    admin = await site.as('user/*.cruds', 'Practitioner/auditor', 'administrator');
    const user = { username: 'r.ito', name: 'Ren Ito', role: 'nurse', password: PASSWORD };
    ({ reference } = (await admin.post('/api/admin/users').send(user).expect(201)).body);
  });

  test('shows sign-ins and failures under the account, and never what was typed', async () => {
    const form = await visitor(site.origin).open(staffAuthorization(site.origin).url);
    await form.submit('/password', { username: 'typed-in-the-wrong-box', password: '' });
    await form.submit('/password', { username: 'r.ito', password: 'a near miss' });
    await form.submit('/password', { username: 'r.ito', password: PASSWORD });
    const link = await visitor(site.origin).open((await admin.post('/api/admin/users/r.ito/sign-in-link')).body.url);
    await link.submit('/link');
    await link.submit('/link');

    expect(await trail(`type=110114&entity=${reference}&address=127.0.0.1`)).toEqual([
      ['4', 'anteroom-staff', 'Refused a password: The username or password is wrong.'],
      ['0', reference, 'Signed in with a password'],
      ['0', reference, 'Signed in with a sign-in link'],
    ]);
    expect((await trail('subtype=110122&outcome=4')).at(-1)[2]).toMatch(/^Refused a sign-in link/);
    const stored = JSON.stringify(await site.db.selectFrom('audit_events').selectAll().execute());
    expect(stored).not.toMatch(/wrong-box|near miss|lanterns/);
    expect(stored).toContain("Signed in with the hospital's provider");
    expect(stored).toContain("Refused the hospital's provider");
  });

  test("shows an administrator's changes under their name, and a refused attempt at one", async () => {
    await admin.patch('/api/admin/users/r.ito').send({ role: 'clinician', disabled: true });
    await admin.patch('/api/admin/users/r.ito').send({ role: 'clinician' });
    await admin
      .post('/api/admin/clients')
      .send({ id: 'billing', name: 'Billing', authentication: 'secret', scope: 'system/Patient.r' });
    await admin
      .post('/api/admin/clients')
      .send({ id: 'anteroom', name: 'Namesake', authentication: 'secret', scope: 'system/*.rs' })
      .expect(409);
    await admin.patch('/api/admin/clients/billing').send({ scope: 'system/*.rs' });
    await admin.post('/api/admin/clients/billing/secret');
    await admin.post('/api/admin/keys/rotate');
    await admin.post('/api/admin/tokens').send({ scope: 'system/Task.rs' });
    expect((await trail('type=110113&agent=Practitioner/auditor')).map(([, , detail]) => detail)).toEqual([
      'Added the user r.ito as nurse',
      'Issued a sign-in link for the user r.ito',
      'Changed the user r.ito: role from nurse to clinician, disabled',
      'Added the client billing, for system/Patient.r',
      'Set scope of the client billing. It is enabled, for system/*.rs',
      'Replaced the secret of the client billing',
      'Rotated the signing keys',
      'Issued a token for system/Task.rs',
    ]);

    await (await site.as('user/*.cruds', 'Practitioner/curious')).post('/api/admin/keys/rotate').expect(403);
    expect(await trail('agent=Practitioner/curious&type=rest')).toEqual([
      ['4', 'Practitioner/curious', 'POST /api/admin/keys/rotate'],
    ]);
    expect(await trail('agent=Practitioner/curious&type=110113')).toEqual([]);
  });
}
