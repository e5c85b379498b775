import { Statement } from '../../store/index.js';
import type { Session } from './session.js';

/** Erases every version of these resources but the current one. Their audit events stay. */
export async function forgetHistory({ workflow, queries }: Session, references: string[]): Promise<void> {
  if (!workflow) throw new TypeError('Only a workflow may erase history');
  const statement = new Statement();
  await statement.run(
    queries,
    `delete from resource_versions v using resources r
    where r.reference = any(${statement.bind(references, 'text[]')}) and v.key = r.key and v.version < r.version`,
  );
}
