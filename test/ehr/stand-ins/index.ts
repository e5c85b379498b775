// Loopback stand-ins for Epic and Oracle Health. They enforce what each has documented, and fail on request.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import escapeHtml from 'escape-html';
import express from 'express';
import { authorizationRoutes } from './authorization.js';
import { fhirRoutes, patientOf } from './fhir.js';

export { outcome } from './fhir.js';
export { EPIC, ORACLE } from './vendors.js';

const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

export async function startStandIn(vendor, anteroomUrl) {
  const server = createServer().listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const { port } = server.address();
  const origin = `http://127.0.0.1:${port}`;
  const faults = new Map();
  let skew = 0;
  const ehr = {
    origin,
    /** To a browser, another site than Anteroom's 127.0.0.1. */
    browserOrigin: `http://localhost:${port}`,
    iss: origin + vendor.path,
    redirectUri: `${anteroomUrl}/launch/callback`,
    privateKey,
    /** How each client id must authenticate. */
    clients: {},
    resources: [],
    /** Filed, but shown to no search. */
    hidden: new Set(),
    launches: new Map(),
    grants: new Map(),
    issued: [],
    /** `METHOD path` of every request. */
    requests: [],
    now: () => Date.now() + skew,
    advanceClock: (milliseconds) => void (skew += milliseconds),
    add(resource) {
      const stored = { id: vendor.newId(), ...resource };
      ehr.resources.push(stored);
      return stored;
    },
    chart: (patient, type) => ehr.resources.filter((one) => one.resourceType === type && patientOf(one) === patient),
    notes: (patient) =>
      ehr.chart(patient, 'DocumentReference').map(({ content }) => {
        const binary = ehr.resources.find(({ id }) => id === content[0].attachment.url.split('/')[1]);
        return Buffer.from(binary.data, 'base64').toString();
      }),
    /** The address at which the chart opens the app, for `{user, patient, encounter?, appContext?}`. */
    launchUrl(context, path = '/launch') {
      const launch = randomUUID();
      ehr.launches.set(launch, context);
      return `${anteroomUrl}${path}?${new URLSearchParams({ iss: ehr.iss, launch }).toString()}`;
    },
    /** A page of the EHR's own, with the app in a frame for each context. */
    chartPage: (...contexts) =>
      `${ehr.browserOrigin}/chart?${new URLSearchParams(contexts.map((context) => ['app', ehr.launchUrl(context)])).toString()}`,
    /** The next such request, as `POST Condition`, goes to `fault({request, response, carryOn})`. */
    once: (call, fault) => void faults.set(call, fault),
    takeFault(call) {
      const fault = faults.get(call);
      faults.delete(call);
      return fault;
    },
    stop: () => server.close().closeAllConnections(),
  };
  const app = express()
    .use(
      (request, _response, next) => (
        ehr.requests.push(`${request.method} ${request.path.replace(vendor.path, '')}`),
        next()
      ),
    )
    .get(
      '/keys',
      (_request, response) => void response.json({ keys: [{ ...publicKey.export({ format: 'jwk' }), kid: 'key' }] }),
    )
    .get('/chart', ({ query }, response) => {
      const frames = [query.app].flat().map((url) => `<iframe title="App" src="${escapeHtml(url)}"></iframe>`);
      const style = 'body { display: flex; height: 100vh; margin: 0 } iframe { flex: 1; min-width: 0; border: 0 }';
      const head = `<title>Chart</title><meta name="viewport" content="width=device-width"><style>${style}</style>`;
      response.send(`<!doctype html><html lang="en">${head}${frames.join('')}</html>`);
    })
    .use(authorizationRoutes(ehr, vendor))
    .use(vendor.path, fhirRoutes(ehr, vendor));
  server.on('request', app);
  return ehr;
}

/** Faults for `once`. */
export const loseAnswer = ({ response, carryOn }) => ((response.locals.dropsAnswer = true), carryOn());
export const loseRequest = ({ request }) => void request.socket.destroy();
export const answerWith =
  (status, body) =>
  ({ response }) =>
    void response.status(status).json(body);
export const withNotice =
  (notice) =>
  ({ response, carryOn }) => ((response.locals.notices = [notice]), carryOn());
