// Every way to a resource. `reach` tries a path and gives the items that it got to.
import { collect, pathOf } from '../../export/bulk-client.js';
import { subscription } from '../../subscriptions/receiver.js';
import { STAFF_ONLY } from './tokens.js';

const distinct = (list) => list.filter((one, at) => list.indexOf(one) === at);
const typesOf = (items) => distinct(items.map(({ type }) => type));
const shownIn = (text, items) => items.filter(({ id }) => text.includes(`"id":"${id}"`));
const bundle = (type, urls) => ({
  resourceType: 'Bundle',
  type,
  entry: urls.map((url) => ({ request: { method: 'GET', url } })),
});

/** A path whose replies hold the resources themselves. */
const showing = (requests) => async (world, items) => {
  const replies = await Promise.all(requests(world, items));
  return shownIn(replies.map(({ text }) => text).join(), world.items);
};
const getting = (urls) => showing((world, items) => urls(items, world).map((url) => world.client.get(`/fhir${url}`)));

/** A path that tells something of one item at a time. */
const probing = (tells) => async (world, items) => {
  const reached = [];
  for (const item of items) if (await tells(world, item)) reached.push(item);
  return reached;
};
const finding = (url) => probing(async ({ client }, item) => (await client.get(`/fhir/${url(item)}`)).body.total > 0);

const exporting =
  (level) =>
  async ({ site, client, items }) => {
    const types = typesOf(items).join();
    const reply = await client
      .get(`/fhir${level}/$export?_type=${types}`)
      .set('Prefer', 'respond-async, handling=lenient');
    if (reply.status !== 202) return [];
    const { output } = await collect(site, client, pathOf(reply.headers['content-location']));
    return shownIn(output.join(), items);
  };

async function subscribing({ site, client, receiver, items }) {
  const made = [];
  for (const type of typesOf(items)) {
    const { status, body } = await client.post('/fhir/Subscription').send(subscription(type, receiver.origin));
    if (status === 201) made.push(body.id);
  }
  if (made.length === 0) return [];
  const { system, jobs } = site.services;
  receiver.reset();
  for (const { type, id } of items) await system.update(await system.read(type, id));
  await jobs.drain();
  for (const id of made) await client.delete(`/fhir/Subscription/${id}`);
  return shownIn(receiver.heard.map(({ body }) => body).join(), items);
}

async function worklist({ client, items }) {
  const { body } = await client.get('/api/worklist');
  const rows = body.items ?? [];
  const shows = {
    Task: ({ id }) => rows.some(({ taskId }) => taskId === id),
    Patient: ({ id }) => rows.some(({ patient }) => patient.name.includes(`Family-of-${id}`)),
    Basic: ({ owner }) => rows.some(({ patient, complaints }) => patient.id === owner && complaints?.length > 0),
  };
  return items.filter((item) => shows[item.type]?.(item));
}

const sees = (token, name) => token.sees.includes(name);
const inChart = ({ owner }) => owner !== undefined;
const fromHub = { needs: (token) => sees(token, 'survey') };
const fromPatient = { covers: (item) => inChart(item) && item.type !== 'Patient' };
const linkOf = ({ type }) => `${type}:${type === 'Observation' ? 'focus' : 'patient'}`;
const patientLinkedTo = ({ type, owner }) => (type === 'Observation' ? 'ana' : owner);
const viaLink = { ...fromPatient, needs: (token, item) => sees(token, patientLinkedTo(item)) };
const writing = {
  covers: ({ type }) => type === 'Patient' || type === 'Observation',
  needs: (token, { name }) => token.changes.includes(name),
};

/**
 * A token should reach the items that it `sees`, of those that the path `covers`, where it has what the path `needs`.
 * An `indirect` path tells of a resource without handing it over.
 */
export const PATHS = Object.entries({
  read: { reach: getting((items) => items.map(({ reference }) => `/${reference}`)) },
  vread: { reach: getting((items) => items.map(({ reference }) => `/${reference}/_history/1`)) },
  search: { reach: getting((items) => typesOf(items).map((type) => `/${type}`)) },
  'search by POST': {
    reach: showing(({ client }, items) =>
      typesOf(items).map((type) => client.post(`/fhir/${type}/_search`).type('form').send({ _count: 100 })),
    ),
  },
  'search of the whole server': { reach: getting((items) => [`?_id=${items.map(({ id }) => id).join()}`]) },
  'search of a compartment': {
    ...fromPatient,
    reach: getting((items) => [...new Set(items.map(({ owner, type }) => `/Patient/${owner}/${type}`))]),
  },
  total: { indirect: true, reach: finding(({ type, id }) => `${type}?_id=${id}&_summary=count`) },
  _include: { ...fromHub, reach: getting(() => ['/Observation?_id=hub&_include=Observation:focus']) },
  _revinclude: {
    ...viaLink,
    reach: getting((items) => [
      `/Patient?${distinct(items.map(linkOf))
        .map((link) => `_revinclude=${link}`)
        .join('&')}`,
    ]),
  },
  chain: {
    ...fromHub,
    indirect: true,
    reach: finding(({ type, id }) => `Observation?_id=hub&focus:${type}._id=${id}`),
  },
  _has: { ...viaLink, indirect: true, reach: finding((item) => `Patient?_has:${linkOf(item)}:_id=${item.id}`) },
  'history of an instance': { reach: getting((items) => items.map(({ reference }) => `/${reference}/_history`)) },
  'history of a type': { reach: getting((items) => typesOf(items).map((type) => `/${type}/_history`)) },
  'history of the server': { reach: getting((_, { began }) => [`/_history?_count=1000&_since=${began}`]) },
  batch: {
    reach: showing(({ client }, items) => [
      client.post('/fhir').send(
        bundle(
          'batch',
          items.map(({ reference }) => reference),
        ),
      ),
    ]),
  },
  transaction: {
    reach: showing(({ client }, items) =>
      items.map(({ reference }) => client.post('/fhir').send(bundle('transaction', [reference]))),
    ),
  },
  $everything: {
    covers: inChart,
    needs: (token, { owner }) => sees(token, owner),
    reach: getting(() => ['ana', 'bo'].map((id) => `/Patient/${id}/$everything`)),
  },
  '$export of the system': { reach: exporting('') },
  '$export of all patients': { covers: inChart, reach: exporting('/Patient') },
  '$export of a Group': { covers: inChart, needs: ({ readsGroup }) => readsGroup, reach: exporting('/Group/ward') },
  'the worklist': {
    covers: ({ type }) => ['Task', 'Patient', 'Basic'].includes(type),
    needs: (token) => sees(token, 'task'),
    reach: worklist,
  },
  Subscription: { never: STAFF_ONLY, needs: ({ subscribes }) => subscribes, reach: subscribing },
  update: {
    ...writing,
    reach: showing(({ client }, items) =>
      items.map(({ reference, resource }) => client.put(`/fhir/${reference}`).send(resource)),
    ),
  },
  'conditional patch': {
    ...writing,
    reach: showing(({ client }, items) =>
      items.map(({ type, id }) =>
        client.patch(`/fhir/${type}?_id=${id}`).send([{ op: 'test', path: '/id', value: id }]),
      ),
    ),
  },
  'conditional create': {
    covers: ({ type }) => type === 'Observation',
    // The body is one that every token with the right to create may write, so that only the condition tells.
    reach: showing(({ client }, items) =>
      items.map(({ id }) => client.post('/fhir/Observation').set('If-None-Exist', `_id=${id}`).send(items[0].resource)),
    ),
  },
  'conditional delete': {
    ...writing,
    covers: ({ type }) => type === 'Observation',
    reach: probing(async ({ site, client }, { id, resource }) => {
      await client.delete(`/fhir/Observation?_id=${id}`);
      const isGone = !(await site.services.system.find('Observation', id));
      if (isGone) await site.services.system.update(resource);
      return isGone;
    }),
  },
}).map(([name, path]) => ({ name, covers: () => true, needs: () => true, never: [], ...path }));
