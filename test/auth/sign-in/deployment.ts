import { decodeProtectedHeader } from 'jose';
import { addUser, rotateKeys } from '../../../src/platform/auth/index.js';
import { addWithPassword, postForm, refresh, registerApp, staffAuthorization, visitor } from '../visitor.js';
import { startSite } from '../../support/site.js';
import { site as shared } from './site.js';

export function deployment() {
  const BASE = 'https://hospital.example/apps/anteroom';
  const PASSWORD = 'seven grey herons';
  let replicas;

  beforeAll(async () => {
    const environment = { ANTEROOM_BASE_URL: BASE };
    const replica = () => startSite({ environment, db: shared.db });
    replicas = [await replica(), await replica()];
    await addWithPassword(replicas[0], {
      username: 'adeyemi',
      name: 'Tola Adeyemi',
      role: 'nurse',
      password: PASSWORD,
    });
  });
  afterAll(async () => {
    for (const replica of replicas.toReversed()) await replica.stop();
  });

  /** A browser behind a proxy that strips the prefix, takes the replicas in turn, and passes on misleading headers. */
  function behindProxy() {
    let turn = 0;
    return visitor(BASE, {
      reach: (url) => replicas[turn++ % 2].origin + url.slice(BASE.length),
      headers: { 'x-forwarded-host': 'wrong.example', 'x-forwarded-proto': 'http' },
    });
  }

  async function signIn(browser) {
    const request = staffAuthorization(BASE);
    const form = await browser.open(request.url);
    const back = await form.submit('/password', { username: 'adeyemi', password: PASSWORD });
    return { form, back, tokens: (await postForm(replicas[0], 'token', request.exchange(back)).expect(200)).body };
  }

  const kidsAt = async (replica) => (await replica.anonymous().get('/auth/jwks')).body.keys.map(({ kid }) => kid);

  test('replicas that start together agree on one key', async () => {
    const [first, second] = await Promise.all(replicas.map(kidsAt));
    expect(first).toHaveLength(1);
    expect(second).toEqual(first);
  });

  test.each(['/fhir/.well-known/smart-configuration', '/auth/.well-known/openid-configuration'])(
    'every address in %s starts with the public base',
    async (path) => {
      const { text } = await replicas[0].anonymous().get(path).set('Host', 'wrong.example');
      const addresses = text.match(/https?:[^"]+/g);
      expect(addresses.length).toBeGreaterThan(5);
      expect(addresses.filter((address) => !address.startsWith(`${BASE}/auth`))).toEqual([]);
    },
  );

  test('a sign-in passes between replicas, with Secure cookies that stay under the prefix', async () => {
    const browser = behindProxy();
    const { form, back, tokens } = await signIn(browser);
    expect(form.text).toContain(`href="${BASE}/assets/auth.css"`);
    expect(back.url.startsWith(`${BASE}/staff/?code=`)).toBe(true);
    for (const cookie of browser.setCookies)
      expect(cookie).toMatch(/path=\/apps\/anteroom\/auth.*samesite=lax; secure; httponly/);
    const renewed = await refresh(replicas[1], 'anteroom-staff', tokens).expect(200);
    await replicas[0].withToken(renewed.body.access_token).get('/auth/me').expect(200);
  });

  test('a sign-in link works behind the proxy', async () => {
    const browser = behindProxy();
    const link = await replicas[0].services.auth.createSignInLink({ username: 'linked', name: 'L', role: 'nurse' });
    expect((await (await browser.open(link)).submit('/link')).url).toBe(`${BASE}/staff/`);
    expect((await browser.open(staffAuthorization(BASE).url)).answer.code).toBeDefined();
  });

  test('the database holds no password, secret, code, token, link or session cookie', async () => {
    const [site] = replicas;
    const browser = behindProxy();
    const { back, tokens } = await signIn(browser);
    await browser.open(staffAuthorization(BASE, { prompt: 'login' }).url);
    const link = await site.services.auth.createSignInLink({ username: 'adeyemi', name: 'T', role: 'nurse' });
    await addUser(site.services.auth, { username: 'hashed', name: 'H', role: 'nurse', password: PASSWORD });
    const secrets = [
      PASSWORD,
      back.answer.code,
      tokens.access_token,
      tokens.refresh_token,
      new URL(link).searchParams.get('token'),
      await site.token('system/*.rs'),
      (await registerApp(site, 'kept', { authentication: 'secret' })).secret,
      /=([^;]+)/.exec(browser.setCookies.findLast((cookie) => /^anteroom_session_[\w-]+=/.test(cookie)))[1],
    ];
    const tables = await Promise.all(
      ['auth_user', 'auth_client', 'auth_record'].map((table) => site.db.selectFrom(table).selectAll().execute()),
    );
    const stored = JSON.stringify(tables);
    expect(stored).toContain('adeyemi');
    expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
  });

  test('a new key signs on every replica at once, and nobody is signed out', async () => {
    const browser = behindProxy();
    const { tokens } = await signIn(browser);
    const [fresh, old] = (await rotateKeys(replicas[0].services.auth)).map(({ kid }) => kid);
    expect(decodeProtectedHeader(tokens.id_token).kid).toBe(old);
    const renewed = await refresh(replicas[1], 'anteroom-staff', tokens).expect(200);
    expect(decodeProtectedHeader(renewed.body.id_token).kid).toBe(fresh);
    expect(await kidsAt(replicas[1])).toEqual([fresh, old]);
    expect((await browser.open(staffAuthorization(BASE).url)).answer.code).toBeDefined();
  });

  test('retiring the keys at once signs every browser out', async () => {
    const browser = behindProxy();
    await signIn(browser);
    const keys = await rotateKeys(replicas[0].services.auth, true);
    expect(await kidsAt(replicas[1])).toEqual([keys[0].kid]);
    expect((await browser.open(staffAuthorization(BASE).url)).text).toContain('<h1>Sign in</h1>');
  });

  test('a replaced key, and whatever has expired, is gone after a day', async () => {
    const [site] = replicas;
    const [{ kid }] = await rotateKeys(site.services.auth);
    site.advanceClock(25 * 3_600_000);
    expect(await kidsAt(site)).toEqual([kid]);
    expect(await site.db.selectFrom('auth_record').select('kind').execute()).toEqual([]);
  });
}
