import { CLINICAL_STAFF_ONLY } from '../../../src/platform/fhir/index.js';
import { coded, observation, patient } from '../../fhir/server.js';
import { openClinic } from '../../support/clinic.js';

/** A word that the patient says, and that until a signature is nowhere but in what clinical staff alone may see. */
export const SAID = 'fortnight';
export const COMPLAINT = `I have had a sore knee for a ${SAID}`;

/**
 * Two charts. `items` names one resource on each side of every boundary: Ana's and Bo's, a survey and a laboratory
 * result, a letter and a message of the transcript.
 */
export async function buildWorld(site) {
  const { system } = site.services;
  const began = site.services.clock().toISOString();
  const items = {};
  const keep = (name, owner, resource) =>
    (items[name] = {
      name,
      owner,
      resource,
      type: resource.resourceType,
      id: resource.id,
      reference: `${resource.resourceType}/${resource.id}`,
    });
  const add = async (name, owner, resource) => keep(name, owner, await system.update(resource));
  // Each points at Ana, so that an include or a _has from her record could lead to Bo's.
  const result = (id, owner, category, more) =>
    observation(id, owner, { category: [coded(category)], focus: [{ reference: 'Patient/ana' }], ...more });

  for (const id of ['ana', 'bo'])
    await add(id, id, patient(id, { name: [{ family: `Family-of-${id}` }], birthDate: '1980-04-09' }));
  await add('survey', 'ana', result('survey', 'ana', 'survey'));
  await add('lab', 'ana', result('lab', 'ana', 'laboratory'));
  await add('boSurvey', 'bo', result('bo-survey', 'bo', 'survey'));
  await add('letter', 'ana', {
    resourceType: 'Communication',
    id: 'letter',
    status: 'completed',
    subject: { reference: 'Patient/ana' },
  });

  const clinic = await openClinic(site);
  const intakes = { ana: await clinic.tell(COMPLAINT, 'ana'), bo: await clinic.tell(COMPLAINT, 'bo') };
  keep('task', 'ana', await intakes.ana.task());
  keep('boTask', 'bo', await intakes.bo.task());
  const marked = `${CLINICAL_STAFF_ONLY.system}|${CLINICAL_STAFF_ONLY.code}`;
  async function partOf(intake, type) {
    const all = await system.searchAll(type, { _security: marked });
    const own = all.filter((one) => JSON.stringify(one).includes(intake.taskId));
    return own.find((one) => JSON.stringify(one).includes(SAID)) ?? own[0];
  }
  keep('transcript', 'ana', await partOf(intakes.ana, 'Communication'));
  keep('boTranscript', 'bo', await partOf(intakes.bo, 'Communication'));
  keep('response', 'ana', await partOf(intakes.ana, 'QuestionnaireResponse'));
  keep('headline', 'ana', await partOf(intakes.ana, 'Basic'));
  // A Bundle is in no patient's compartment.
  keep('draft', undefined, await partOf(intakes.ana, 'Bundle'));

  // A survey of Ana's that points at everything, for includes and chains to start from.
  await system.update(
    result('hub', 'ana', 'survey', { focus: Object.values(items).map(({ reference }) => ({ reference })) }),
  );
  const member = ['ana', 'bo'].map((id) => ({ entity: { reference: `Patient/${id}` } }));
  await system.update({ resourceType: 'Group', id: 'ward', type: 'person', actual: true, member });
  return { began, clinic, intakes, items: Object.values(items) };
}
