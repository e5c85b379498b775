import { SNOMED, startTerminologyServer } from '../terminology/server.js';

const RADLEX = 'http://radlex.org';
const PNEUMOTHORAX = 'RID5352';

let server;
beforeAll(async () => void (server = await startTerminologyServer()));
afterAll(() => server.stop());

test.each([RADLEX, 'http://www.radlex.org'])('a shipped term of %s is looked up and translated', async (system) => {
  expect(await server.ask('CodeSystem/$lookup', { system, code: PNEUMOTHORAX })).toMatchObject({
    display: 'pneumothorax',
  });
  const { match } = await server.ask('ConceptMap/radlex-to-snomed/$translate', { system, code: PNEUMOTHORAX });
  expect(match).toMatchObject([{ equivalence: 'equivalent', concept: { system: SNOMED, code: '36118008' } }]);
});

test("the map carries both owners' notices", () => {
  const { copyright } = server.service.resources.find(({ id }) => id === 'radlex-to-snomed');
  expect(copyright).toMatch(/RadLex License Version 2\.0[^]*SNOMED International/);
});
