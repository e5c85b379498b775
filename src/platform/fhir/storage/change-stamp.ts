import { digestOf } from '../../../core/digest.js';
import { Statement } from '../../store/index.js';
import type { Session } from './session.js';

/**
 * A value that moves with every write to these types, and as a write passes out of the window that begins at `since`.
 * The latest time alone would miss a transaction that commits after a younger one.
 */
export async function changeStamp({ queries }: Session, types: string[], since: Date): Promise<string> {
  const statement = new Statement();
  const rows = await statement.run(
    queries,
    `select count(*)::text, sum(version)::text as versions, max(last_updated)::text from resources
    where type = any(${statement.bind(types, 'text[]')}) and last_updated >= ${statement.bind(since.toISOString(), 'timestamptz')}`,
  );
  return digestOf(rows);
}
