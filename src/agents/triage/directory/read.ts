import { AnteroomError } from '../../../core/errors.js';
import { readTable } from '../../../core/table.js';
import type { Department } from '../departments/index.js';
import { findLayout } from './layout.js';
import { specialtiesNamed } from './specialties.js';

export const DIRECTORY_LIMITS = { bytes: 1024 * 1024, rows: 2000, columns: 100, name: 200, handles: 2000 } as const;

/** What people type in a cell that they mean to leave empty. */
const NOTHING = /^([-–—/`]*|n\/?a|none|null|无)$/i;

function cellAt(cells: string[], index: number | undefined): string {
  const text = (index === undefined ? '' : (cells[index] ?? '')).replaceAll(/[^\P{Cc}\s]/gu, '').trim();
  return NOTHING.test(text) ? '' : text;
}

function checkLimit(count: number, limit: number, subject: string, unit: string): void {
  if (count > limit) throw new AnteroomError('too-long', `${subject} has more than ${limit} ${unit}.`);
}

/** A hospital's departments, from a CSV or TSV file as a spreadsheet saved it. */
export function readDirectory(bytes: Uint8Array, fileName: string): Department[] {
  checkLimit(bytes.length, DIRECTORY_LIMITS.bytes, fileName, 'bytes');
  const table = readTable(bytes, fileName);
  if (table.length === 0) throw new AnteroomError('invalid', `${fileName} is empty.`);
  checkLimit(table.length, DIRECTORY_LIMITS.rows, fileName, 'rows');
  for (const { line, cells } of table) {
    checkLimit(cells.findLastIndex(Boolean) + 1, DIRECTORY_LIMITS.columns, `${fileName}, line ${line}`, 'columns');
    for (const cell of cells)
      checkLimit(cell.length, DIRECTORY_LIMITS.handles, `${fileName}, line ${line}: a cell`, 'characters');
  }
  const layout = findLayout(table, fileName);
  const departments = new Map<string, Department>();
  let above = '';
  for (const { line, cells } of layout.rows) {
    const place = `${fileName}, line ${line}`;
    const [own = '', secondary = ''] = [layout.primary, layout.secondary].map((index) =>
      cellAt(cells, index).replaceAll(/\s+/g, ' '),
    );
    const handles = cellAt(cells, layout.handles);
    if (!own && !secondary && !handles) continue;
    // A spreadsheet saves a merged cell in its first row alone.
    const primary = own || above;
    if (!primary) throw new AnteroomError('invalid', `${place} has no primary department, and none stands above it.`);
    above = primary;
    checkLimit(Math.max(primary.length, secondary.length), DIRECTORY_LIMITS.name, `${place}: a name`, 'characters');
    const key = JSON.stringify([primary.toLowerCase(), secondary.toLowerCase()]);
    const isContinued = !own && !secondary;
    const known = isContinued ? [...departments.values()].at(-1) : departments.get(key);
    const department = known ?? {
      primary,
      secondary: secondary || null,
      specialties: specialtiesNamed(primary, secondary || null),
    };
    if (handles && handles !== department.handles)
      department.handles = [department.handles, handles].filter(Boolean).join('; ');
    if (!known) departments.set(key, department);
  }
  if (departments.size === 0) throw new AnteroomError('invalid', `${fileName} has a header, but no departments.`);
  return [...departments.values()];
}
