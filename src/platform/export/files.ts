// An export's files are rows, one a line. A file is named after its resource type, or is one of the two below.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { sql } from 'kysely';
import { AnteroomError } from '../../core/errors.js';
import type { Queries } from '../store/index.js';

export const ERROR_FILE = 'error';
export const DELETED_FILE = 'deleted';

export interface Line {
  /** A second line of this name in one file is dropped. */
  name: string;
  content: string;
}

const LINES_PER_READ = 500;
const BYTES_PER_READ = 4 * 1024 * 1024;

export async function appendLines(queries: Queries, id: string, file: string, lines: Line[]): Promise<void> {
  if (lines.length === 0) return;
  await sql`
    with added as (
      insert into export_lines select ${id}, ${file}, name, content
      from json_to_recordset(${JSON.stringify(lines)}::json) as line (name text, content text)
      on conflict do nothing returning 1
    )
    update exports set counts = counts || jsonb_build_object(
      ${file}::text, coalesce((counts ->> ${file}::text)::bigint, 0) + (select count(*) from added)
    ) where id = ${id}`.execute(queries);
}

/** The text of a file that has `count` lines, a piece at a time. No connection is held while the reader is slow. */
export async function* readLines(db: Queries, id: string, file: string, count: number): AsyncGenerator<string> {
  for (let sent = 0, last = ''; sent < count;) {
    const { rows } = await sql<Line>`
      select name, content from (
        select *, sum(octet_length(content)) over (order by name) - octet_length(content) as before from (
          select name, content from export_lines where export_id = ${id} and file = ${file} and name > ${last}
          order by name limit ${sql.lit(LINES_PER_READ)}
        ) lines
      ) sized where before < ${sql.lit(BYTES_PER_READ)} order by name`.execute(db);
    // Ending quietly would pass off part of a file as the whole.
    if (rows.length === 0) throw new AnteroomError('not-found', 'The export was deleted during its download.');
    yield rows.map(({ content }) => `${content}\n`).join('');
    sent += rows.length;
    last = rows.at(-1)?.name ?? last;
    await yieldToOthers();
  }
}
