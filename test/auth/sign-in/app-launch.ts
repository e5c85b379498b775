import { createLocalJWKSet, jwtVerify } from 'jose';
import { accessFor } from '../../../src/platform/auth/index.js';
import { WORKFLOW_OWNED } from '../../../src/platform/fhir/index.js';
import {
  APP,
  authorization,
  idsIn,
  postForm,
  refresh,
  registerApp,
  signedIn,
  staffAuthorization,
  staffTokens,
  visitor,
} from '../visitor.js';
import { site } from './site.js';

export function appLaunch() {
  const MINUTE = 60_000;
  let doctor;

  beforeAll(async () => {
    await registerApp(site, 'charts', { launchUrl: 'https://app.example/launch' });
    await registerApp(site, 'approved', { skipConsent: true });
    doctor = await signedIn(site, 'okafor');
  });

  const ask = (scope, more) => authorization(site.origin, { client_id: 'charts', scope, ...more });
  const redeem = (request, page) => postForm(site, 'token', request.exchange(page));
  const observations = async ({ access_token }) =>
    idsIn((await site.withToken(access_token).get('/fhir/Observation').expect(200)).body);

  async function approved(scope, browser = doctor) {
    const request = ask(scope, { client_id: 'approved' });
    return (await redeem(request, await browser.open(request.url)).expect(200)).body;
  }

  async function launch(body, user = 'Practitioner/okafor') {
    return (await site.as('user/*.rs', user)).post('/auth/launch').send({ clientId: 'charts', ...body });
  }

  describe('discovery', () => {
    test('names the same endpoints as the OpenID configuration, to any origin and whatever is accepted', async () => {
      const smart = await site
        .anonymous()
        .get('/fhir/.well-known/smart-configuration')
        .accept('text/html')
        .set('Origin', 'https://any.example');
      expect(smart.headers).toMatchObject({
        'access-control-allow-origin': '*',
        'content-type': expect.stringContaining('application/json'),
      });
      const { capabilities, scopes_supported: _scopes, ...shared } = smart.body;
      const openid = (await site.anonymous().get('/auth/.well-known/openid-configuration')).body;
      for (const [name, value] of Object.entries(shared)) {
        expect([name, new Set([openid[name]].flat())]).toEqual([name, new Set([value].flat())]);
      }
      expect(capabilities).toEqual(expect.arrayContaining(['launch-ehr', 'launch-standalone', 'permission-v2']));
    });
  });

  describe('a standalone launch', () => {
    test('picks a patient, asks for consent, and gives a token for that patient alone', async () => {
      const scope = 'openid fhirUser launch/patient patient/Observation.read offline_access';
      const request = ask(scope, { nonce: 'once' });
      const consent = await (await doctor.open(request.url)).submit('/patient', { patient: 'ines' });
      expect(consent.text).toContain('Inês Carvalho');
      const back = await consent.submit('/consent');
      expect(back.answer.state).toBe('the-state');
      const { body, headers } = await redeem(request, back).expect(200);
      expect(headers).toMatchObject({ 'cache-control': 'no-store', pragma: 'no-cache' });
      expect(body).toMatchObject({
        token_type: 'Bearer',
        expires_in: 3600,
        patient: 'ines',
        need_patient_banner: true,
      });
      expect(body.scope.split(' ').sort()).toEqual(scope.split(' ').sort());
      expect(await observations(body)).toEqual(['ines-exam', 'ines-survey']);
      await site.withToken(body.access_token).get('/fhir/Patient/ines').expect(403);

      const keys = createLocalJWKSet((await site.anonymous().get('/auth/jwks')).body);
      const { payload } = await jwtVerify(body.id_token, keys, { issuer: `${site.origin}/auth`, audience: 'charts' });
      expect(payload).toMatchObject({ nonce: 'once', fhirUser: `${site.origin}/fhir/Practitioner/okafor` });
      const practitioner = await site.withToken(body.access_token).get('/fhir/Practitioner/okafor').expect(200);
      expect(practitioner.body.name).toEqual([{ text: 'Dr okafor', prefix: ['Dr'], family: 'okafor' }]);
    });

    test.each([
      ['carvalho, ines', ['ines']],
      ['MRN-tomas', ['tomas']],
      ['1951-09-30', ['tomas']],
      ['Ines 1951-09-30', []],
      ['a|b\\ $\0', []],
    ])('the picker finds %j', async (search, ids) => {
      const found = await (await doctor.open(ask('patient/*.rs').url)).submit('/patient', { search });
      expect(found.status).toBe(200);
      expect([...found.text.matchAll(/name="patient" value="(\w+)"/g)].map((match) => match[1])).toEqual(ids);
    });

    test('shows names as text', async () => {
      const { text } = await doctor.open(ask('patient/*.rs').url);
      expect(text).toContain('O&#39;Neill &lt;b&gt;');
    });

    test('grants only what was left ticked, and nothing that was not asked for', async () => {
      const survey = 'user/Observation.rs?category=http://terminology.hl7.org/CodeSystem/observation-category|survey';
      const request = ask(`${survey} user/Patient.rs offline_access`);
      const back = await (await doctor.open(request.url)).submit('/consent', { scope: [survey, 'user/*.rs'] });
      const { body } = await redeem(request, back).expect(200);
      expect(body.scope).toBe(survey);
      expect(body.refresh_token).toBeUndefined();
      expect(await observations(body)).toEqual(['ines-survey', 'tomas-survey']);
    });

    test('tells the app when the user denies it', async () => {
      const back = await (await doctor.open(ask('user/*.rs').url)).submit('/cancel');
      expect(back.answer).toMatchObject({ error: 'access_denied', state: 'the-state' });
    });

    test('gives a patient their own record, whichever patient the form names', async () => {
      const patient = await signedIn(site, 'tomas', 'patient');
      const request = ask('launch/patient patient/*.rs user/*.rs');
      const { body } = await redeem(
        request,
        await (await patient.open(request.url)).submit('/consent', { patient: 'ines' }),
      );
      expect(body.patient).toBe('tomas');
      expect(await observations(body)).toEqual(['tomas-exam', 'tomas-survey']);
    });

    test('shows a student no patients', async () => {
      const student = await signedIn(site, 'learner', 'student');
      expect((await student.open(ask('launch/patient patient/*.rs').url)).answer.error).toBe('access_denied');
    });

    test('cuts a request down to the registration', async () => {
      expect((await approved('user/*.cruds system/*.rs launch made-up')).scope).toBe('user/*.rs');
    });

    test('takes the request as a form too', async () => {
      const request = ask('user/*.rs', { client_id: 'approved' });
      await redeem(request, await doctor.post(`${site.origin}/auth/authorize`, request.query)).expect(200);
    });

    test.each([
      [{ aud: 'https://elsewhere.example/fhir' }, 'aud must be'],
      [{ aud: undefined }, 'aud must be'],
      [{ code_challenge: undefined, code_challenge_method: undefined }, 'PKCE'],
      [{ code_challenge_method: 'plain' }, 'code_challenge_method'],
      [{ scope: 'system/*.rs' }, 'none of the requested scopes'],
      [{ scope: undefined }, 'none of the requested scopes'],
    ])('refuses %j', async (change, reason) => {
      const { answer } = await doctor.open(ask('user/*.rs', change).url);
      expect(answer.error_description).toContain(reason);
    });

    test.each([{ redirect_uri: `${APP}/other` }, { client_id: 'unknown' }, { state: 'a\0b' }])(
      'shows a page, and redirects nowhere, for %j',
      async (change) => {
        const page = await doctor.open(ask('user/*.rs', change).url);
        expect(page).toMatchObject({
          status: 400,
          answer: undefined,
          text: expect.stringContaining('Sign-in cannot continue'),
        });
      },
    );

    test("another browser cannot continue someone's request", async () => {
      const consent = await doctor.open(ask('user/*.rs').url);
      expect((await visitor(site.origin).post(`${consent.url}/consent`, new URLSearchParams())).status).toBe(410);
    });
  });

  describe('an EHR launch', () => {
    test('carries its context to the app, and through a refresh', async () => {
      const context = { patient: 'ines', encounter: 'visit', fhirContext: [{ reference: 'Observation/ines-exam' }] };
      const { body: started } = await launch({ ...context, needPatientBanner: false });
      expect(Object.fromEntries(new URL(started.url).searchParams)).toEqual({
        iss: `${site.origin}/fhir`,
        launch: started.launch,
      });
      const request = ask('launch patient/*.rs online_access', { launch: started.launch });
      const { body } = await redeem(
        request,
        await (await doctor.open(request.url)).submit('/consent', { patient: 'tomas' }),
      );
      expect(body).toMatchObject({ ...context, need_patient_banner: false });
      expect((await refresh(site, 'charts', body)).body).toMatchObject(context);
      expect((await doctor.open(request.url)).answer.error_description).toContain('the launch is unknown, used');
    });

    test('two at once in one browser keep their own patients', async () => {
      const tokens = await Promise.all(
        ['ines', 'tomas'].map(async (patient) => {
          const started = await launch({ clientId: 'approved', patient });
          const request = ask('launch patient/*.rs online_access', {
            client_id: 'approved',
            launch: started.body.launch,
          });
          return (await redeem(request, await doctor.open(request.url)).expect(200)).body;
        }),
      );
      const renewed = await Promise.all(
        tokens.map(async (one) => (await refresh(site, 'approved', one).expect(200)).body),
      );
      expect(await Promise.all(renewed.map(observations))).toEqual([
        ['ines-exam', 'ines-survey'],
        ['tomas-exam', 'tomas-survey'],
      ]);
    });

    test('is good for one user and one app', async () => {
      const colleagues = (await launch({ patient: 'ines' }, 'Practitioner/colleague')).body.launch;
      expect(await doctor.open(ask('launch', { launch: colleagues }).url)).toMatchObject({
        status: 403,
        answer: undefined,
      });
      const forCharts = (await launch({ patient: 'ines' })).body.launch;
      const { answer } = await doctor.open(ask('launch', { client_id: 'approved', launch: forCharts }).url);
      expect(answer.error).toBe('invalid_request');
    });

    test('needs a user who can read the patient, and an encounter of that patient', async () => {
      await site.anonymous().post('/auth/launch').send({ clientId: 'charts' }).expect(401);
      await (await site.as('system/*.rs')).post('/auth/launch').send({ clientId: 'charts' }).expect(403);
      expect((await launch({ patient: 'ines' }, 'Patient/tomas')).status).toBe(404);
      expect((await launch({ patient: 'tomas', encounter: 'visit' })).status).toBe(400);
    });
  });

  describe('codes and tokens', () => {
    test('a code needs its verifier', async () => {
      const request = ask('user/*.rs', { client_id: 'approved' });
      const fields = { ...request.exchange(await doctor.open(request.url)), code_verifier: 'x'.repeat(43) };
      expect((await postForm(site, 'token', fields).expect(400)).body.error).toBe('invalid_grant');
    });

    test('a code works once, even when sent several times together', async () => {
      const request = ask('user/*.rs', { client_id: 'approved' });
      const back = await doctor.open(request.url);
      const replies = await Promise.all(Array.from({ length: 4 }, () => redeem(request, back)));
      expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    });

    test('a confidential app needs its secret', async () => {
      const { secret } = await registerApp(site, 'confidential', { authentication: 'secret', skipConsent: true });
      const request = ask('user/*.rs offline_access', { client_id: 'confidential' });
      const back = await doctor.open(request.url);
      await redeem(request, back).expect(401);
      const { body } = await redeem(request, back).auth('confidential', secret).expect(200);
      await refresh(site, undefined, body).expect(401);
      await refresh(site, undefined, body).auth('confidential', secret).expect(200);
    });

    test('a public app refreshes without naming itself, and is told when its grant has ended', async () => {
      await refresh(site, undefined, await approved('user/*.rs offline_access')).expect(200);
      const ended = await refresh(site, undefined, { refresh_token: 'unknown' })
        .set('Origin', 'https://app.example')
        .expect(400);
      expect(ended.body.error).toBe('invalid_grant');
      expect(ended.headers['access-control-allow-origin']).toBe('*');
    });

    test('a refresh rotates, may narrow but not widen, and a replay ends the grant', async () => {
      const first = await approved('user/Patient.rs user/Observation.rs offline_access');
      await refresh(site, 'approved', first, { scope: 'user/*.rs' }).expect(400);
      const second = (await refresh(site, 'approved', first, { scope: 'user/Patient.rs' }).expect(200)).body;
      expect(second.scope).toBe('user/Patient.rs');
      const third = (await refresh(site, 'approved', second).expect(200)).body;
      expect(third.scope).toBe(first.scope);
      await refresh(site, 'approved', first).expect(400);
      await refresh(site, 'approved', third).expect(400);
      await site.withToken(third.access_token).get('/fhir/Patient').expect(401);
    });

    test("revoking a refresh token ends its access tokens, and another app's revocation does not", async () => {
      const tokens = await approved('user/*.rs offline_access');
      await postForm(site, 'revoke', { client_id: 'charts', token: tokens.refresh_token });
      await site.withToken(tokens.access_token).get('/fhir/Patient').expect(200);
      await postForm(site, 'revoke', { client_id: 'approved', token: tokens.refresh_token }).expect(200);
      await site.withToken(tokens.access_token).get('/fhir/Patient').expect(401);
    });

    test('introspection gives the context and the user, to those who may ask', async () => {
      const { access_token: token } = await approved(
        'openid fhirUser patient/*.rs',
        await signedIn(site, 'ines', 'patient'),
      );
      const described = (await postForm(site, 'introspect', { client_id: 'approved', token })).body;
      expect(described).toMatchObject({
        active: true,
        client_id: 'approved',
        patient: 'ines',
        iss: `${site.origin}/auth`,
        sub: expect.any(String),
        exp: expect.any(Number),
        fhirUser: `${site.origin}/fhir/Patient/ines`,
      });
      const asBearer = async (scope) =>
        (await (await site.as(scope)).post('/auth/introspect').type('form').send({ token })).body;
      expect(await asBearer('__introspect')).toEqual(described);
      expect(await asBearer('system/*.rs')).toEqual({ active: false });
      expect((await postForm(site, 'introspect', { client_id: 'charts', token })).body).toEqual({ active: false });
      await site.withToken('unknown').post('/auth/introspect').type('form').send({ token }).expect(401);
    });
  });

  test("the front desk sees a workflow's Tasks, and none that another system wrote", async () => {
    const task = { resourceType: 'Task', status: 'requested', intent: 'order', for: { reference: 'Patient/ines' } };
    const workflow = site.services.fhir.repositoryFor(accessFor({ clientId: 'test', scopes: [] })).asWorkflow();
    await workflow.update({ ...task, id: 'intake', meta: { security: [WORKFLOW_OWNED] } });
    await workflow.update({ ...task, id: 'foreign', description: 'Repeat the biopsy' });
    const desk = site.withToken((await staffTokens(site, await signedIn(site, 'desk', 'front-desk'))).access_token);
    expect(idsIn((await desk.get('/fhir/Task').expect(200)).body)).toEqual(['intake']);
    await desk.get('/fhir/Task/foreign').expect(404);
  });

  describe('CORS', () => {
    const allowed = async (request, origin) =>
      (await request.set('Origin', origin)).headers['access-control-allow-origin'];

    test('a registered origin can read a 401, and any other cannot', async () => {
      expect(await allowed(site.anonymous().get('/fhir/Patient').expect(401), 'https://app.example')).toBe(
        'https://app.example',
      );
      expect(await allowed(site.anonymous().get('/fhir/Patient'), 'https://other.example')).toBeUndefined();
      expect(await allowed(site.anonymous().get('/fhir/metadata'), 'https://other.example')).toBe('*');
    });

    test('a preflight needs no token', async () => {
      const preflight = site
        .anonymous()
        .options('/fhir/Patient/ines')
        .set('Access-Control-Request-Method', 'PUT')
        .expect(204);
      expect(await allowed(preflight, 'https://app.example')).toBe('https://app.example');
    });

    test("the token endpoint answers the app's own origin only", async () => {
      const attempt = () => refresh(site, 'charts', { refresh_token: 'unknown' });
      expect(await allowed(attempt(), 'https://app.example')).toBe('https://app.example');
      expect(await allowed(attempt(), 'https://other.example')).toBeUndefined();
    });
  });

  describe('signing out', () => {
    const signOut = (more) =>
      `${site.origin}/auth/sign-out?${new URLSearchParams({ client_id: 'anteroom-staff', post_logout_redirect_uri: `${site.origin}/staff/`, ...more }).toString()}`;

    test("ends every tab's tokens at once, and leaves offline access", async () => {
      const browser = await signedIn(site, 'leaving');
      const tabs = [await staffTokens(site, browser), await staffTokens(site, browser)];
      const offline = await approved('user/*.rs offline_access', browser);
      expect((await browser.open(signOut({ id_token_hint: tabs[0].id_token }))).url).toBe(`${site.origin}/staff/`);
      for (const tokens of tabs) {
        await site.withToken(tokens.access_token).get('/auth/me').expect(401);
        await refresh(site, 'anteroom-staff', tokens).expect(400);
      }
      await refresh(site, 'approved', offline).expect(200);
      expect((await browser.open(staffAuthorization(site.origin).url)).text).toContain('<h1>Sign in</h1>');
      expect((await browser.open(signOut())).url).toBe(`${site.origin}/staff/`);
    });

    test('asks first when another site sent the browser', async () => {
      const browser = await signedIn(site, 'lured');
      const me = site.withToken((await staffTokens(site, browser)).access_token);
      const question = await browser.open(signOut(), { 'sec-fetch-site': 'cross-site' });
      await me.get('/auth/me').expect(200);
      await question.submit('/confirm', { logout: 'yes' });
      await me.get('/auth/me').expect(401);
    });
  });

  test('codes, launches, tokens and sessions each expire', async () => {
    const request = ask('user/*.rs', { client_id: 'approved' });
    const back = await doctor.open(request.url);
    const started = await launch({ patient: 'ines' });
    site.advanceClock(6 * MINUTE);
    await redeem(request, back).expect(400);
    expect((await doctor.open(ask('launch', { launch: started.body.launch }).url)).answer.error).toBe(
      'invalid_request',
    );

    const [online, offline] = [await approved('user/*.rs online_access'), await approved('user/*.rs offline_access')];
    site.advanceClock(61 * MINUTE);
    await site.withToken(online.access_token).get('/fhir/Patient').expect(401);
    const renewed = (await refresh(site, 'approved', online).expect(200)).body;
    site.advanceClock(11 * 60 * MINUTE);
    await refresh(site, 'approved', renewed).expect(400);
    await refresh(site, 'approved', offline).expect(200);
  });
}
