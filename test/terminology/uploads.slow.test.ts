import fc from 'fast-check';
import { validateResource } from '../../src/platform/fhir/index.js';
import { refusal, saying } from '../fhir/server.js';
import { composed, startTerminologyServer } from './server.js';

const [PETS, SOUNDS, MAP] = ['pets', 'sounds', 'pet-sounds'].map((name) => `https://clinic.example/${name}`);
const [ALL_PETS, LOOP] = ['all-pets', 'loop'].map((name) => `https://clinic.example/vs/${name}`);

const legs = (valueInteger) => ({ code: 'legs', valueInteger });
const pets = (version, more) => ({
  resourceType: 'CodeSystem',
  id: `pets-${version}`,
  url: PETS,
  version,
  name: 'Pets',
  status: 'active',
  content: 'complete',
  caseSensitive: false,
  valueSet: `${PETS}/everything`,
  concept: [
    {
      code: 'mammal',
      display: 'Mammal',
      property: [{ code: 'notSelectable', valueBoolean: true }],
      concept: [
        {
          code: 'dog',
          display: 'Dog',
          definition: 'It barks',
          designation: [{ language: 'de', value: 'Hund' }],
          property: [legs(4)],
        },
        { code: 'cat', display: 'Cat', property: [legs(4)] },
      ],
    },
    { code: 'pug', display: 'Pug dog', property: [{ code: 'parent', valueCode: 'dog' }] },
    { code: 'dodo', display: 'Dodo', property: [{ code: 'status', valueCode: 'retired' }, legs(2)] },
    ...more,
  ],
});
const valueSet = (id, url, compose, more) => ({
  resourceType: 'ValueSet',
  id,
  url,
  status: 'active',
  compose,
  ...more,
});
const listing = (...codes) => ({ system: PETS, concept: codes.map((code) => ({ code })) });
const filtered = (property, op, value) => ({ system: PETS, filter: [{ property, op, value }] });

let server;
beforeAll(async () => {
  server = await startTerminologyServer();
  await server.api.save(
    pets('10', [{ code: 'hen', display: 'Hen', property: [legs(2)] }]),
    pets('9', [{ code: 'newt', display: 'Newt' }]),
    valueSet('all-pets', ALL_PETS, { include: [{ system: PETS }] }, { version: '2' }),
    valueSet('old-pets', ALL_PETS, { include: [listing('dog', 'cat', 'dodo')] }, { version: '1' }),
    valueSet('loop', LOOP, { include: [{ valueSet: [LOOP] }] }),
    {
      resourceType: 'ConceptMap',
      id: 'pet-sounds',
      url: MAP,
      version: '1',
      status: 'active',
      sourceCanonical: ALL_PETS,
      group: [
        {
          source: PETS,
          target: SOUNDS,
          element: [
            { code: 'dog', target: [{ code: 'bark', equivalence: 'equivalent' }] },
            { code: 'pug', target: [{ code: 'bark', equivalence: 'wider' }] },
            { code: 'dodo', target: [{ equivalence: 'unmatched' }] },
            {
              code: 'cat',
              target: [
                { code: 'purr', equivalence: 'equivalent', dependsOn: [{ property: 'urn:mood', value: 'glad' }] },
              ],
            },
          ],
          unmapped: { mode: 'fixed', code: 'noise' },
        },
      ],
    },
  );
});
afterAll(() => server.stop());

const refused = async (path, input) => refusal(await server.send(path, input));

describe('$expand', () => {
  test('activeOnly leaves out a retired concept, from the total too', async () => {
    const url = `${ALL_PETS}|1`;
    expect((await server.expand({ url })).contains.at(-1)).toEqual({
      system: PETS,
      code: 'dodo',
      display: 'Dodo',
      inactive: true,
    });
    expect(await server.expand({ url, activeOnly: true })).toMatchObject({
      total: 2,
      contains: [{ code: 'dog' }, { code: 'cat' }],
    });
  });

  test('the highest version is the default, and a missing one is never replaced', async () => {
    expect(await server.codes({ url: ALL_PETS })).toEqual(['mammal', 'dog', 'cat', 'pug', 'dodo', 'hen']);
    for (const [path, input] of [
      ['ValueSet/$expand', { url: `${ALL_PETS}|99` }],
      ['ValueSet/$expand', { url: ALL_PETS, valueSetVersion: '99' }],
      ['ValueSet/all-pets/$expand', { valueSetVersion: '99' }],
      ['ValueSet/$expand', { url: ALL_PETS, 'system-version': `${PETS}|99` }],
      ['ValueSet/$expand', composed({ include: [{ valueSet: [`${ALL_PETS}|99`] }] })],
      ['ValueSet/$expand', composed({ include: [{ ...listing('dog'), version: '99' }] })],
      ['ValueSet/$expand', { url: 'http://hl7.org/fhir/ValueSet/administrative-gender|99' }],
    ]) {
      expect(await refused(path, input)).toEqual([404, saying('99')]);
    }
  });

  test("a request can choose, force and check a code system's version", async () => {
    const pinned = (name) =>
      composed({ include: [{ system: PETS, version: '10' }] }, { name, valueCanonical: `${PETS}|9` });
    expect(await server.codes({ url: ALL_PETS, 'system-version': `${PETS}|9` })).toContain('newt');
    expect(await server.codes(pinned('system-version'))).toContain('hen');
    expect(await server.codes(pinned('force-system-version'))).toContain('newt');
    expect(await refused('ValueSet/$expand', pinned('check-system-version'))).toEqual([
      422,
      saying('check-system-version'),
    ]);
  });

  test.each([
    ['concept', 'is-a', 'dog', ['dog', 'pug']],
    ['concept', 'descendent-of', 'mammal', ['dog', 'cat', 'pug']],
    ['concept', 'is-not-a', 'mammal', ['dodo', 'hen']],
    ['concept', 'generalizes', 'pug', ['mammal', 'dog', 'pug']],
    ['concept', 'in', 'cat, hen', ['cat', 'hen']],
    ['code', 'regex', 'do.', ['dog']],
    ['parent', '=', 'mammal', ['dog', 'cat']],
    ['child', 'exists', 'false', ['cat', 'pug', 'dodo', 'hen']],
    ['legs', '=', '2', ['dodo', 'hen']],
    ['legs', 'not-in', '2,4', ['mammal', 'pug']],
    ['inactive', '=', 'true', ['dodo']],
  ])('the filter %s %s %s chooses its concepts', async (property, op, value, codes) => {
    expect(await server.codes(composed({ include: [filtered(property, op, value)] }))).toEqual(codes);
  });

  test('includes, excludes and nested value sets combine as sets do, in $validate-code too', async () => {
    const all = ['mammal', 'dog', 'cat', 'pug', 'dodo', 'hen'];
    const ofSystem = fc.oneof(
      fc.subarray(all, { minLength: 1 }).map((codes) => ({ rule: listing(...codes), codes })),
      fc.constantFrom(
        { rule: filtered('concept', 'is-a', 'dog'), codes: ['dog', 'pug'] },
        { rule: filtered('legs', 'exists', 'true'), codes: ['dog', 'cat', 'dodo', 'hen'] },
      ),
    );
    const nested = fc.constantFrom(
      { url: ALL_PETS, held: all },
      { url: `${ALL_PETS}|1`, held: ['dog', 'cat', 'dodo'] },
    );
    const narrowed = fc
      .tuple(ofSystem, nested)
      .map(([{ rule, codes }, { url, held }]) => ({
        rule: { ...rule, valueSet: [url] },
        codes: codes.filter((code) => held.includes(code)),
      }));
    const rules = (minLength) => fc.array(fc.oneof(ofSystem, narrowed), { minLength, maxLength: 3 });
    const property = fc.asyncProperty(
      rules(1),
      rules(0),
      fc.constantFrom(...all.slice(1)),
      async (include, exclude, code) => {
        const has = (parts, one) => parts.some(({ codes }) => codes.includes(one));
        const expected = all.filter((one) => has(include, one) && !has(exclude, one));
        const compose = { include: include.map(({ rule }) => rule), exclude: exclude.map(({ rule }) => rule) };
        expect((await server.codes(composed(compose))).sort()).toEqual(expected.toSorted());
        const { result } = await server.ask(
          'ValueSet/$validate-code',
          composed(compose, { name: 'coding', valueCoding: { system: PETS, code } }),
        );
        expect(result).toBe(expected.includes(code));
      },
    );
    await fc.assert(property, { seed: 25, numRuns: 30 });
  });

  test('an exclusion holds across versions of a code system', async () => {
    const compose = { include: [{ system: PETS, version: '9' }], exclude: [filtered('concept', 'is-a', 'mammal')] };
    expect(await server.codes(composed(compose))).toEqual(['dodo', 'newt']);
  });

  test('a list from a code system that is not held keeps its displays, and a wrong code of a held one is left out', async () => {
    const include = [{ system: 'urn:elsewhere', concept: [{ code: 'a', display: 'Ay' }] }, listing('unicorn', 'DOG')];
    expect((await server.expand(composed({ include }))).contains).toEqual([
      { system: 'urn:elsewhere', code: 'a', display: 'Ay' },
      { system: PETS, code: 'dog', display: 'Dog' },
    ]);
  });

  test('it filters and displays in another language, and is valid R4', async () => {
    const { body } = await server.send('ValueSet/all-pets/$expand', {
      filter: 'hun',
      displayLanguage: 'de-CH',
      includeDesignations: true,
    });
    expect(body.expansion.contains).toEqual([
      { system: PETS, code: 'dog', display: 'Hund', designation: [{ language: 'de', value: 'Hund' }] },
    ]);
    expect(body.expansion.parameter).toContainEqual({ name: 'version', valueUri: `${PETS}|10` });
    expect(validateResource(body)).toEqual([]);
  });

  test('count=0 and a page past the end give only the total', async () => {
    for (const page of [{ count: 0 }, { offset: 50 }]) {
      const { total, contains } = await server.expand({ url: ALL_PETS, ...page });
      expect([total, contains]).toEqual([6, undefined]);
    }
  });

  test('a value set may be the bare body, contain others, or be all of a code system', async () => {
    const contained = [valueSet('inner', undefined, { include: [listing('cat')] })];
    const { body } = await server.api
      .post('/ValueSet/$expand')
      .send(valueSet('outer', undefined, { include: [{ valueSet: ['#inner'] }] }, { contained }));
    expect(body.expansion.contains).toMatchObject([{ code: 'cat' }]);
    expect(await server.codes({ url: `${PETS}/everything`, excludeNotForUI: true, activeOnly: true })).toEqual([
      'dog',
      'cat',
      'pug',
      'hen',
    ]);
  });

  test('an edit to a code system shows at once, and a large one needs paging', async () => {
    const system = (count) => ({
      ...pets('1', []),
      id: 'many',
      url: 'urn:many',
      valueSet: undefined,
      concept: Array.from({ length: count }, (_, at) => ({ code: `c${at}` })),
    });
    const input = (...more) => composed({ include: [{ system: 'urn:many' }] }, ...more);
    await server.api.save(system(2));
    expect((await server.expand(input())).total).toBe(2);
    await server.api.save(system(10_001));
    expect(await refused('ValueSet/$expand', input())).toEqual([400, saying('has 10001 codes')]);
    expect(await server.codes(input({ name: 'offset', valueInteger: 10_000 }))).toEqual(['c10000']);
  });

  test.each([
    [{}, 400, 'url'],
    [{ url: 'urn:nothing' }, 404, 'urn:nothing'],
    [{ url: 'urn:\0' }, 400, ''],
    [{ url: LOOP }, 422, 'includes itself'],
    [{ url: ALL_PETS, count: -1 }, 400, 'count'],
    [{ url: ALL_PETS, activeOnly: 'yes' }, 400, 'activeOnly'],
    [{ url: ALL_PETS, date: '2020' }, 400, 'date is not supported'],
    [{ url: ALL_PETS, filter: 'x'.repeat(201) }, 400, '200 characters'],
    [composed({ include: [{ system: 'urn:elsewhere' }] }), 404, 'urn:elsewhere'],
    [composed({ include: [filtered('wings', '=', '2')] }), 422, 'no property wings'],
    [composed({ include: [filtered('code', 'regex', '(')] }), 422, 'regex'],
    [composed({ include: [filtered('concept', 'is-a', 'unicorn')] }), 422, 'unicorn'],
    [composed({ include: Array(1001).fill(filtered('legs', '=', '2')) }), 400, 'at most 1000'],
  ])('bad request %# is refused with its cause', async (input, status, cause) => {
    expect(await refused('ValueSet/$expand', input)).toEqual([status, saying(cause)]);
  });
});

describe('CodeSystem operations', () => {
  test('$lookup answers alike by GET and POST, on the type and on an instance', async () => {
    const byGet = await server.ask('CodeSystem/$lookup', { system: PETS, code: 'dog' });
    expect(byGet).toMatchObject({
      name: 'Pets',
      version: '10',
      display: 'Dog',
      designation: [{ language: 'de', value: 'Hund' }],
    });
    expect(byGet.property.map(({ code, value }) => `${code} ${value}`)).toEqual([
      'legs 4',
      'inactive false',
      'definition It barks',
      'parent mammal',
      'child pug',
    ]);
    expect(
      await server.ask('CodeSystem/$lookup', [{ name: 'coding', valueCoding: { system: PETS, code: 'dog' } }]),
    ).toEqual(byGet);
    expect(await server.ask('CodeSystem/pets-10/$lookup', { code: 'dog' })).toEqual(byGet);
  });

  test('a code is looked up only in the version and the code system that were asked for', async () => {
    expect((await server.ask('CodeSystem/$lookup', { system: PETS, version: '9', code: 'newt' })).display).toBe('Newt');
    expect(await refused('CodeSystem/$lookup', { system: PETS, code: 'newt' })).toEqual([
      404,
      saying(`not in ${PETS}|10`),
    ]);
    expect(await refused('CodeSystem/pets-9/$lookup', { version: '10', code: 'dog' })).toEqual([
      404,
      saying('version 10'),
    ]);
    expect(await refused('CodeSystem/pets-9/$lookup', { system: SOUNDS, code: 'dog' })).toEqual([400, saying(SOUNDS)]);
  });

  test('$subsumes follows nesting and parent properties, and only where they mean is-a', async () => {
    expect(await server.ask('CodeSystem/pets-10/$subsumes', { codeA: 'mammal', codeB: 'pug' })).toEqual({
      outcome: 'subsumes',
    });
    const codings = ['cat', 'pug'].map((code, at) => ({
      name: `coding${'AB'[at]}`,
      valueCoding: { system: PETS, code },
    }));
    expect(await server.ask('CodeSystem/$subsumes', codings)).toEqual({ outcome: 'not-subsumed' });
    expect(await refused('CodeSystem/$subsumes', { system: PETS, codeA: 'dog', codeB: 'yeti' })).toEqual([
      404,
      saying('yeti'),
    ]);
    const parts = { name: 'tx-resource', resource: { ...pets('11', []), hierarchyMeaning: 'part-of' } };
    expect(await refused('CodeSystem/$subsumes', [...codings, parts])).toEqual([422, saying('part-of')]);
  });
});

describe.each([
  ['CodeSystem', { url: PETS }],
  ['CodeSystem/pets-10', {}],
  ['ValueSet', { url: ALL_PETS, system: PETS }],
  ['ValueSet/all-pets', {}],
])('%s/$validate-code', (path, target) => {
  test.each([
    [
      { code: 'dog', display: 'hund' },
      { result: true, display: 'Dog' },
    ],
    [
      { code: 'dog', display: 'Cat' },
      { result: false, display: 'Dog', message: saying('not a name') },
    ],
    [{ code: 'yeti' }, { result: false, message: saying('is not in') }],
    [{ code: 'mammal' }, { result: false, message: saying('abstract') }],
    [{ code: 'mammal', abstract: true }, { result: true }],
    [{ code: 'dodo' }, { result: true, inactive: true, message: saying('inactive') }],
    [{ code: 'dodo', activeOnly: true }, { result: false }],
  ])('judges %j', async (input, verdict) => {
    expect(await server.ask(`${path}/$validate-code`, { ...target, ...input })).toMatchObject(verdict);
  });

  test('accepts a CodeableConcept if any coding is valid, but not the same code from another system', async () => {
    const judge = async (...coding) => {
      const url = target.url ? [{ name: 'url', valueUri: target.url }] : [];
      return (
        await server.ask(`${path}/$validate-code`, [
          ...url,
          { name: 'codeableConcept', valueCodeableConcept: { coding } },
        ])
      ).result;
    };
    expect(await judge({ system: SOUNDS, code: 'dog' }, { system: PETS, code: 'cat' })).toBe(true);
    expect(await judge({ system: SOUNDS, code: 'dog' }, { code: 'dog' })).toBe(false);
  });
});

describe('$translate', () => {
  const outline = ({ result, match = [] }) => [
    result,
    ...match.map(({ equivalence, concept }) => [equivalence, concept?.code].join(' ').trim()),
  ];
  const translate = async (input, path = 'ConceptMap') => outline(await server.ask(`${path}/$translate`, input));

  test('it finds the map by instance, URL, value set or code system', async () => {
    const expected = [true, 'equivalent bark'];
    expect(await translate({ code: 'dog' }, 'ConceptMap/pet-sounds')).toEqual(expected);
    for (const how of [{ url: MAP }, { source: ALL_PETS }, { targetsystem: SOUNDS }, {}]) {
      expect(await translate({ system: PETS, code: 'dog', ...how })).toEqual(expected);
    }
    for (const how of [{ source: LOOP }, { targetsystem: 'urn:elsewhere' }]) {
      expect(await translate({ system: PETS, code: 'dog', ...how })).toEqual([false]);
    }
    expect(await refused('ConceptMap/$translate', { url: MAP, conceptMapVersion: '2', code: 'dog' })).toEqual([
      404,
      saying('|2'),
    ]);
  });

  test('in reverse, wider becomes narrower', async () => {
    expect(await translate({ system: SOUNDS, code: 'bark', reverse: true })).toEqual([
      true,
      'equivalent dog',
      'narrower pug',
    ]);
  });

  test('unmatched is no result, and only a code that the map lacks falls to its default', async () => {
    expect(await translate({ system: PETS, code: 'dodo' })).toEqual([false, 'unmatched']);
    expect(await translate({ system: PETS, code: 'hen' })).toEqual([true, 'relatedto noise']);
  });

  test('a mapping that depends on something applies only when that is given', async () => {
    const cat = { name: 'coding', valueCoding: { system: PETS, code: 'cat' } };
    const part = [
      { name: 'element', valueUri: 'urn:mood' },
      { name: 'concept', valueCodeableConcept: { coding: [{ code: 'glad' }] } },
    ];
    expect(await translate([cat])).toEqual([false]);
    expect(await translate([cat, { name: 'dependency', part }])).toEqual([true, 'equivalent purr']);
  });
});

test("R4's own terminology answers without being uploaded", async () => {
  const system = 'http://hl7.org/fhir/administrative-gender';
  expect(await server.codes({}, 'ValueSet/administrative-gender')).toEqual(['male', 'female', 'other', 'unknown']);
  expect(
    await server.codes({ url: 'http://terminology.hl7.org/ValueSet/v3-FamilyMember', filter: 'mother', count: 1 }),
  ).toEqual(['MTH']);
  expect((await server.ask('CodeSystem/$lookup', { system, code: 'other' })).display).toBe('Other');
  const roles = { system: 'http://terminology.hl7.org/CodeSystem/v3-RoleCode', codeA: 'FAMMEMB', codeB: 'MTH' };
  expect(await server.ask('CodeSystem/$subsumes', roles)).toEqual({ outcome: 'subsumes' });
});
