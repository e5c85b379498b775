import { AnteroomError } from '../../../core/errors.js';
import { dateRange } from '../definitions/date-range.js';
import type { SearchParameter } from '../definitions/search-parameters.js';
import { ID, parseLocalReference } from '../references.js';
import { fold, indexable, referenceTarget } from './index-rows.js';

export type Prefix = 'eq' | 'ne' | 'gt' | 'lt' | 'ge' | 'le' | 'sa' | 'eb' | 'ap';

/** One value of a search parameter. In a token, a `system` of null demands that there is none. */
export type SearchValue =
  | { kind: 'token'; system?: string | null; code?: string; identifierType?: string }
  | { kind: 'label' | 'starts' | 'contains' | 'exact' | 'above' | 'below'; text: string }
  | { kind: 'reference'; targets: string[]; version?: string }
  | { kind: 'date'; prefix: Prefix; low: number; high: number }
  | { kind: 'number'; prefix: Prefix; exact: number; low: number; high: number; system?: string; code?: string };

export interface ValueContext {
  fhirBase: string;
  now: Date;
}

/** Splits at each separator that no backslash escapes. The parts keep their escapes. */
export function splitEscaped(text: string, separator: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === separator) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...parts, text.slice(start)];
}

const unescape = (text: string): string => text.replace(/\\([\\,|$])/g, '$1');
const piecesOf = (text: string): string[] => splitEscaped(text, '|').map(unescape);

function refuse({ code }: SearchParameter, text: string, expected: string): never {
  throw new AnteroomError('invalid', `The value "${text.slice(0, 100)}" of the parameter ${code} is not ${expected}.`);
}

function splitPrefix(text: string): [Prefix, string] {
  const prefix = /^(eq|ne|gt|lt|ge|le|sa|eb|ap)/.exec(text)?.[0] as Prefix | undefined;
  // A plus that was not percent-encoded arrives as a space, which has no other meaning in a date or a number.
  return [prefix ?? 'eq', text.slice(prefix ? 2 : 0).replace(' ', '+')];
}

function token(parameter: SearchParameter, text: string): SearchValue {
  const [first = '', code, ...rest] = piecesOf(text);
  if (rest.length > 0 || (!first && !code)) refuse(parameter, text, 'code, system|code, |code or system|');
  if (code === undefined) return { kind: 'token', code: indexable(first) };
  return { kind: 'token', system: first || null, code: code ? indexable(code) : undefined };
}

function identifierOfType(parameter: SearchParameter, text: string): SearchValue {
  const [system, type, value, ...rest] = piecesOf(text);
  if (!system || !type || !value || rest.length > 0) refuse(parameter, text, 'system|type|value');
  return { kind: 'token', code: indexable(value), identifierType: `${system}|${type}` };
}

function date(parameter: SearchParameter, text: string, { now }: ValueContext): SearchValue {
  const [prefix, rest] = splitPrefix(text);
  const { low, high } =
    dateRange(rest) ?? refuse(parameter, text, 'a date, such as 2025-03-09 or ge2025-03-09T14:30:00Z');
  const margin = prefix === 'ap' ? Math.round(Math.abs(now.getTime() - low) / 10) : 0;
  return { kind: 'date', prefix, low: low - margin, high: high + margin };
}

function number(parameter: SearchParameter, text: string): SearchValue {
  const [amount = '', system, code, ...rest] = piecesOf(text);
  const [prefix, digits] = splitPrefix(amount);
  const match = /^(-?\d{1,30})(?:\.(\d{1,30}))?(?:e([+-]?\d{1,2}))?$/i.exec(digits);
  const unitIsWhole =
    system === undefined || (parameter.type === 'quantity' && code !== undefined && rest.length === 0);
  if (!match || !unitIsWhole)
    refuse(parameter, text, parameter.type === 'number' ? 'a number' : 'number or number|system|code');
  // 5.4 stands for 5.35 up to 5.45. The bounds are worked out in decimal, so that they round as stored values do.
  const [, whole, fraction = '', exponent = '0'] = match;
  const bound = (half: bigint): number =>
    Number(`${BigInt(whole + fraction) * 10n + half}e${Number(exponent) - fraction.length - 1}`);
  const exact = Number(digits);
  const margin = prefix === 'ap' ? Math.abs(exact) / 10 : 0;
  const [low, high] = [Math.min(bound(-5n), exact - margin), Math.max(bound(5n), exact + margin)];
  return { kind: 'number', prefix, exact, low, high, system: system || undefined, code: code || undefined };
}

function reference(
  parameter: SearchParameter,
  text: string,
  { fhirBase }: ValueContext,
  onlyType?: string,
): SearchValue {
  const types = onlyType ? [onlyType] : parameter.targets;
  if (ID.test(text)) return { kind: 'reference', targets: types.map((type) => `${type}/${text}`) };
  const local = parseLocalReference(text, fhirBase);
  if (local && (onlyType || parameter.narrowed) && !types.includes(local.type)) {
    refuse(parameter, text, `a reference to ${types.join(' or ')}`);
  }
  if (!local && !/^[a-z][a-z0-9+.-]*:|^[A-Z]\w+\/[\w.-]+\|/.test(text))
    refuse(parameter, text, 'an id, Type/id or a URL');
  const { target, version } = referenceTarget(text, fhirBase);
  return { kind: 'reference', targets: [target], version };
}

function string(parameter: SearchParameter, kind: 'starts' | 'contains' | 'label', text: string): SearchValue {
  return { kind, text: fold(text) || refuse(parameter, text, 'text') };
}

/** Reads one value, with its escapes still in it. */
export function parseValue(
  parameter: SearchParameter,
  modifier: string | undefined,
  escaped: string,
  context: ValueContext,
): SearchValue {
  const text = unescape(escaped);
  if (text.trim() === '') throw new AnteroomError('invalid', `The parameter ${parameter.code} has an empty value.`);
  switch (parameter.type) {
    case 'token':
      if (parameter.code === '_id' && !ID.test(text)) refuse(parameter, text, 'an id');
      if (modifier === 'text') return string(parameter, 'label', text);
      return modifier === 'of-type' ? identifierOfType(parameter, escaped) : token(parameter, escaped);
    case 'string':
      if (modifier === 'exact') return { kind: 'exact', text: text.normalize('NFC') };
      return string(parameter, modifier === 'contains' ? 'contains' : 'starts', text);
    case 'uri':
      return modifier === 'above' || modifier === 'below'
        ? { kind: modifier, text }
        : { kind: 'token', code: indexable(text) };
    case 'reference':
      return modifier === 'identifier' ? token(parameter, escaped) : reference(parameter, text, context, modifier);
    case 'date':
      return date(parameter, text, context);
    default:
      return number(parameter, escaped);
  }
}
