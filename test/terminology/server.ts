import { loadForms } from '../../src/clinical/forms/index.js';
import { loadTerminology } from '../../src/clinical/terminology/index.js';
import { createTerminologyService } from '../../src/platform/terminology/index.js';
import { EVERYTHING, startFhirServer } from '../fhir/server.js';

export const SNOMED = 'http://snomed.info/sct';
export const own = (type, name) => `https://fhir.anteroom.invalid/${type}/${name}`;

const valueOf = ({ name: _name, part, ...value }) => (part ? named(part) : Object.values(value)[0]);

/** Parameters as an object. Those that may repeat are lists. */
function named(parameters) {
  const found = {};
  for (const parameter of parameters) {
    const { name } = parameter;
    const repeats = ['match', 'property', 'designation', 'product'].includes(name);
    found[name] = repeats ? [...(found[name] ?? []), valueOf(parameter)] : valueOf(parameter);
  }
  return found;
}

/** The FHIR routes with the terminology service, on a new database. */
export async function startTerminologyServer() {
  const terminology = loadTerminology();
  const clock = () => new Date();
  const service = createTerminologyService({
    terminology,
    forms: loadForms(),
    baseUrl: 'https://clinic.example',
    clock,
  });
  const server = await startFhirServer({ operations: service.operations });

  /** A GET for an object of parameters, and a POST for a list of them. */
  const send = (path, input = {}) =>
    Array.isArray(input)
      ? server.api.post(`/${path}`).send({ resourceType: 'Parameters', parameter: input })
      : server.api.get(`/${path}`).query(input);
  async function succeed(path, input) {
    const reply = await send(path, input);
    if (reply.status !== 200) throw new Error(`${reply.status} ${reply.text} ${server.log.at(-1) ?? ''}`);
    return reply.body;
  }
  const expand = async (input, path = 'ValueSet') => (await succeed(`${path}/$expand`, input)).expansion;
  return {
    ...server,
    terminology,
    service,
    repository: server.fhir.repositoryFor(EVERYTHING),
    send,
    expand,
    ask: async (path, input) => named((await succeed(path, input)).parameter),
    codes: async (input, path) => ((await expand(input, path)).contains ?? []).map(({ code }) => code),
  };
}

/** The parameters that send a value set with this compose. */
export const composed = (compose, ...more) => [
  { name: 'valueSet', resource: { resourceType: 'ValueSet', status: 'active', compose } },
  ...more,
];
