// Shorthand for the forms and responses of these tests.
export const sdc = (name) => `http://hl7.org/fhir/uv/sdc/StructureDefinition/sdc-questionnaire-${name}`;
export const core = (name) => `http://hl7.org/fhir/StructureDefinition/${name}`;
export const UCUM = 'http://unitsofmeasure.org';

export const code = (name) => ({ system: 'https://clinic.example/codes', code: name });
export const fhirPath = (expression, name) => ({ language: 'text/fhirpath', expression, name });
export const query = (expression, name) => ({ language: 'application/x-fhir-query', expression, name });
export const expression = (name, value) => ({
  url: sdc(name),
  valueExpression: typeof value === 'string' ? fhirPath(value) : value,
});
export const variable = (valueExpression) => ({ url: core('variable'), valueExpression });
export const unit = (name) => ({ url: core('questionnaire-unit'), valueCoding: { system: UCUM, code: name } });
export const launchContext = (name, type) => ({
  url: sdc('launchContext'),
  extension: [
    { url: 'name', valueCoding: { system: 'http://hl7.org/fhir/uv/sdc/CodeSystem/launchContext', code: name } },
    { url: 'type', valueCode: type },
  ],
});
export const OBSERVE = { url: sdc('observationExtract'), valueBoolean: true };
export const answerTo = (linkId) => `%resource.repeat(item).where(linkId = '${linkId}').answer.value`;

export const item = (linkId, type, rest = {}) => ({ linkId, text: `About ${linkId}?`, type, ...rest });
export const coded = (linkId, type, rest = {}) => item(linkId, type, { code: [code(linkId)], ...rest });
export const group = (linkId, items, rest = {}) => item(linkId, 'group', { item: items, ...rest });
export const when = (question, answerBoolean) => ({ enableWhen: [{ question, operator: '=', answerBoolean }] });
export const include = (linkId, valueCanonical, extension = [], rest = {}) =>
  item(linkId, 'display', { extension: [{ url: sdc('subQuestionnaire'), valueCanonical }, ...extension], ...rest });

let forms = 0;
export const form = (items, rest = {}) => ({
  resourceType: 'Questionnaire',
  url: `https://clinic.example/forms/${++forms}`,
  status: 'active',
  item: items,
  ...rest,
});

export const answer = (linkId, ...values) => ({ linkId, answer: values });
export const within = (linkId, ...items) => ({ linkId, item: items });
export const parameters = (...parameter) => ({ resourceType: 'Parameters', parameter });
export const output = ({ body }, name) => body.parameter?.find((one) => one.name === name)?.resource;
export const warningsOf = (reply) =>
  (output(reply, 'issues')?.issue ?? []).map(({ diagnostics }) => diagnostics).join('\n');
export const refusalOf = ({ status, body }) =>
  `${status} ${body.issue?.map(({ diagnostics }) => diagnostics).join(' ')}`;

export const flat = ({ item: items = [], answer: answers = [] }) => [
  ...items.flatMap((one) => [one, ...flat(one)]),
  ...answers.flatMap(flat),
];

/** The values in a response, by linkId. */
export function valuesIn(response) {
  const values = {};
  for (const { linkId, answer: answers = [] } of flat(response)) {
    for (const one of answers)
      (values[linkId] ??= []).push(Object.entries(one).find(([key]) => key.startsWith('value'))[1]);
  }
  return values;
}

/** A clinician who calls the operations, and a system that stores what they need. */
export async function clinicOf(site) {
  const staff = await site.as('user/*.cruds', 'Practitioner/doctor');
  const system = await site.as('system/*.cruds');
  const store = async (resource) => {
    const reply = await system.post(`/fhir/${resource.resourceType}`).send(resource);
    if (reply.status !== 201) throw new Error(refusalOf(reply));
    return reply.body;
  };
  const patient = async (rest) => ({ reference: `Patient/${(await store({ resourceType: 'Patient', ...rest })).id}` });
  return { staff, store, patient };
}
