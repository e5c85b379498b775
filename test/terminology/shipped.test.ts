import { validateResource } from '../../src/platform/fhir/index.js';
import { shippedCodes } from '../../src/platform/terminology/index.js';
import { accessTo, refusal, saying } from '../fhir/server.js';
import { own, SNOMED, startTerminologyServer } from './server.js';

const RXNORM = 'http://www.nlm.nih.gov/research/umls/rxnorm';
const ICD = 'http://hl7.org/fhir/sid/icd-10-cm';
const [COUGH, DRY_COUGH, HEADACHE, NAUSEA, OUTSIDE] = [
  '49727002',
  '11833005',
  '25064002',
  '422587007',
  '999000011000000103',
];

let server;
beforeAll(async () => {
  server = await startTerminologyServer();
  await server.api.save(...server.service.resources);
});
afterAll(() => server.stop());

const pick = async (name, filter, more) =>
  (await server.expand({ url: own('ValueSet', name), filter, ...more })).contains ?? [];

describe('the code picker', () => {
  test.each([
    ['symptom', 'cough', 'Cough'],
    ['symptom', 'COU', 'Cough'],
    ['symptom', 'throwing up', 'Vomiting'],
    ['symptom', 'pain chest', 'Chest pain'],
    ['symptom', HEADACHE, 'Headache'],
    ['allergy', 'peanut', 'Peanut'],
    ['allergy', 'amoxicillin', 'amoxicillin'],
    ['medication', 'paracetamol', 'acetaminophen'],
    ['complaint', 'asthma', 'Asthma'],
    ['topic', 'eyes', 'Eyes'],
  ])('%s offers, for "%s", %s first', async (name, filter, display) => {
    expect((await pick(name, filter, { count: 3 }))[0].display.toLowerCase()).toBe(display.toLowerCase());
  });

  test('each value set holds every concept of its kinds, once, and no other', async () => {
    const kinds = {
      symptom: ['symptom'],
      condition: ['condition'],
      complaint: ['symptom', 'condition'],
      medication: ['medication'],
      allergy: ['allergen', 'medication'],
      procedure: ['procedure'],
      'body-site': ['body-site'],
    };
    const sorted = (codings) => codings.map(({ system, code, display }) => `${system}|${code}|${display}`).sort();
    for (const [name, held] of Object.entries(kinds)) {
      const concepts = server.terminology.concepts.filter(({ kind }) => held.includes(kind));
      expect(sorted(await pick(name))).toEqual(sorted(concepts.map(({ coding }) => coding)));
    }
  });

  test('pages of a filtered expansion join up to the whole', async () => {
    const whole = await pick('symptom', 'pain');
    const pages = [];
    for (let offset = 0; offset < whole.length; offset += 40)
      pages.push(...(await pick('symptom', 'pain', { offset, count: 40 })));
    expect(whole.length).toBeGreaterThan(40);
    expect(pages).toEqual(whole);
  });

  test.each(['%', '.*', "'; --", '\\'])('the filter %s is text, and matches nothing', async (filter) => {
    expect(await pick('symptom', filter)).toEqual([]);
  });

  test('lookUp gives the official name of a member, and nothing for a code of another kind', async () => {
    const lookUp = (name) =>
      server.service.lookUp(server.repository, own('ValueSet', name), { system: SNOMED, code: COUGH });
    expect(await lookUp('symptom')).toEqual({ system: SNOMED, code: COUGH, display: 'Cough' });
    expect(await lookUp('medication')).toBeUndefined();
  });

  test('an upload under one of our URLs does not change it', async () => {
    const include = [{ system: 'urn:other', concept: [{ code: 'x', display: 'Cough' }] }];
    await server.api.create({
      resourceType: 'ValueSet',
      url: own('ValueSet', 'symptom'),
      version: 'zzz',
      status: 'active',
      compose: { include },
    });
    expect((await pick('symptom', 'cough'))[0].code).toBe(COUGH);
  });
});

describe('our fragments', () => {
  test('a code outside is unknown here, and is not called invalid', async () => {
    for (const [path, input] of [
      ['CodeSystem/$validate-code', { url: SNOMED }],
      ['CodeSystem/$validate-code', { url: RXNORM }],
      ['ValueSet/$validate-code', { url: own('ValueSet', 'symptom'), system: SNOMED }],
    ]) {
      const { result, message, issues } = await server.ask(path, { ...input, code: OUTSIDE });
      expect([result, message]).toEqual([false, saying('unknown here')]);
      expect(issues.issue).toMatchObject([{ severity: 'warning', code: 'not-found' }]);
    }
    expect(refusal(await server.send('CodeSystem/$lookup', { system: SNOMED, code: OUTSIDE }))).toEqual([
      404,
      saying('unknown here'),
    ]);
  });

  test("our grouping and lay phrases are never served as SNOMED CT's", async () => {
    const dryCough = server.terminology.find({ system: SNOMED, code: DRY_COUGH });
    expect(dryCough.broader).toContain(server.terminology.find({ system: SNOMED, code: COUGH }).id);
    expect(await server.ask('CodeSystem/$lookup', { system: SNOMED, code: DRY_COUGH })).toEqual({
      name: 'SNOMED_CT',
      display: 'Dry cough',
      property: [{ code: 'inactive', value: false }],
    });
    const refused = [422, saying('only a fragment')];
    expect(
      refusal(await server.send('CodeSystem/$subsumes', { system: SNOMED, codeA: COUGH, codeB: DRY_COUGH })),
    ).toEqual(refused);
    for (const rule of [`isa/${COUGH}`, `ecl/<<${COUGH}`, 'refset', `refset/${COUGH}`]) {
      expect(refusal(await server.send('ValueSet/$expand', { url: `${SNOMED}?fhir_vs=${rule}` }))).toEqual(refused);
    }
  });

  test('an expansion over a fragment says that it is not closed', async () => {
    const { extension, contains } = await server.expand({ url: `${SNOMED}?fhir_vs`, filter: 'present', count: 1 });
    expect(extension).toEqual([{ url: saying('valueset-unclosed'), valueBoolean: true }]);
    expect(contains).toEqual([{ system: SNOMED, code: '52101004', display: 'Present' }]);
  });

  test('a fragment does not answer for a named release', async () => {
    const version = `${SNOMED}/900000000000207008/version/20240101`;
    expect(refusal(await server.send('CodeSystem/$lookup', { system: SNOMED, version, code: COUGH }))).toEqual([
      404,
      saying(version),
    ]);
  });
});

describe('our maps', () => {
  const translate = async (map, input) => {
    const { match = [] } = await server.ask(`ConceptMap/${map}/$translate`, input);
    return match.map(({ concept, equivalence }) => [concept.code, equivalence]);
  };

  test('a lay phrase translates to SNOMED CT however it is typed, and back', async () => {
    const system = own('CodeSystem', 'lay-phrase');
    expect((await translate('lay-phrase-to-snomed', { system, code: 'Throwing  Up' }))[0][0]).toBe('422400008');
    const phrases = await translate('lay-phrase-to-snomed', { system: SNOMED, code: HEADACHE, reverse: true });
    expect(phrases).toContainEqual(['headache', 'equivalent']);
    expect(phrases.length).toBeGreaterThan(5);
  });

  test('an item translates to its code, and back', async () => {
    expect(await translate('item-to-code', { code: 'complaint' })).toEqual([['10154-3', 'equivalent']]);
    const items = await translate('item-to-code', { system: SNOMED, code: COUGH, reverse: true });
    expect(items.map(([linkId]) => linkId)).toContainEqual(expect.stringMatching(/^ros\./));
  });

  test('a symptom translates to ICD-10-CM, and a heading is said to be one', async () => {
    expect(await translate('symptom-to-icd-10-cm', { system: SNOMED, code: COUGH })).toEqual([['R05.9', 'equivalent']]);
    expect(
      await server.ask('ConceptMap/$translate', { system: SNOMED, code: NAUSEA, targetsystem: ICD }),
    ).toMatchObject({
      result: true,
      message: saying('not a billable code'),
      match: [{ equivalence: 'wider', concept: { system: ICD, code: 'R11' } }],
    });
    expect(await translate('symptom-to-icd-10-cm', { system: ICD, code: 'R11', reverse: true })).toEqual([
      [NAUSEA, 'narrower'],
    ]);
  });
});

test('every shipped resource, and the capabilities, are valid R4', async () => {
  const capabilities = await server.service.capabilities(server.repository);
  expect(capabilities.codeSystem.find(({ uri }) => uri === SNOMED).subsumption).toBe(false);
  expect([...server.service.resources, capabilities].flatMap((resource) => validateResource(resource))).toEqual([]);
});

test("the list of shipped codes covers the forms, the note's sections, the chart and the maps", () => {
  const codes = shippedCodes(server.terminology).map(({ code }) => code);
  expect(codes).toEqual(
    expect.arrayContaining([COUGH, '77176002', '72166-2', '10164-2', '34117-2', '52101004', 'R05.9']),
  );
});

test('an operation needs a scope that reads its own type, and no other', async () => {
  const path = `/ValueSet/$expand?url=${own('ValueSet', 'topic')}`;
  expect((await server.anonymous.get(path)).status).toBe(401);
  expect(refusal(await server.as(accessTo({ Patient: [{}] })).get(path))).toEqual([403, saying('ValueSet.rs')]);
  expect((await server.as(accessTo({ ValueSet: [{ criteria: 'status=draft' }] })).get(path)).status).toBe(403);
  expect((await server.as(accessTo({ ValueSet: [{}] }, { permissions: 'r' })).get(path)).status).toBe(200);
});

describe('RadLex', () => {
  test.each(['http://radlex.org', 'http://www.radlex.org'])(
    'a term of %s is looked up and translated',
    async (system) => {
      const term = { system, code: 'RID5352' };
      expect(await server.ask('CodeSystem/$lookup', term)).toMatchObject({ display: 'pneumothorax' });
      const { match } = await server.ask('ConceptMap/radlex-to-snomed/$translate', term);
      expect(match).toMatchObject([{ equivalence: 'equivalent', concept: { system: SNOMED, code: '36118008' } }]);
    },
  );

  test("the map carries both owners' notices", () => {
    const { copyright } = server.service.resources.find(({ id }) => id === 'radlex-to-snomed');
    expect(copyright).toMatch(/RadLex License Version 2\.0[^]*SNOMED International/);
  });
});
