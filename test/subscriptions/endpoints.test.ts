import { isAllowed } from '../../src/platform/subscriptions/endpoints.js';

const PREFIXES = ['https://ehr.example/hooks', 'http://lab.example:8443/'];

test.each([
  'https://ehr.example/hooks',
  'https://EHR.example:443/hooks/',
  'https://ehr.example/hooks/tasks?site=2',
  'http://lab.example:8443',
  'http://lab.example:8443/any/path',
])('%s lies below a prefix', (endpoint) => expect(isAllowed(endpoint, PREFIXES)).toBe(true));

test.each([
  'https://ehr.example/',
  'https://ehr.example/hooks-old',
  'https://ehr.example/hooks/../admin',
  'https://ehr.example/hooks/%2e%2e/admin',
  'https://ehr.example/hooks/..%2Fadmin',
  'https://ehr.example/hooks/..;/admin',
  'https://ehr.example/hooks\\..\\admin',
  'https://ehr.example.other.example/hooks',
  'https://ehr.example@other.example/hooks',
  'https://user:secret@ehr.example/hooks',
  'https://ehr.example:444/hooks',
  'http://ehr.example/hooks',
  'http://lab.example/',
  '/hooks',
  '',
])('"%s" does not', (endpoint) => expect(isAllowed(endpoint, PREFIXES)).toBe(false));

test('with no prefixes, nothing is allowed', () => expect(isAllowed('https://ehr.example/hooks', [])).toBe(false));
