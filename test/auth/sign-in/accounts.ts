import {
  addWithPassword,
  APP,
  authorization,
  postForm,
  refresh,
  registerApp,
  signedIn,
  staffAuthorization,
  staffTokens,
  visitor,
} from '../visitor.js';
import { site } from './site.js';

export function accounts() {
  const PASSWORD = 'café by the harbour';
  let admin;

  beforeEach(async () => {
    admin = await site.as('user/*.cruds', 'Practitioner/admin', 'administrator');
  });

  const addNurse = (username) =>
    addWithPassword(site, { username, name: 'Mai Tran', role: 'nurse', password: PASSWORD });
  const linkFor = (username) => site.services.auth.createSignInLink({ username, name: 'Sam <Reyes>', role: 'nurse' });
  const me = ({ access_token }) => site.withToken(access_token).get('/auth/me');

  async function tryPassword(username, password, browser = visitor(site.origin)) {
    return (await browser.open(staffAuthorization(site.origin).url)).submit('/password', { username, password });
  }

  describe('a password', () => {
    test('signs a user in to the staff pages with no consent page, however their keyboard spells it', async () => {
      const { reference } = await addNurse('m.tran');
      const browser = visitor(site.origin);
      expect((await tryPassword(' M.Tran ', PASSWORD.normalize('NFD'), browser)).answer.code).toBeDefined();
      const tokens = await staffTokens(site, browser);
      expect((await me(tokens)).body).toEqual({ reference, name: 'Mai Tran', role: 'nurse' });
      await site.withToken(tokens.access_token).get(`/fhir/${reference}`).expect(200);
    });

    test('is refused alike for a mistake, an unknown user and a user without one', async () => {
      await linkFor('linked');
      for (const [username, password] of [
        ['m.tran', 'wrong'],
        ['nobody\0', PASSWORD],
        ['linked', ''],
      ]) {
        expect(await tryPassword(username, password)).toMatchObject({
          status: 403,
          text: expect.stringContaining('The username or password is wrong.'),
        });
      }
    });

    test('gets five tries in fifteen minutes, even if they come together', async () => {
      await addNurse('guessed');
      const guesses = await Promise.all(Array.from({ length: 7 }, () => tryPassword('guessed', 'wrong')));
      expect(guesses.filter(({ status }) => status === 429)).toHaveLength(2);
      expect((await tryPassword('GUESSED', PASSWORD)).text).toContain('Try again in 15 minutes');
      site.advanceClock(15 * 60_000);
      expect((await tryPassword('guessed', PASSWORD)).answer.code).toBeDefined();
    });

    test('signs out whoever was in that browser, when an app asks for a new sign-in', async () => {
      const browser = await signedIn(site, 'before');
      const earlier = await staffTokens(site, browser);
      const request = staffAuthorization(site.origin, { prompt: 'login' });
      const back = await (
        await browser.open(request.url)
      ).submit('/password', { username: 'm.tran', password: PASSWORD });
      expect((await me((await postForm(site, 'token', request.exchange(back))).body)).body.name).toBe('Mai Tran');
      await me(earlier).expect(401);
    });

    test('works in a form that was left open all night', async () => {
      const browser = visitor(site.origin);
      const form = await browser.open(staffAuthorization(site.origin).url);
      site.advanceClock(14 * 3_600_000);
      const again = await form.submit('/password', { username: 'm.tran', password: 'mistyped' });
      expect((await again.submit('/password', { username: 'm.tran', password: PASSWORD })).url).toBe(
        `${site.origin}/staff/`,
      );
      await me(await staffTokens(site, browser)).expect(200);
    });

    test('is changed with the old one, which signs other browsers out', async () => {
      await addNurse('changing');
      const [here, elsewhere] = [visitor(site.origin), visitor(site.origin)];
      for (const browser of [here, elsewhere]) await tryPassword('changing', PASSWORD, browser);
      const tokens = await staffTokens(site, elsewhere);
      const form = await here.open(`${site.origin}/auth/password`);
      const chosen = { password: 'lantern orchard tide', repeat: 'lantern orchard tide' };
      expect((await form.submit('/password', { ...chosen, current: 'wrong' })).status).toBe(403);
      await form.submit('/password', { ...chosen, current: PASSWORD });
      await me(tokens).expect(401);
      await me(await staffTokens(site, here)).expect(200);
    });
  });

  describe('a sign-in link', () => {
    test('survives a preview, works once, and lands on the staff pages', async () => {
      const link = await linkFor('s.reyes');
      expect((await visitor(site.origin).open(link)).text).toContain('Sam &lt;Reyes&gt;');
      const browser = visitor(site.origin);
      const page = await browser.open(link);
      expect((await page.submit('/link')).url).toBe(`${site.origin}/staff/`);
      expect((await me(await staffTokens(site, browser))).body.name).toBe('Sam <Reyes>');
      expect(await page.submit('/link')).toMatchObject({
        status: 410,
        text: expect.stringContaining('was used, or has expired'),
      });
    });

    test('ends when it is replaced, and after a day', async () => {
      const [first, second] = [await linkFor('late'), await linkFor('late')];
      expect((await visitor(site.origin).open(first)).status).toBe(410);
      expect((await visitor(site.origin).open(second)).status).toBe(200);
      site.advanceClock(24 * 3_600_000);
      expect((await visitor(site.origin).open(second)).status).toBe(410);
    });

    test('signs out whoever was in that browser', async () => {
      const browser = await signedIn(site, 'morning');
      const earlier = await staffTokens(site, browser);
      await (await browser.open(await linkFor('evening'))).submit('/link');
      await me(earlier).expect(401);
      expect((await me(await staffTokens(site, browser))).body.role).toBe('nurse');
    });

    test('cannot be sent by another site', async () => {
      const page = await visitor(site.origin).open(await linkFor('planted'));
      expect((await page.submit('/link', {}, { origin: 'https://other.example' })).status).toBe(403);
    });

    test('lets nobody set a password at that computer later on', async () => {
      const browser = await signedIn(site, 'away');
      site.advanceClock(16 * 60_000);
      expect((await browser.open(`${site.origin}/auth/password`)).status).toBe(403);
    });

    test('lets a newcomer choose a password', async () => {
      const form = await (await visitor(site.origin).open(await linkFor('new'))).submit('/link', { next: 'password' });
      expect((await form.submit('/password', { password: 'short', repeat: 'short' })).text).toContain(
        'at least 12 characters',
      );
      expect((await form.submit('/password', { password: PASSWORD, repeat: 'other' })).text).toContain('differ');
      await form.submit('/password', { password: PASSWORD, repeat: PASSWORD });
      expect((await tryPassword('new', PASSWORD)).answer.code).toBeDefined();
    });
  });

  describe('the admin API', () => {
    test("is for administrators in Anteroom's own pages", async () => {
      await site.anonymous().get('/api/admin/users').expect(401);
      await (await site.as('user/*.cruds', 'Practitioner/c')).get('/api/admin/users').expect(403);
      await (await site.as('system/*.cruds')).get('/api/admin/users').expect(403);

      const browser = await signedIn(site, 'root', 'administrator');
      const own = site.withToken((await staffTokens(site, browser)).access_token);
      await own.get('/api/admin/users').expect(200);
      await own.patch('/api/admin/users/root').send({ disabled: true }).expect(422);

      await registerApp(site, 'other-app', { skipConsent: true });
      const request = authorization(site.origin, { client_id: 'other-app', scope: 'user/*.rs' });
      const { body } = await postForm(site, 'token', request.exchange(await browser.open(request.url)));
      await site.withToken(body.access_token).get('/api/admin/users').expect(403);
    });

    test('adds a user with a Practitioner, which follows a change of name', async () => {
      const user = { username: 'j.berg', name: 'Jo Berg', role: 'front-desk', password: PASSWORD };
      const { body } = await admin.post('/api/admin/users').send(user).expect(201);
      expect(body).toEqual({
        ...user,
        password: undefined,
        hasPassword: true,
        disabled: false,
        reference: expect.any(String),
        createdAt: expect.any(String),
      });
      await admin
        .post('/api/admin/users')
        .send({ ...user, username: 'J.Berg' })
        .expect(409);
      await admin.patch('/api/admin/users/j.berg').send({ name: 'Jo Lind' }).expect(200);
      expect((await admin.get(`/fhir/${body.reference}`)).body.name).toEqual([
        { text: 'Jo Lind', family: 'Lind', given: ['Jo'] },
      ]);

      const practitioner = (await admin.get(`/fhir/${body.reference}`)).body;
      expect(practitioner.meta.profile).toEqual([expect.stringMatching(/staff-member$/)]);
      const name = [{ text: 'Jo Lind', family: 'Jo', given: ['Lind'] }];
      await admin
        .put(`/fhir/${body.reference}`)
        .send({ ...practitioner, name })
        .expect(200);
      await admin.patch('/api/admin/users/j.berg').send({ name: 'Dr Jo Lind' }).expect(200);
      expect((await admin.get(`/fhir/${body.reference}`)).body.name).toEqual(name);
    });

    test.each([
      ['disabled', { disabled: true }],
      ['demoted', { role: 'student' }],
    ])('the sessions and tokens of a %s user end for good', async (username, change) => {
      const browser = await signedIn(site, username);
      const tokens = await staffTokens(site, browser);
      await admin.patch(`/api/admin/users/${username}`).send(change).expect(200);
      await me(tokens).expect(401);
      await admin.patch(`/api/admin/users/${username}`).send({ disabled: false, role: 'clinician' }).expect(200);
      await refresh(site, 'anteroom-staff', tokens).expect(400);
      expect((await browser.open(staffAuthorization(site.origin).url)).text).toContain('<h1>Sign in</h1>');
    });

    test('a disabled user has no way in', async () => {
      await addNurse('gone');
      const { url } = (await admin.post('/api/admin/users/gone/sign-in-link').expect(200)).body;
      await admin.patch('/api/admin/users/gone').send({ disabled: true });
      expect((await tryPassword('gone', PASSWORD)).status).toBe(403);
      expect((await visitor(site.origin).open(url)).status).toBe(410);
      await admin.post('/api/admin/users/gone/sign-in-link').expect(409);
    });

    test("shows a client's secret once, and changes only what is named", async () => {
      const client = {
        name: 'Lab',
        authentication: 'secret',
        scope: 'launch user/*.rs',
        redirectUris: [APP],
        skipConsent: true,
      };
      const { secret, ...added } = (
        await admin
          .post('/api/admin/clients')
          .send({ ...client, launchUrl: APP })
          .expect(201)
      ).body;
      expect(secret).toHaveLength(64);
      await admin.patch(`/api/admin/clients/${added.id}`).send({ launchUrl: null }).expect(200);
      expect((await admin.get('/api/admin/clients')).body).toContainEqual({ ...added, launchUrl: undefined });
    });

    const app = { name: 'App', authentication: 'public', scope: 'user/*.rs', redirectUris: [APP] };
    const privateKey = { kid: 'k', kty: 'EC', crv: 'P-384', x: 'x', y: 'y', d: 'd' };
    test.each([
      ['users', { username: 'a b', name: 'A', role: 'nurse' }, 'username: must be'],
      ['users', { username: 'a', name: 'A\0', role: 'nurse' }, 'control characters'],
      ['users', { username: 'a', name: 'A', role: 'patient' }, 'Patient/ID'],
      [
        'users',
        { username: 'a', name: 'A', role: 'nurse', password: PASSWORD, providerSubject: 's' },
        'no password here',
      ],
      ['clients', { ...app, scope: 'user/*.sr' }, 'is not a SMART scope'],
      ['clients', { ...app, scope: 'system/*.rs' }, 'a public client'],
      ['clients', { ...app, redirectUris: [] }, 'needs a redirect URI'],
      ['clients', { ...app, redirectUris: ['http://app.example/'] }, 'must be https'],
      ['clients', { ...app, launchUrl: 'javascript:alert(1)' }, 'must be https'],
      ['clients', { ...app, authentication: 'private_key_jwt' }, 'needs one of jwks'],
      ['clients', { ...app, authentication: 'private_key_jwt', jwks: { keys: [privateKey] } }, 'must be a public key'],
      ['tokens', { scope: 'user/*.cruds' }, 'system/ scopes only'],
    ])('refuses %s %j', async (path, body, reason) => {
      expect((await admin.post(`/api/admin/${path}`).send(body).expect(400)).text).toContain(reason);
    });

    test('issues a token for a script', async () => {
      const { token } = (await admin.post('/api/admin/tokens').send({ scope: 'system/Patient.rs' }).expect(201)).body;
      await site.withToken(token).get('/fhir/Patient').expect(200);
    });
  });
}
