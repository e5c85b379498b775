import { randomUUID } from 'node:crypto';

/** What a patient with nothing to add says to a question. */
export function defaultAnswer({ asks, input }) {
  if (asks[0].linkId === 'review') return 'Yes';
  return input === 'many' || asks[0].linkId.startsWith('confirm.') ? 'No' : 'Skip';
}

export const parameters = (values = {}) => ({
  resourceType: 'Parameters',
  ...(Object.keys(values).length > 0 && {
    parameter: Object.entries(values).map(([name, value]) => ({
      name,
      ...(typeof value === 'string' ? { valueString: value } : value),
    })),
  }),
});

export const messageOf = ({ body }) => body.issue.map((issue) => issue.details?.text ?? issue.diagnostics).join(' ');

function succeeded(reply) {
  if (reply.status >= 300) throw new Error(`${reply.status} ${reply.text}`);
  return reply.body;
}

/** A clinician and an EHR at a site from `startSite`, with the steps of an intake over HTTP. */
export async function openClinic(site) {
  const clinician = await site.as('user/*.cruds', 'Practitioner/reviewer');
  const ehr = await site.as('system/*.rs');
  const search = async (path) => succeeded(await ehr.get(`/fhir/${path}`)).entry?.map(({ resource }) => resource) ?? [];

  async function register(details = {}) {
    const patient = {
      resourceType: 'Patient',
      name: [{ family: 'Example' }],
      gender: 'male',
      birthDate: '1980-04-09',
      ...details,
    };
    return succeeded(await clinician.post('/fhir/Patient').send(patient)).id;
  }

  async function start(patientId, options) {
    patientId ??= await register();
    const { parameter } = succeeded(
      await clinician.post(`/fhir/Patient/${patientId}/$start-intake`).send(parameters(options)),
    );
    const output = (name) => parameter.find((one) => one.name === name);
    const taskId = output('task').valueReference.reference.split('/')[1];
    const patient = site.withToken(output('token').valueString);
    const intake = {
      patientId,
      taskId,
      patient,
      link: new URL(output('link').valueUrl).hash.slice(1),
      send: (text, more) => patient.post('/api/intake/turns').send({ id: randomUUID(), text, ...more }),
      say: async (text, more) => succeeded(await intake.send(text, more)),
      view: async () => succeeded(await patient.get('/api/intake')),
      async answer(opening, answers = {}) {
        let view = await intake.say(opening);
        while (view.status === 'asking') view = await intake.say(answers[view.asks[0].linkId] ?? defaultAnswer(view));
        return view;
      },
      task: async () => succeeded(await ehr.get(`/fhir/Task/${taskId}`)),
      review: async () => succeeded(await clinician.get(`/api/reviews/${taskId}`)),
      tryEdit: async (edit, version) => {
        const draftVersion = version ?? (await intake.review()).draftVersion;
        return clinician.post(`/api/reviews/${taskId}/edits`).send({ draftVersion, edit });
      },
      edit: async (edit) => succeeded(await intake.tryEdit(edit)),
      operate: (code, values, as = clinician) => as.post(`/fhir/Task/${taskId}/$${code}`).send(parameters(values)),
      sign: async () => succeeded(await intake.operate('sign')),
      chart: (type) => search(`${type}?patient=${patientId}&_count=200`),
      note: async () =>
        Buffer.from((await intake.chart('DocumentReference')).at(-1).content[0].attachment.data, 'base64').toString(),
    };
    return intake;
  }

  /** A short intake: one message that says it all, then "Finish now". */
  async function tell(text, patientId) {
    const intake = await start(patientId);
    await intake.say(text);
    await intake.say('Finish now');
    return intake;
  }

  return { clinician, ehr, search, register, start, tell };
}

export const factNamed = (review, label) =>
  review.facts.flatMap((fact) => [fact, ...fact.parts]).find((fact) => label.test(fact.label));
export const sectionText = (review, id) =>
  review.note
    .find((section) => section.id === id)
    ?.sentences.map(({ text }) => text)
    .join(' ');
