import { dateRange } from '../definitions/date-range.js';
import { LIMITS } from '../limits.js';
import { ID } from '../references.js';
import { narrativeFault } from './narrative.js';

const INT_MAX = 2 ** 31 - 1;
const INTEGER_MINIMUM: Record<string, number> = { integer: -INT_MAX - 1, unsignedInt: 0, positiveInt: 1 };
const WITH_ZONE = /T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

interface Format {
  holds(text: string): boolean;
  expected: string;
}

const matching = (pattern: RegExp, expected: string): Format => ({ holds: (text) => pattern.test(text), expected });
const URI = matching(/^\S+$/, 'a URI, with no spaces');

const FORMATS: Record<string, Format> = {
  base64Binary: {
    holds: (text) => /^[A-Za-z0-9+/\s]+={0,2}$/.test(text.trimEnd()) && text.replace(/\s/g, '').length % 4 === 0,
    expected: 'base64',
  },
  canonical: URI,
  code: { holds: (text) => !/^\s|\s\s|\s$/.test(text), expected: 'a code, with no spaces around it' },
  date: { holds: (text) => text.length <= 10 && Boolean(dateRange(text)), expected: 'a real date, such as 2025-03-09' },
  dateTime: {
    holds: (text) => (text.length <= 10 || WITH_ZONE.test(text)) && Boolean(dateRange(text)),
    expected: 'a real date, or a time with seconds and a zone, such as 2025-03-09T14:30:00Z',
  },
  id: matching(ID, 'an id: up to 64 letters, digits, hyphens and dots'),
  instant: {
    holds: (text) => WITH_ZONE.test(text) && Boolean(dateRange(text)),
    expected: 'a time with seconds and a zone, such as 2025-03-09T14:30:00Z',
  },
  oid: matching(/^urn:oid:[0-2](\.(0|[1-9]\d*))+$/, 'an OID, such as urn:oid:1.2.3'),
  time: matching(/^([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)(\.\d+)?$/, 'a time of day, such as 14:30:00'),
  uri: URI,
  url: URI,
  uuid: matching(/^urn:uuid:[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, 'urn:uuid: and a UUID in lower case'),
};

function textFault(type: string, text: string): string | undefined {
  if (text.trim() === '') return 'must not be empty';
  if (text.includes('\0')) return 'holds a NUL character';
  if (/\p{Surrogate}/u.test(text)) return 'holds half of a Unicode surrogate pair';
  if (type === 'xhtml') return narrativeFault(text);
  if (type !== 'base64Binary' && text.length > LIMITS.stringLength)
    return `is longer than ${LIMITS.stringLength} characters`;
  const format = FORMATS[type];
  return !format || format.holds(text) ? undefined : `must be ${format.expected}`;
}

/** What is wrong with a primitive value, if anything. `spelling` is how a number was written. */
export function primitiveFault(type: string, value: unknown, spelling?: string): string | undefined {
  if (type === 'boolean') return typeof value === 'boolean' ? undefined : 'must be true or false';
  if (type === 'decimal') return Number.isFinite(value) ? undefined : 'must be a finite number';
  const minimum = INTEGER_MINIMUM[type];
  if (minimum === undefined) return typeof value === 'string' ? textFault(type, value) : 'must be a string';
  const whole = typeof value === 'number' && Number.isInteger(value) && spelling === undefined;
  return whole && value >= minimum && value <= INT_MAX
    ? undefined
    : `must be a whole number from ${minimum} to ${INT_MAX}`;
}
