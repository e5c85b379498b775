// A case file's records before they are checked, from YAML, JSON, JSON Lines or a table.
import { extname } from 'node:path';
import { load } from 'js-yaml';
import { AnteroomError } from '../../core/errors.js';
import { decoderFor, readTable } from '../../core/table.js';

/** A table's columns: each field, with the other headings that it goes by. The first field must be there. */
export type Columns = Record<string, string[]>;

export interface Records {
  /** What the file says of itself. */
  header: unknown;
  records: { where: string; value: unknown }[];
}

const HEADER_FIELDS = ['origin', 'source', 'title', 'directory', 'protocol'];

const plain = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\d]/gu, '');
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function fromDocument(text: string, name: string): Records {
  let document: unknown;
  try {
    document = load(text, { maxAliases: 1000 });
  } catch (cause) {
    throw new AnteroomError('invalid', `${name} cannot be read: ${(cause as Error).message}`, { cause });
  }
  const { cases, ...header } = isObject(document) ? document : { cases: document };
  if (!Array.isArray(cases))
    throw new AnteroomError('invalid', `${name} must be a list of cases, or have one under "cases"`);
  return { header, records: cases.map((value: unknown, at) => ({ where: `case ${at + 1}`, value })) };
}

function fromLines(text: string, name: string): Records {
  const records = text.split(/\r\n?|\n/).flatMap((line, at) => {
    try {
      return line.trim() ? [{ where: `line ${at + 1}`, value: JSON.parse(line) as unknown }] : [];
    } catch (cause) {
      throw new AnteroomError('invalid', `${name}, line ${at + 1} is not JSON: ${(cause as Error).message}`, { cause });
    }
  });
  const first = records[0]?.value;
  const isHeader = isObject(first) && Object.keys(first).every((key) => HEADER_FIELDS.includes(key));
  return isHeader ? { header: first, records: records.slice(1) } : { header: {}, records };
}

function fromTable(bytes: Uint8Array, name: string, own: Columns): Records {
  const columns = Object.entries({ ...own, id: ['case', 'case id'], origin: [], source: [] });
  const fieldsIn = (cells: string[]): (string | undefined)[] =>
    cells.map((cell) => columns.find((column) => column.flat().map(plain).includes(plain(cell)))?.[0]);
  const [needed = ''] = Object.keys(own);
  const rows = readTable(bytes, name);
  // A title may stand above the header, and may itself be a column's name.
  const start = rows.findIndex(
    ({ cells }) => fieldsIn(cells).includes(needed) && fieldsIn(cells).filter(Boolean).length > 1,
  );
  const headings = rows[start]?.cells;
  if (!headings)
    throw new AnteroomError('invalid', `${name} has no header row. Its columns are ${Object.keys(own).join(', ')}`);
  const fields = fieldsIn(headings);
  const twice = fields.find((field, at) => field && fields.indexOf(field) < at);
  if (twice) throw new AnteroomError('invalid', `${name} has two columns for "${twice}"`);

  const records = rows
    .slice(start + 1)
    .filter(({ cells }) => cells.join() !== headings.join())
    .map(({ line, cells }) => {
      if (cells.slice(headings.length).some(Boolean))
        throw new AnteroomError(
          'invalid',
          `${name}, line ${line} has more cells than the header. Put its text in quotation marks.`,
        );
      const filled = fields.flatMap((field, at): [string, string][] =>
        field && cells[at] ? [[field, cells[at]]] : [],
      );
      return { where: `line ${line}`, value: Object.fromEntries(filled) };
    });
  const declared = (field: string): string | undefined => {
    const values = records.flatMap(({ value }) => value[field] ?? []);
    if (new Set(values.map(plain)).size > 1)
      throw new AnteroomError(
        'invalid',
        `${name} has more than one ${field}. Put the cases of each in a file of their own.`,
      );
    return values[0];
  };
  return {
    header: { origin: declared('origin'), source: declared('source') },
    records: records.map(({ where, value: { origin: _origin, source: _source, ...value } }) => ({ where, value })),
  };
}

export function readRecords(bytes: Uint8Array, name: string, columns?: Columns): Records {
  const ending = extname(name).toLowerCase();
  const text = (): string => decoderFor(bytes, name).decode(bytes);
  if (['.yaml', '.yml', '.json'].includes(ending)) return fromDocument(text(), name);
  if (['.jsonl', '.ndjson'].includes(ending)) return fromLines(text(), name);
  if (columns) return fromTable(bytes, name, columns);
  throw new AnteroomError('not-supported', `${name}: these cases do not fit a table. Use .yaml, .json or .jsonl.`);
}
