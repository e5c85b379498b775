import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { type } from './support/chat.js';
import { button, expectAccessible, region } from './support/chromium.js';
import { useClinic } from './support/clinic.js';

const PREFIX = '/care/anteroom';

// The hardest address to run at: behind a proxy, under a prefix, and on plain http off loopback, where browsers
// withhold Web Crypto and the clipboard.
const proxy = createServer((request, response) => {
  if (!request.url.startsWith(PREFIX)) return void response.writeHead(404).end();
  const { method, headers } = request;
  const upstream = forward(clinic.site.origin + request.url.slice(PREFIX.length), { method, headers }, (reply) => {
    reply.pipe(response.writeHead(reply.statusCode, reply.headers));
  });
  request.pipe(upstream.on('error', () => response.destroy()));
});
beforeAll(() => once(proxy.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => proxy.close().closeAllConnections());

const clinic = useClinic({
  environment: () => ({ ANTEROOM_BASE_URL: `http://clinic.test:${proxy.address().port}${PREFIX}` }),
  chromiumArgs: ['--host-resolver-rules=MAP clinic.test 127.0.0.1', '--no-proxy-server'],
});

test('the chat and the staff pages work under a path prefix, on plain http', async () => {
  const intake = await clinic.invite('Pat Prefix');
  const phone = await clinic.openChat(intake.link);
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  await type(phone, 'I have a sore throat');

  const page = await clinic.signIn('clinician');
  await page.goto(`${clinic.baseUrl}/`);
  await page.getByRole('link', { name: 'Review Pat Prefix' }).click();
  await page.waitForURL(intake.review);
  await page.reload();
  expect(await region(page, 'Transcript').innerText()).toContain('I have a sore throat');
  await page.getByRole('link', { name: 'Worklist', exact: true }).click();
  await page.waitForURL(`${clinic.baseUrl}/staff/`);
});

test('a new tab signs in by itself, and lands on the page that was asked for', async () => {
  const tab = await (await clinic.signIn('nurse')).context().newPage();
  await tab.goto(`${clinic.baseUrl}/staff/no/such/page`);
  expect(await tab.getByRole('heading', { level: 1 }).innerText()).toBe('There is no such page');
  expect(tab.url()).toBe(`${clinic.baseUrl}/staff/no/such/page`);
  await expectAccessible(tab, 'not-found');
});

test('signing out ends the token and the session, and Back shows no patient', async () => {
  await clinic.invite('Bea Hind');
  const page = await clinic.signIn('nurse');
  const { authorization } = (await page.waitForRequest('**/api/worklist')).headers();
  await page.getByText('Bea Hind').waitFor();
  await button(page, 'Sign out').click();
  await page.getByLabel('Password').waitFor();
  await clinic.site.anonymous().get('/api/worklist').set({ authorization }).expect(401);

  await page.goBack({ waitUntil: 'commit' });
  await page.getByLabel('Password').waitFor();
  expect(await page.content()).not.toContain('Bea Hind');
});

test('a server that cannot be reached at sign-in is named as the cause', async () => {
  const page = await clinic.openPage();
  await page.route('**/smart-configuration', (route) => route.abort(), { times: 1 });
  await page.goto(`${clinic.baseUrl}/staff/`);
  await page.getByText('The server cannot be reached').waitFor();
  await expectAccessible(page, 'sign-in-failed');
  await button(page, 'Try again').click();
  await page.getByLabel('Password').waitFor();
});

test('pages are never cached or framed, and their assets are compressed and cached for good', async () => {
  const { headers, text } = await clinic.site.anonymous().get('/intake/').expect(200);
  expect(headers).toMatchObject({ 'cache-control': 'no-store', 'referrer-policy': 'no-referrer' });
  expect(headers['content-security-policy']).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
  expect(headers['content-security-policy']).not.toContain('unsafe');
  const asset = await clinic.site
    .anonymous()
    .get(text.match(/\/assets\/[^"]+\.js/)[0])
    .expect(200);
  expect(asset.headers).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': expect.stringContaining('immutable'),
  });
});

// Last, because it moves the clock.
test('an expired token is refreshed, again and again, without leaving the page', async () => {
  const page = await clinic.signIn('nurse');
  await page.evaluate(() => (window.sameDocument = true));
  for (const name of ['Ada Hourlater', 'Ben Twohours']) {
    const refreshed = page.waitForResponse('**/auth/token');
    await clinic.invite(name);
    clinic.site.advanceClock(61 * 60_000);
    expect((await refreshed).status()).toBe(200);
    await page.waitForResponse((response) => response.url().endsWith('/api/worklist') && response.ok());
    clinic.api = await clinic.site.as('user/*.cruds', 'Practitioner/colleague', 'clinician');
  }
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
});
