import { createHash } from 'node:crypto';
import express from 'express';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { readSettings } from '../../../src/core/settings.js';
import { addUser, changeUser } from '../../../src/platform/auth/index.js';
import { staffAuthorization, staffTokens, visitor } from '../visitor.js';
import { hospital, originOf, site } from './site.js';

export function hospitalProvider() {
  let issuer;
  /** The claims of whoever is signed in at the hospital. */
  let person;

  /** An OpenID provider that asks nothing, and checks the client's secret and PKCE verifier. */
  async function startHospital() {
    const { privateKey, publicKey } = await generateKeyPair('RS256');
    const jwks = { keys: [await exportJWK(publicKey)] };
    let asked;
    issuer = originOf(hospital);
    const provider = express()
      .get('/.well-known/openid-configuration', (_request, response) =>
        response.json({
          issuer,
          authorization_endpoint: `${issuer}/authorize`,
          token_endpoint: `${issuer}/token`,
          jwks_uri: `${issuer}/jwks`,
          userinfo_endpoint: `${issuer}/userinfo`,
        }),
      )
      .get('/jwks', (_request, response) => response.json(jwks))
      .get('/userinfo', (_request, response) => response.json({ sub: person.sub, ...person.userinfo }))
      .get('/authorize', ({ url }, response) => {
        asked = Object.fromEntries(new URL(url, issuer).searchParams);
        response.redirect(`${asked.redirect_uri}?code=granted&state=${asked.state}`);
      })
      .post('/token', express.urlencoded(), async ({ body, headers }, response) => {
        const proven = createHash('sha256').update(body.code_verifier).digest('base64url') === asked.code_challenge;
        if (!proven || headers.authorization !== `Basic ${btoa('anteroom:shared')}`) return response.sendStatus(401);
        const id_token = await new SignJWT({ iss: issuer, aud: 'anteroom', nonce: asked.nonce, ...person })
          .setProtectedHeader({ alg: 'RS256' })
          .setIssuedAt()
          .setExpirationTime('5m')
          .sign(privateKey);
        response.json({ access_token: 'unused', token_type: 'Bearer', id_token });
      });
    hospital.on('request', provider);
  }

  beforeAll(startHospital);

  async function leaveForHospital(browser) {
    const { text } = await browser.open(staffAuthorization(site.origin).url);
    return browser.open(/href="([^"]+\/provider)"/.exec(text)[1]);
  }

  /** Who Anteroom takes these claims for, or the status of its refusal. */
  async function signInAs(claims) {
    person = claims;
    const browser = visitor(site.origin, { alsoVisit: [issuer] });
    const page = await leaveForHospital(browser);
    if (!page.answer) return page.status;
    return (await site.withToken((await staffTokens(site, browser)).access_token).get('/auth/me')).body;
  }

  test("a person's groups give their role, at every sign-in", async () => {
    const claims = { sub: 'a1', name: 'Noor Haddad', preferred_username: 'nhaddad' };
    const first = await signInAs({ ...claims, groups: ['Nurses'] });
    expect(first).toMatchObject({ name: 'Noor Haddad', role: 'nurse' });
    expect(await signInAs({ ...claims, groups: ['Nurses', 'CN=Doctors,OU=Staff'] })).toEqual({
      ...first,
      role: 'clinician',
    });
    expect(await signInAs({ ...claims, groups: ['Porters'] })).toBe(403);
  });

  test('groups are read from UserInfo when the ID token has none', async () => {
    expect(await signInAs({ sub: 'b2', userinfo: { groups: ['Nurses'] } })).toMatchObject({ role: 'nurse' });
  });

  test('a username at the hospital does not take over the same one here', async () => {
    const chief = await addUser(site.services.auth, { username: 'chief', name: 'Chief', role: 'administrator' });
    const namesake = await signInAs({ sub: 'c3', preferred_username: 'chief', groups: 'Nurses' });
    expect(namesake.role).toBe('nurse');
    expect(namesake.reference).not.toBe(chief.reference);
  });

  test('a user added by subject keeps their Practitioner, until they are disabled', async () => {
    const reference = 'Practitioner/known';
    await addUser(site.services.auth, {
      username: 'known',
      name: 'K',
      role: 'nurse',
      reference,
      providerSubject: 'd4',
    });
    expect(await signInAs({ sub: 'd4', groups: ['Nurses'] })).toMatchObject({ reference });
    await changeUser(site.services.auth, 'known', { disabled: true });
    expect(await signInAs({ sub: 'd4', groups: ['Nurses'] })).toBe(403);
  });

  test.each([{ nonce: 'other' }, { aud: 'other' }])('an ID token with %j is refused', async (fault) => {
    expect(await signInAs({ sub: 'e5', groups: ['Nurses'], ...fault })).toBe(403);
  });

  test('the answer counts only in the browser that asked', async () => {
    person = { sub: 'f6', groups: ['Nurses'] };
    const { url } = await leaveForHospital(visitor(site.origin));
    expect((await visitor(site.origin).open(url)).status).toBe(410);
  });

  test.each([
    [{ ANTEROOM_OIDC_ISSUER: 'http://login.example' }, 'ANTEROOM_OIDC_ISSUER: must be https'],
    [{ ANTEROOM_OIDC_ROLES: 'surgeon=Theatre' }, 'ANTEROOM_OIDC_ROLES'],
  ])('%j stops the start', (environment, message) => {
    expect(() => readSettings(environment)).toThrow(message);
  });
}
