import fc from 'fast-check';
import { accessFor, parseScope, ROLES } from '../../src/platform/auth/index.js';
import { narrowScopes } from '../../src/platform/auth/scopes.js';

const LETTERS = ['c', 'r', 'u', 'd', 's'];
const userOf = (role) => ({ role, reference: role === 'patient' ? 'Patient/me' : 'Practitioner/me' });
const access = (scope, role, patient) =>
  accessFor({ clientId: 'app', scopes: scope.split(' '), user: role && userOf(role), patient });
const lettersOn = (given, type) => LETTERS.filter((letter) => given.grants(type, letter).length > 0).join('');

describe('scopes', () => {
  test.each([
    ['system/Observation.read', 'rs'],
    ['system/Observation.write', 'cud'],
    ['system/*.*', 'cruds'],
    ['system/Observation.cs', 'cs'],
    ['system/Observation.r system/*.u', 'ru'],
    ['system/Condition.cruds', ''],
  ])('%s allows "%s" on an Observation', (scope, letters) => {
    expect(lettersOn(access(scope), 'Observation')).toBe(letters);
  });

  test.each([
    'system/Observation.sr',
    'system/Observation.',
    'system/observation.rs',
    'system/Observation.reads',
    'admin/*.rs',
    'system/Observation.rs?',
    'system/Observation.rs?category=',
    'system/Observation.rs?_count=1',
    'system/Observation.rs?subject.name=a',
    'system/Patient.rs?_has:Condition:subject:code=a',
    'system/*.rs?category=survey',
  ])('%s is no scope', (scope) => {
    expect(parseScope(scope)).toBeUndefined();
  });

  test('granular scopes add up, and a plain scope absorbs them', () => {
    const granular = 'patient/Observation.rs?category=survey patient/Observation.rs?category=exam';
    expect(access(granular, 'nurse', 'p').grants('Observation', 's')).toEqual([
      { patient: 'p', criteria: 'category=survey' },
      { patient: 'p', criteria: 'category=exam' },
    ]);
    expect(access(`${granular} user/*.rs`, 'nurse', 'p').grants('Observation', 's')).toEqual([{}]);
  });

  test('each level needs its own context', () => {
    expect(lettersOn(access('patient/*.cruds', 'clinician'), 'Observation')).toBe('');
    expect(lettersOn(access('user/*.cruds'), 'Observation')).toBe('');
    expect(lettersOn(access('system/*.cruds', 'clinician'), 'Observation')).toBe('');
  });

  test('a patient scope reads the directory, but cannot change it', () => {
    expect(lettersOn(access('patient/*.cruds', 'clinician', 'p'), 'Practitioner')).toBe('rs');
  });

  test("fhirUser reads the user's own resource and no other", () => {
    const given = access('openid fhirUser', 'student');
    expect(given.grants('Practitioner', 'r')).toEqual([{ criteria: '_id=me' }]);
    expect(given.grants('Practitioner', 's')).toEqual([]);
    expect(given.grants('Patient', 'r')).toEqual([]);
  });
});

describe('roles', () => {
  const TYPES = [
    'Patient',
    'Task',
    'Observation',
    'ServiceRequest',
    'Binary',
    'Practitioner',
    'Questionnaire',
    'AuditEvent',
  ];
  test.each([
    ['clinician', ['cruds', 'cruds', 'cruds', 'cruds', 'cruds', 'cruds', 'rs', '']],
    ['nurse', ['cruds', 'cruds', 'cruds', 'cruds', 'cruds', 'cruds', 'rs', '']],
    ['front-desk', ['crus', 'crs', '', '', '', 'rs', 'rs', '']],
    ['administrator', ['', '', '', '', '', 'cruds', 'cruds', 'rs']],
    ['student', ['', '', '', '', '', 'rs', 'rs', '']],
  ])('a %s gets no more than the role, whatever the scopes', (role, expected) => {
    const given = access('user/*.cruds patient/*.cruds system/*.cruds', role, 'p');
    expect(TYPES.map((type) => lettersOn(given, type))).toEqual(expected);
  });

  test('only clinicians and nurses are clinical staff', () => {
    expect(ROLES.filter((role) => access('user/*.rs', role).clinicalStaff)).toEqual(['clinician', 'nurse']);
    expect(access('system/*.rs').clinicalStaff).toBe(false);
  });

  test('a patient reaches their own compartment, even with another patient in context', () => {
    expect(access('user/*.rs', 'patient').grants('Observation', 's')).toEqual([{ patient: 'me' }]);
    expect(access('patient/*.rs', 'patient', 'other').grants('Observation', 's')).toEqual([]);
  });

  test('nobody writes an AuditEvent', () => {
    expect(lettersOn(access('system/*.cruds'), 'AuditEvent')).toBe('rs');
  });
});

describe('narrowing a request to a registration', () => {
  test('keeps the spelling of what is allowed, and cuts down the rest', () => {
    const requested = ['openid', 'launch', 'patient/Observation.read', 'patient/*.cruds', 'user/*.rs'];
    expect(narrowScopes(requested, ['openid', 'patient/Observation.rs'])).toEqual([
      'openid',
      'patient/Observation.read',
      'patient/Observation.rs',
    ]);
    expect(narrowScopes(['user/*.rs'], ['user/Observation.r?category=survey'])).toEqual([
      'user/Observation.r?category=survey',
    ]);
  });

  test('allows exactly what both the request and the registration allow', () => {
    const scope = fc
      .tuple(
        fc.constantFrom('user', 'patient'),
        fc.constantFrom('*', 'Observation', 'Condition'),
        fc.oneof(
          fc.constantFrom('read', 'write', '*'),
          fc.subarray(LETTERS, { minLength: 1 }).map((some) => some.join('')),
        ),
        fc.constantFrom('', '?_tag=a', '?_tag=b', '?_tag=a&_tag=b'),
      )
      .map(([level, type, letters, filter]) => `${level}/${type}.${letters}${filter}`);
    const use = fc.record({
      level: fc.constantFrom('user', 'patient'),
      type: fc.constantFrom('Observation', 'Condition'),
      letter: fc.constantFrom(...LETTERS),
      tags: fc.subarray(['_tag=a', '_tag=b']),
    });
    const allows = (scopes, { level, type, letter, tags }) =>
      access(scopes.filter((one) => one.startsWith(level)).join(' '), 'clinician', 'p')
        .grants(type, letter)
        .some(({ criteria }) => (criteria?.split('&') ?? []).every((filter) => tags.includes(filter)));
    fc.assert(
      fc.property(fc.array(scope), fc.array(scope), use, (requested, registered, one) => {
        expect(allows(narrowScopes(requested, registered), one)).toBe(
          allows(requested, one) && allows(registered, one),
        );
      }),
      { seed: 22, numRuns: 1000 },
    );
  });
});
