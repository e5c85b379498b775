// What can be done to an intake. `right` is the column of the table of tokens that says who may, and for whom.
import { randomUUID } from 'node:crypto';
import { parameters } from '../../support/clinic.js';
import { COMPLAINT } from './world.js';

const operating =
  (code, values) =>
  (client, { taskId }) =>
    client.post(`/fhir/Task/${taskId}/$${code}`).send(parameters(values));
const told = (clinic, patient) => clinic.tell(COMPLAINT, patient);
const reason = { reason: 'The wrong patient answered' };

async function signed(clinic, patient) {
  const intake = await told(clinic, patient);
  await intake.sign();
  return intake;
}

/** An act with `prepare` uses its intake up, and gets another after each success. A pass names no patient but its own. */
export const ACTS = Object.entries({
  'GET /api/intake': { right: 'answers', patients: ['ana'], send: (client) => client.get('/api/intake') },
  'POST /api/intake/turns': {
    right: 'answers',
    patients: ['ana'],
    send: (client) => client.post('/api/intake/turns').send({ id: randomUUID(), text: 'It is worse on the stairs' }),
  },
  'GET /api/reviews': { right: 'reviews', send: (client, { taskId }) => client.get(`/api/reviews/${taskId}`) },
  'POST /api/reviews/edits': {
    right: 'reviews',
    prepare: async (clinic, patient) => {
      const intake = await told(clinic, patient);
      return { ...intake, draftVersion: (await intake.review()).draftVersion };
    },
    send: (client, { taskId, draftVersion }) =>
      client
        .post(`/api/reviews/${taskId}/edits`)
        .send({ draftVersion, edit: { action: 'add', kind: 'symptom', status: 'present', text: 'Limping' } }),
  },
  '$start-intake': {
    right: 'invites',
    send: (client, { patientId }) => client.post(`/fhir/Patient/${patientId}/$start-intake`),
  },
  '$new-link': { right: 'invites', prepare: (clinic, patient) => clinic.start(patient), send: operating('new-link') },
  '$new-link, once there is a transcript to see': { right: 'resumes', prepare: told, send: operating('new-link') },
  $sign: { right: 'signs', prepare: told, send: operating('sign') },
  $reject: { right: 'signs', prepare: (clinic, patient) => clinic.start(patient), send: operating('reject', reason) },
  $retract: { right: 'signs', prepare: signed, send: operating('retract', reason) },
}).map(([name, act]) => ({ name, patients: ['ana', 'bo'], ...act }));
