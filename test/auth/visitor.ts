import { createHash, randomBytes, scryptSync } from 'node:crypto';
import { addClient, addUser, issueSignInLink } from '../../src/platform/auth/index.js';

export const APP = 'https://app.example/callback';
export const STAFF_SCOPE = 'openid fhirUser profile user/*.cruds online_access';

const unescape = (text) => text.replaceAll('&amp;', '&');

/**
 * A browser without a screen: it keeps cookies, follows redirects within the site, and sends forms.
 * `reach` turns a public address into the one to connect to, as a proxy does. Nothing outside `base` is ever fetched.
 */
export function visitor(base, { reach = (url) => url, headers = {}, alsoVisit = [] } = {}) {
  const jar = new Map();
  const setCookies = [];
  async function send(url, body, extraHeaders = {}) {
    const cookie = [...jar.values()]
      .filter(({ path }) => new URL(url).pathname.startsWith(path))
      .map(({ pair }) => pair);
    const response = await fetch(reach(url), {
      method: body ? 'POST' : 'GET',
      body,
      redirect: 'manual',
      headers: { accept: 'text/html', cookie: cookie.join('; '), ...headers, ...extraHeaders },
    });
    for (const line of response.headers.getSetCookie()) {
      setCookies.push(line);
      const [pair] = line.split(';');
      const path = /path=([^;]+)/i.exec(line)?.[1] ?? '/';
      jar.set(`${path} ${pair.split('=')[0]}`, { path, pair });
    }
    const text = await response.text();
    const location = response.headers.get('location');
    if (location && [`${base}/auth/`, ...alsoVisit].some((prefix) => location.startsWith(prefix)))
      return send(location);
    return {
      status: response.status,
      headers: response.headers,
      text: text.replace(/\s+/g, ' '),
      url: location ?? url,
      /** The query with which the browser left for the app. */
      answer: location ? Object.fromEntries(new URL(location).searchParams) : undefined,
      /** Sends the page's form whose address ends so, with its hidden and ticked inputs. `fields` replace those. */
      submit(ending, fields = {}, formHeaders = {}) {
        const action = [...text.matchAll(/action="([^"]+)"/g)]
          .map((match) => match[1])
          .find((one) => one.endsWith(ending));
        if (!action) throw new Error(`No form for ${ending} in ${text}`);
        const inputs = [...text.matchAll(/type="(?:hidden|checkbox)"\s+name="(\w+)"\s+value="([^"]*)"/g)]
          .map(([, name, value]) => [name, unescape(value)])
          .filter(([name]) => !(name in fields));
        const given = Object.entries(fields).flatMap(([name, values]) => [values].flat().map((value) => [name, value]));
        return send(action, new URLSearchParams([...inputs, ...given]), formHeaders);
      },
    };
  }
  return { open: (url, extraHeaders) => send(url, undefined, extraHeaders), post: send, setCookies };
}

/** One authorization request with PKCE. An undefined value in `parameters` leaves that one out. */
export function authorization(base, parameters = {}) {
  const verifier = randomBytes(32).toString('base64url');
  const values = {
    response_type: 'code',
    redirect_uri: APP,
    aud: `${base}/fhir`,
    state: 'the-state',
    code_challenge: createHash('sha256').update(verifier).digest('base64url'),
    code_challenge_method: 'S256',
    ...parameters,
  };
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value !== undefined));
  return {
    query,
    url: `${base}/auth/authorize?${query.toString()}`,
    /** The token request for the page that ended the flow. */
    exchange: ({ answer }) => ({
      grant_type: 'authorization_code',
      code: answer?.code,
      code_verifier: verifier,
      client_id: values.client_id,
      redirect_uri: values.redirect_uri,
    }),
  };
}

export const staffAuthorization = (base, parameters) =>
  authorization(base, {
    client_id: 'anteroom-staff',
    redirect_uri: `${base}/staff/`,
    scope: STAFF_SCOPE,
    ...parameters,
  });

export const postForm = (site, path, fields) => site.anonymous().post(`/auth/${path}`).type('form').send(fields);

export const refresh = (site, client_id, { refresh_token }, more = {}) =>
  postForm(site, 'token', { grant_type: 'refresh_token', client_id, refresh_token, ...more });

/** Tokens for the staff pages, in a browser that is signed in. */
export async function staffTokens(site, browser) {
  const request = staffAuthorization(site.origin);
  return (await postForm(site, 'token', request.exchange(await browser.open(request.url))).expect(200)).body;
}

/** A browser in which a user has signed in through a link. */
export async function signedIn(site, username, role = 'clinician') {
  const { auth } = site.services;
  const reference = `${role === 'patient' ? 'Patient' : 'Practitioner'}/${username}`;
  const link = await issueSignInLink(auth, await addUser(auth, { username, name: `Dr ${username}`, role, reference }));
  const browser = visitor(site.origin);
  await (await browser.open(link.url)).submit('/link');
  return browser;
}

/** Adds a user whose password is quick to check. Each hash records its own cost, and the real one is a quarter second. */
export async function addWithPassword(site, { password, ...given }) {
  const user = await addUser(site.services.auth, given);
  const password_hash = `scrypt$16,1,1$salt$${scryptSync(password, 'salt', 32, { N: 16, r: 1, p: 1 }).toString('base64url')}`;
  await site.db.updateTable('auth_user').set({ password_hash }).where('id', '=', user.id).execute();
  return user;
}

export const registerApp = (site, id, more = {}) =>
  addClient(site.services.auth, {
    id,
    name: 'Growth Charts',
    authentication: 'public',
    redirectUris: [APP],
    scope:
      'openid fhirUser profile launch launch/patient launch/encounter offline_access online_access patient/*.cruds user/*.rs',
    ...more,
  });

/** Two patients, each with an examination and a survey answer, and a visit for the first. */
export async function addCharts(site) {
  const system = await site.as('system/*.cruds');
  const put = (resource) => system.put(`/fhir/${resource.resourceType}/${resource.id}`).send(resource).expect(201);
  for (const [id, given, family, birthDate] of [
    ['ines', 'Inês', 'Carvalho', '1984-02-11'],
    ['tomas', 'Tomas', "O'Neill <b>", '1951-09-30'],
  ]) {
    const identifier = [{ system: 'urn:example:mrn', value: `MRN-${id}` }];
    await put({ resourceType: 'Patient', id, identifier, name: [{ given: [given], family }], birthDate });
    for (const code of ['exam', 'survey']) {
      await put({
        resourceType: 'Observation',
        id: `${id}-${code}`,
        status: 'final',
        category: [{ coding: [{ system: 'http://terminology.hl7.org/CodeSystem/observation-category', code }] }],
        code: { text: code },
        subject: { reference: `Patient/${id}` },
      });
    }
  }
  const visit = { status: 'in-progress', class: { display: 'clinic' }, subject: { reference: 'Patient/ines' } };
  await put({ resourceType: 'Encounter', id: 'visit', ...visit });
}

export const idsIn = (bundle) => (bundle.entry ?? []).map(({ resource }) => resource.id).sort();
