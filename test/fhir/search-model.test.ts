import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { AnteroomError } from '../../src/core/errors.js';
import { searchParametersOf } from '../../src/platform/fhir/definitions/search-parameters.js';
import { resourceTypes } from '../../src/platform/fhir/index.js';
import { accessTo, EVERYTHING, observation, startFhirServer } from './server.js';

// Search, checked against plain JavaScript over the same resources. The model shares no code with the product.

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 4 });
const patients = fc.constantFrom('p', 'q', 'r');
const codes = fc.constantFrom('a', 'b', 'a,b', 'a|b', 'b\\', '$');
const systems = fc.constantFrom('urn:s', 'urn:t,u');
const words = fc.constantFrom('Éva', 'eva', 'Evander', 'zoë', 'Zo', 'a%b');

/** Dates of each precision, with the seconds that they cover written out. */
const SPANS = {
  2020: ['2020-01-01T00:00:00', '2020-12-31T23:59:59'],
  '2020-02': ['2020-02-01T00:00:00', '2020-02-29T23:59:59'],
  '2020-02-29': ['2020-02-29T00:00:00', '2020-02-29T23:59:59'],
  '2020-03-01T00:30:00+01:00': ['2020-02-29T23:30:00', '2020-02-29T23:30:00'],
  '2020-02-29T19:00:00-05:00': ['2020-03-01T00:00:00', '2020-03-01T00:00:00'],
  '2020-03-01': ['2020-03-01T00:00:00', '2020-03-01T23:59:59'],
  '2021-01-01T00:00:00Z': ['2021-01-01T00:00:00', '2021-01-01T00:00:00'],
};
const dates = fc.constantFrom(...Object.keys(SPANS));
const periods = fc
  .record({ start: maybe(dates), end: maybe(dates) })
  .filter(({ start, end }) => (start && end ? SPANS[start][0] <= SPANS[end][1] : Boolean(start ?? end)));

const contents = fc
  .tuple(
    fc.record({
      subject: patients.map((id) => ({ reference: `Patient/${id}` })),
      code: fc.record({
        coding: fc.array(fc.record({ system: maybe(systems), code: codes }), { minLength: 1, maxLength: 2 }),
      }),
    }),
    fc.oneof(fc.record({ effectiveDateTime: maybe(dates) }), fc.record({ effectivePeriod: periods })),
    fc.oneof(
      fc.record({ valueString: words }),
      fc.record({ valueQuantity: fc.record({ value: fc.integer({ min: -10, max: 10 }).map((n) => n / 4) }) }),
    ),
  )
  .map((parts) => Object.assign({}, ...parts));
const stored = fc
  .sample(contents, { seed: 11, numRuns: 50 })
  .map((content, at) => observation(`o${at}`, undefined, content));

function spanOf({ effectiveDateTime, effectivePeriod: period }) {
  return period ? [SPANS[period.start]?.[0] ?? '0', SPANS[period.end]?.[1] ?? '9'] : SPANS[effectiveDateTime];
}

const escape = (text) => text.replace(/[\\,|$]/g, '\\$&');
const plain = (text) => text.toLowerCase().replace(/[éë]/g, 'e');
const prefixes = fc.constantFrom('eq', 'ne', 'gt', 'lt', 'ge', 'le', 'sa', 'eb');

const tokenValue = fc
  .tuple(fc.oneof(maybe(systems), fc.constant('')), codes)
  .map(([system, code]) => ({
    text: system === undefined ? escape(code) : `${escape(system)}|${escape(code)}`,
    holds: (o) => o.code.coding.some((c) => c.code === code && (system === undefined || (c.system ?? '') === system)),
  }));
const dateValue = fc.tuple(prefixes, dates).map(([prefix, date]) => ({
  text: prefix + date,
  holds(o) {
    if (!spanOf(o)) return false;
    const [[low, high], [from, to]] = [spanOf(o), SPANS[date]];
    const eq = low >= from && high <= to;
    return {
      eq,
      ne: !eq,
      gt: high > to,
      lt: low < from,
      ge: high >= from,
      le: low <= to,
      sa: low > to,
      eb: high < from,
    }[prefix];
  },
}));
const quantityValue = fc.tuple(prefixes, fc.integer({ min: -2, max: 2 })).map(([prefix, n]) => ({
  text: prefix + n,
  holds({ valueQuantity }) {
    if (!valueQuantity) return false;
    const { value } = valueQuantity;
    const eq = Math.floor(value + 0.5) === n;
    return { eq, ne: !eq, gt: value > n, lt: value < n, ge: value >= n, le: value <= n, sa: value > n, eb: value < n }[
      prefix
    ];
  },
}));
const stringValue = (test) =>
  words.map((text) => ({ text, holds: ({ valueString }) => valueString !== undefined && test(valueString, text) }));

const anyOf = (name, value, negated = false) =>
  fc
    .array(value, { minLength: 1, maxLength: 3 })
    .map((values) => ({
      pair: [name, values.map(({ text }) => text).join(',')],
      holds: (o) => values.some(({ holds }) => holds(o)) !== negated,
    }));

const criterion = fc.oneof(
  anyOf('code', tokenValue),
  anyOf('code:not', tokenValue, true),
  anyOf('date', dateValue),
  anyOf('value-quantity', quantityValue),
  anyOf(
    'value-string',
    stringValue((have, want) => plain(have).startsWith(plain(want))),
  ),
  anyOf(
    'value-string:exact',
    stringValue((have, want) => have === want),
  ),
  anyOf(
    'patient',
    patients.map((id) => ({ text: id, holds: (o) => o.subject.reference === `Patient/${id}` })),
  ),
  fc.boolean().map((missing) => ({ pair: ['date:missing', String(missing)], holds: (o) => !spanOf(o) === missing })),
);

const SORT_VALUES = {
  date: (o) => spanOf(o)?.[0],
  '-date': (o) => spanOf(o)?.[1],
  'value-quantity': (o) => o.valueQuantity?.value,
  '-value-string': (o) => o.valueString && plain(o.valueString),
};

function sorted(resources, keys) {
  const compare = (key, a, b) => {
    const [x, y] = [SORT_VALUES[key](a), SORT_VALUES[key](b)];
    if (x === y) return 0;
    if (x === undefined || y === undefined) return x === undefined ? 1 : -1;
    return x < y === key.startsWith('-') ? 1 : -1;
  };
  const byCreation = keys.at(-1)?.startsWith('-') ? resources.toReversed() : resources;
  return byCreation.toSorted((a, b) => keys.reduce((order, key) => order || compare(key, a, b), 0));
}

const queryOf = (criteria) => new URLSearchParams(criteria.map(({ pair }) => pair)).toString();

let server;
beforeAll(async () => {
  server = await startFhirServer();
  await server.api.save(...stored);
});
afterAll(() => server.stop());

test('search finds what the model finds, in its order, under any grants and page size', async () => {
  const grant = fc.record({ patient: maybe(patients), limits: fc.array(criterion, { maxLength: 1 }) });
  const keys = fc.uniqueArray(fc.constantFrom(...Object.keys(SORT_VALUES)), { maxLength: 2 });
  const property = fc.asyncProperty(
    fc.array(criterion, { maxLength: 3 }),
    keys,
    fc.integer({ min: 3, max: 20 }),
    fc.array(grant, { minLength: 1, maxLength: 2 }),
    async (criteria, sort, count, grants) => {
      const access = accessTo({
        Observation: grants.map(({ patient, limits }) => ({ patient, criteria: queryOf(limits) || undefined })),
      });
      const isGranted = (o) =>
        grants.some(
          ({ patient, limits }) =>
            (!patient || o.subject.reference.slice(-1) === patient) && limits.every(({ holds }) => holds(o)),
        );
      const expected = stored.filter((o) => isGranted(o) && criteria.every(({ holds }) => holds(o)));
      const query = `Observation?${queryOf(criteria)}`;
      const found = await server
        .as(access)
        .ids(`/${query}&_count=${count}${sort.length > 0 ? `&_sort=${sort.join()}` : ''}`);
      expect(found).toEqual(sorted(expected, sort).map(({ id }) => id));
      expect(await server.fhir.repositoryFor(access).matches(stored[count], query)).toBe(
        expected.includes(stored[count]),
      );
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 150 });
});

test('any parameter of any type, with any value, is answered or refused, and never crashes', async () => {
  const repository = server.fhir.repositoryFor(EVERYTHING);
  const named = [...resourceTypes()].flatMap((type) =>
    [...searchParametersOf(type).keys()].map((code) => [type, code]),
  );
  const common = named.filter(([type]) => ['AuditEvent', 'Observation'].includes(type));
  const suffix = fc.constantFrom(
    '',
    '',
    '',
    ':missing',
    ':not',
    ':text',
    ':exact',
    ':below',
    ':identifier',
    ':Patient',
    '.name',
    '._id',
    ':',
    '.',
  );
  const pieces = fc.constantFrom(
    'true',
    'a',
    '2020',
    'ge',
    '1e99',
    '|',
    ',',
    '$',
    '\\',
    "'",
    '%',
    'Patient/1',
    '\u0301',
    '😀',
  );
  const value = fc.array(pieces, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''));
  const property = fc.asyncProperty(
    fc.oneof(fc.constantFrom(...named), fc.constantFrom(...common)),
    suffix,
    value,
    fc.boolean(),
    async ([type, code], end, text, sorts) => {
      const outcome = await repository
        .searchAll(type, { [code + end]: text, _count: '1', ...(sorts && { _sort: code }) })
        .catch((error) => error);
      if (!Array.isArray(outcome) && !(outcome instanceof AnteroomError && outcome.status === 400)) throw outcome;
    },
  );
  await fc.assert(property, { seed: 9, numRuns: 600 });
});

test('dates mean the same in every time zone of the server', () => {
  const script = `import { dateRange } from './src/platform/fhir/definitions/date-range.ts';
    for (process.env.TZ of ['UTC', 'Pacific/Kiritimati', 'America/Los_Angeles']) {
      console.log(JSON.stringify([new Date(0).getHours(), ${JSON.stringify(Object.keys(SPANS))}.map(dateRange)]));
    }`;
  const output = execFileSync(process.execPath, ['--import', 'tsx', '--input-type', 'module', '-e', script], {
    encoding: 'utf8',
  });
  const results = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const expected = Object.values(SPANS).map(([low, high]) => ({
    low: Date.parse(`${low}Z`),
    high: Date.parse(`${high}.999Z`),
  }));
  expect(new Set(results.map(([hour]) => hour)).size).toBe(3);
  for (const [, ranges] of results) expect(ranges).toEqual(expected);
});
