// A file of labelled cases, checked whole before anything runs: a case that was skipped would bend the figures.
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { AnteroomError } from '../../core/errors.js';
import { parseAs } from '../../core/parse.js';
import { ORIGINS } from '../results.js';
import { type Columns, readRecords } from './records.js';

const MOST_BYTES = 50_000_000;
const MOST_CASES = 20_000;
const FAULTS_SHOWN = 10;

/** YAML reads `8` as a number where its writer meant the words. */
export const TEXT = z
  .union([z.string(), z.number().transform(String)], {
    error: ({ input }) => (input === undefined ? 'is missing' : 'must be text'),
  })
  .pipe(z.string().trim().min(1, 'is empty').max(50_000));

export const ID = TEXT.optional();

/** A list, or one cell that holds it with semicolons or line breaks between. */
export const LIST = z.preprocess(
  (given) =>
    Array.isArray(given)
      ? given
      : typeof given === 'string'
        ? given.split(/[;；\r\n]/).filter((one) => one.trim())
        : [given],
  z.array(TEXT),
);

/** One of these words, however it is capitalised or spaced. */
export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const plain = (given: unknown): unknown =>
    typeof given === 'string'
      ? given
          .normalize('NFKC')
          .trim()
          .replace(/\.$/, '')
          .toLowerCase()
          .replace(/[\s_]+/g, '-')
      : given;
  return z.preprocess(plain, z.enum(words, `must be one of ${words.join(', ')}`));
}

const HEADER = z.strictObject({
  title: TEXT.optional(),
  origin: oneOf(ORIGINS).optional(),
  source: TEXT.optional(),
  directory: TEXT.optional(),
  protocol: TEXT.optional(),
});

export type Header = z.output<typeof HEADER>;
export type Identified<Case> = Omit<Case, 'id'> & { id: string };

export interface CaseFile<Case> extends Header {
  name: string;
  cases: Identified<Case>[];
}

export interface CaseFormat<Case> {
  /** A label may be checked against what the header names, such as the directory. */
  schema(header: Header): z.ZodType<Case>;
  /** Missing where a case does not fit a row. */
  columns?: Columns;
}

/** JSON from a database has null, and from a spreadsheet "", for what is not known. */
function withoutBlanks(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([, one]) => one !== null && one !== ''));
}

export function readCaseFile<Case extends { id?: string }>(path: string, format: CaseFormat<Case>): CaseFile<Case> {
  const name = basename(path);
  const stats = statSync(path);
  if (!stats.isFile()) throw new AnteroomError('invalid', `${path} is not a file`);
  if (stats.size === 0) throw new AnteroomError('invalid', `${name} is empty`);
  if (stats.size > MOST_BYTES) throw new AnteroomError('too-long', `${name} is larger than 50 MB`);
  const { header: declared, records } = readRecords(readFileSync(path), name, format.columns);
  if (records.length === 0) throw new AnteroomError('invalid', `${name} holds no case`);
  if (records.length > MOST_CASES) throw new AnteroomError('too-long', `${name} holds more than 20,000 cases`);

  const header = parseAs(HEADER, withoutBlanks(declared), name);
  const schema = format.schema(header);
  const cases = new Map<string, Identified<Case>>();
  const faults: string[] = [];
  for (const [at, { where, value }] of records.entries()) {
    try {
      const one = parseAs(schema, withoutBlanks(value), where);
      const id = one.id ?? String(at + 1);
      if (cases.has(id)) faults.push(`${where}: the id "${id}" is used twice`);
      cases.set(id, { ...one, id });
    } catch (error) {
      if (!(error instanceof AnteroomError)) throw error;
      faults.push(error.message);
    }
  }
  if (faults.length === 0) return { ...header, name, cases: [...cases.values()] };
  const more = faults.length > FAULTS_SHOWN ? [`and ${faults.length - FAULTS_SHOWN} more`] : [];
  throw new AnteroomError(
    'invalid',
    [`${name} cannot be used:`, ...faults.slice(0, FAULTS_SHOWN), ...more].join('\n  '),
  );
}
