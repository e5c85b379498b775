// Every path against every kind of token. A cell must reach exactly what its row allows: a token that reaches too
// little fails as one that reaches too much does, so no cell passes merely because its request is broken.
import { sql } from 'kysely';
import { SERVER_CLIENT } from '../../src/platform/auth/index.js';
import { startReceiver } from '../subscriptions/receiver.js';
import { startSite } from '../support/site.js';
import { ACTS } from './matrix/acts.js';
import { PATHS } from './matrix/paths.js';
import { STAFF_ONLY, TOKENS } from './matrix/tokens.js';
import { buildWorld, SAID } from './matrix/world.js';

let world;
const clients = new Map();
const namesOf = (items) => items.map(({ name }) => name).toSorted();

beforeAll(async () => {
  const receiver = await startReceiver();
  const site = await startSite({ environment: { ANTEROOM_SUBSCRIPTION_ENDPOINTS: receiver.origin } });
  await site.services.jobs.stop();
  world = { site, receiver, ...(await buildWorld(site)) };
  for (const token of TOKENS) clients.set(token, await token.open(world));
});

afterAll(async () => {
  world.receiver.stop();
  await world.site.stop();
});

/** Runs `work` with a token's client. Gives its result, the replies that it got, and the events left in its name. */
async function observe(token, work) {
  const { db } = world.site;
  const replies = [];
  const watched = (method) => (url) =>
    clients
      .get(token)
      [method](url)
      .on('response', (reply) => replies.push(reply));
  const client = Object.fromEntries(
    ['get', 'post', 'put', 'patch', 'delete'].map((method) => [method, watched(method)]),
  );
  const { last } = await db
    .selectFrom('audit_events')
    .select(sql`max(key)`.as('last'))
    .executeTakeFirst();
  const result = await work(client);
  const since = await db.selectFrom('audit_events').selectAll().where('key', '>', last).execute();
  const events = since.filter((event) => event.client !== SERVER_CLIENT);

  expect(replies.filter(({ status }) => status >= 500)).toEqual([]);
  const refusals = replies.filter(({ status }) => status === 401 || status === 403);
  expect(events.filter(({ outcome }) => outcome === '4').length).toBeGreaterThanOrEqual(refusals.length);
  const isTokens = ({ agent, client: id }) => agent === (token.user ?? null) && id === (token.client ?? id);
  return {
    result,
    text: replies.map(({ text, body }) => text ?? body).join(),
    allowed: events.filter((event) => event.outcome === '0' && isTokens(event)),
  };
}

const shouldReach = (token, path, item) =>
  token.sees.includes(item.name) && !path.never.includes(item.name) && Boolean(path.needs(token, item));

test('the word that the cells watch for is in the transcript, the working response and the draft', () => {
  const holding = world.items.filter(({ resource }) => JSON.stringify(resource).includes(SAID));
  expect(namesOf(holding)).toEqual(expect.arrayContaining(['transcript', 'response', 'draft']));
  expect(STAFF_ONLY).toEqual(expect.arrayContaining(namesOf(holding)));
});

describe.each(PATHS)('$name', (path) => {
  test('leads some token to each item, and stops some token short of each', () => {
    for (const item of world.items.filter((one) => path.covers(one) && !path.never.includes(one.name)))
      expect(new Set(TOKENS.map((token) => shouldReach(token, path, item)))).toEqual(new Set([true, false]));
  });

  test.each(TOKENS)('with $name', async (token) => {
    const covered = world.items.filter(path.covers);
    const {
      result: reached,
      text,
      allowed,
    } = await observe(token, (client) => path.reach({ ...world, client }, covered));

    expect(token.sees).toEqual(expect.arrayContaining(namesOf(reached)));
    expect(namesOf(reached.filter(path.covers))).toEqual(
      namesOf(covered.filter((item) => shouldReach(token, path, item))),
    );
    if (!token.sees.includes('transcript')) expect(text).not.toContain(SAID);

    const isRecorded = ({ reference, owner = null }) =>
      allowed.some(({ entities, patient, detail }) =>
        path.indirect ? detail.includes(reference.split('/')[1]) : entities.includes(reference) && patient === owner,
      );
    expect(namesOf(reached.filter(isRecorded))).toEqual(namesOf(reached));
  });
});

describe.each(ACTS)('$name', ({ right, patients, prepare, send }) => {
  const prepared = {};

  test.each(TOKENS)('with $name', async (token) => {
    const done = [];
    for (const patient of patients) {
      const intake = prepare ? (prepared[patient] ??= await prepare(world.clinic, patient)) : world.intakes[patient];
      const { result, text, allowed } = await observe(token, (client) => send(client, intake));
      expect([200, 401, 403]).toContain(result.status);
      if (right !== 'answers' && !token.sees.includes('transcript')) expect(text).not.toContain(SAID);
      if (result.status !== 200) continue;
      expect(allowed.map((event) => event.patient)).toContain(patient);
      done.push(patient);
      prepared[patient] = undefined;
    }
    expect(done).toEqual(token[right]);
  });
});

describe('the audit trail', () => {
  test.each(TOKENS)('is read by an auditor alone, and cannot be altered with $name', async (token) => {
    const { db } = world.site;
    const first = () =>
      db.selectFrom('audit_events').selectAll().where('patient', '=', 'ana').orderBy('key').executeTakeFirst();
    const before = await first();
    const path = `/fhir/AuditEvent/${before.key}`;
    const event = { ...(await world.clinic.ehr.get(path).expect(200)).body, outcome: '8' };
    const entry = [{ resource: event, request: { method: 'PUT', url: `AuditEvent/${before.key}` } }];
    const client = clients.get(token);
    expect((await client.get(path)).status === 200).toBe(Boolean(token.readsTrail));
    const attempts = await Promise.all([
      client.post('/fhir/AuditEvent').send(event),
      client.put(path).send(event),
      client.patch(path).send([{ op: 'replace', path: '/outcome', value: '8' }]),
      client.delete(path),
      client.delete(`/fhir/AuditEvent?_id=${before.key}`),
      client.post('/fhir').send({ resourceType: 'Bundle', type: 'transaction', entry }),
    ]);
    for (const { status } of attempts) expect([401, 403]).toContain(status);
    expect(await first()).toEqual(before);
  });
});
