import { openClinic, parameters } from '../../support/clinic.js';

export const outputs = ({ body }, name) => body.parameter.filter((one) => one.name === name);

/** A clinic whose clinician posts reports, over HTTP. */
export async function openReadingRoom(site) {
  const clinic = await openClinic(site);
  const { clinician } = clinic;
  const structure = (values, as = clinician) => as.post('/fhir/DiagnosticReport/$structure').send(parameters(values));

  async function post(text, { patientId, as, ...more } = {}) {
    patientId ??= await clinic.register();
    const patient = { valueReference: { reference: `Patient/${patientId}` } };
    const reply = await structure({ text, patient, ...more }, as);
    if (reply.status !== 200) throw new Error(reply.text);
    const taskId = outputs(reply, 'task')[0].valueReference.reference.split('/')[1];
    const report = {
      reply,
      patientId,
      taskId,
      duplicate: outputs(reply, 'duplicate')[0].valueBoolean,
      view: async () => (await clinician.get(`/api/reports/${taskId}`).expect(200)).body,
      tryEdit: async (edit, draftVersion) => {
        draftVersion ??= (await report.view()).draftVersion;
        return clinician.post(`/api/reports/${taskId}/edits`).send({ draftVersion, edit });
      },
      async edit(edit) {
        const { status, body, text: said } = await report.tryEdit(edit);
        if (status !== 200) throw new Error(said);
        return body;
      },
      operate: (code, values, by = clinician) => by.post(`/fhir/Task/${taskId}/$${code}`).send(parameters(values)),
      chart: (type) => clinic.search(`${type}?patient=${patientId}`),
      row: async () => (await clinician.get('/api/worklist')).body.items.find((item) => item.taskId === taskId),
    };
    return report;
  }
  return { ...clinic, structure, post };
}
