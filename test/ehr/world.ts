import { randomUUID } from 'node:crypto';
import { defaultAnswer, parameters } from '../support/clinic.js';
import { startSite } from '../support/site.js';
import { authorize, BIRTH_DATE, openHospital } from './hospital.js';

export function succeeded(reply) {
  if (reply.status >= 300) throw new Error(`${reply.status} ${JSON.stringify(reply.body)}`);
  return reply.body;
}

/** One intake, from the patient's link to the ledger, as the user of `api` works on it. */
export function intakeAt(site, api, { taskId, link, token }) {
  const writeBack = `/api/ehr/write-backs/${taskId}`;
  let phone = token && site.withToken(token);
  const intake = {
    taskId,
    /** The same intake in another launch. */
    from: (app) => intakeAt(app.site, app.api, { taskId, link, token }),
    async say(text) {
      const opening = { link: new URL(link).hash.slice(1), birthDate: BIRTH_DATE };
      phone ??= site.withToken(succeeded(await site.anonymous().post('/api/intake/open').send(opening)).token);
      return succeeded(await phone.post('/api/intake/turns').send({ id: randomUUID(), text }));
    },
    /** Every view, to the end. The patient confirms what is on file, and has nothing to add. */
    async answer(opening) {
      const views = [await intake.say(opening)];
      for (let view = views[0]; view.status === 'asking'; views.push(view)) {
        view = await intake.say(view.asks[0].linkId.endsWith('-on-file') ? view.choices[0] : defaultAnswer(view));
      }
      return views;
    },
    review: async () => succeeded(await api.get(`/api/reviews/${taskId}`)),
    async edit(edit) {
      const { draftVersion } = await intake.review();
      return succeeded(await api.post(`/api/reviews/${taskId}/edits`).send({ draftVersion, edit }));
    },
    operate: (code, values) => api.post(`/fhir/Task/${taskId}/$${code}`).send(parameters(values)),
    sign: async () => succeeded(await intake.operate('sign')),
    /** `editsOf` gives the edits for the amendment's view. */
    async amend(editsOf) {
      const path = `/api/reviews/${taskId}/amendment`;
      let view = succeeded(await api.get(path));
      for (const edit of editsOf(view))
        view = succeeded(await api.post(`${path}/edits`).send({ draftVersion: view.draftVersion, edit }));
      succeeded(await intake.operate('amend', { reason: 'The patient corrected it.' }));
    },
    async confirmReferral(override) {
      const { request } = succeeded(await api.get(`/api/referrals/${taskId}`)).referral;
      succeeded(await api.post(`/fhir/ServiceRequest/${request.id}/$confirm`).send(parameters(override)));
    },
    ledger: async () => succeeded(await api.get(writeBack)).writeBack,
    trySend: (body = {}) => api.post(writeBack).send(body),
    /** Sends, with the allergies and problems whose labels match ticked. */
    async send(ticks = /^$/, more = {}) {
      const { writes } = await intake.ledger();
      const ticked = writes.filter(({ label, withdrawn }) => ticks.test(label) && !withdrawn).map(({ id }) => id);
      return succeeded(await intake.trySend({ ticked, ...more })).writeBack;
    },
    trySettle: (write, verdict) => api.post(`${writeBack}/writes/${write.id}`).send({ verdict }),
    settle: async (write, verdict) => succeeded(await intake.trySettle(write, verdict)).writeBack,
    markCorrected: async ({ id }) => succeeded(await api.post(`${writeBack}/corrections/${id}`).send({})).writeBack,
  };
  return intake;
}

/** The app, opened at a launch address. */
export async function openApp(site, launchUrl, follow) {
  const { id, token } = succeeded(await (await authorize(launchUrl, follow)).finish());
  const api = site.withToken(token);
  const app = {
    site,
    id,
    token,
    api,
    view: succeeded(await api.get('/api/ehr/launch')),
    chart: async () => succeeded(await api.post('/api/ehr/launch/chart').send({})),
    start: async () => intakeAt(site, api, succeeded(await api.post('/api/ehr/launch/intakes').send({}))),
    /** An intake of one message, which says it all. */
    async tell(text) {
      const intake = await app.start();
      await intake.say(text);
      return intake;
    },
    async signed(text = 'I have a cough') {
      const intake = await app.tell(text);
      await intake.sign();
      return intake;
    },
  };
  return app;
}

async function openWorld(site) {
  const hospitals = [];
  const administrator = () => site.token('user/*.cruds', 'Practitioner/chief', 'administrator');
  const world = {
    site,
    admin: async () => site.withToken(await administrator()),
    async hospital(kind, registration) {
      hospitals.push(await openHospital(kind, site.origin, await administrator(), registration));
      return hospitals.at(-1);
    },
    open: (ehr, context, path) => openApp(site, ehr.launchUrl(context, path)),
    advanceSeconds: (seconds) => [site, ...hospitals].forEach((one) => one.advanceClock(seconds * 1000)),
    stop: () => hospitals.forEach((one) => one.stop()),
  };
  return Object.assign(world, { epic: await world.hospital('epic'), oracle: await world.hospital('oracle') });
}

/** One site for a test file, with an Epic and an Oracle registered. */
export function useWorld() {
  const world = {};
  beforeAll(async () => void Object.assign(world, await openWorld(await startSite())));
  afterAll(() => (world.stop(), world.site.stop()));
  return world;
}

export const writeOf = ({ writes }, label) => writes.find((write) => label.test(write.label));
export const noteOf = ({ writes }) => writes.find(({ kind }) => kind === 'note');
export const postsTo = (ehr, type) => ehr.requests.filter((request) => request === `POST /${type}`).length;
