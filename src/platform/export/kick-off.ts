import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Clock } from '../../core/clock.js';
import { AnteroomError } from '../../core/errors.js';
import { type AuthContext, ownerOf } from '../auth/index.js';
import {
  type Accepted,
  type Operation,
  type OperationCall,
  outcomeOf,
  type Repository,
  typesInUse,
} from '../fhir/index.js';
import type { Queries } from '../store/index.js';
import { EXPORT_LIMITS, EXPORT_QUEUE, statusUrlOf } from './context.js';
import { appendLines, ERROR_FILE } from './files.js';
import { type Level, readRequest } from './request.js';

type KickOffContext = Pick<AuthContext, 'baseUrl' | 'clock'>;

/**
 * A time before which every write has been committed. A transaction that is still open has stamped resources which
 * this export may not see, and the next one must find them by `_since`.
 */
async function settledTime(queries: Queries, clock: Clock): Promise<Date> {
  const now = clock().getTime();
  const { rows } = await sql<{ age: number }>`
    select coalesce(extract(epoch from clock_timestamp() - min(xact_start)), 0)::float8 * 1000 as age
    from pg_stat_activity
    where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()`.execute(
    queries,
  );
  return new Date(now - Math.ceil(rows[0]?.age ?? 0));
}

async function checkRoom(transaction: Repository, owner: string, now: Date): Promise<void> {
  await transaction.lock(`exports/${owner}`);
  const all = await transaction.queries.selectFrom('exports').select('expires_at').where('owner', '=', owner).execute();
  const kept = all.filter(({ expires_at }) => !expires_at || expires_at > now);
  if (kept.filter(({ expires_at }) => !expires_at).length >= EXPORT_LIMITS.running) {
    throw new AnteroomError(
      'throttled',
      `You have ${EXPORT_LIMITS.running} exports running. Wait for one, or cancel it.`,
    );
  }
  if (kept.length >= EXPORT_LIMITS.kept) {
    throw new AnteroomError(
      'throttled',
      `You have ${EXPORT_LIMITS.kept} exports. Delete those that you have downloaded.`,
    );
  }
}

async function kickOff({ baseUrl, clock }: KickOffContext, level: Level, call: OperationCall): Promise<Accepted> {
  if (call.request.method === 'HEAD') {
    throw new AnteroomError('not-supported', 'Start an export with GET or POST.', { status: 405 });
  }
  const { request, declined } = await readRequest(call, level, `${baseUrl}/fhir`, clock());
  const { caller } = call.repository.access;
  const [id, owner] = [randomUUID(), ownerOf(caller)];
  const warnings = declined.map(({ code, message }, at) => ({
    name: String(at),
    content: JSON.stringify(outcomeOf('warning', code, [{ message: `${message} It was left out of the request.` }])),
  }));
  await call.repository.transaction(async (transaction) => {
    const { queries } = transaction;
    await checkRoom(transaction, owner, clock());
    const transaction_time = await settledTime(queries, clock);
    const types = await typesInUse(queries, request.types);
    await queries
      .insertInto('exports')
      .values({ id, owner, caller, request: { ...request, types }, transaction_time })
      .execute();
    await appendLines(queries, id, ERROR_FILE, warnings);
    await transaction.enqueue(EXPORT_QUEUE, { id });
  });
  return { statusUrl: statusUrlOf(baseUrl, id) };
}

/** `$export` at its three levels. */
export function exportOperations(context: KickOffContext): Operation[] {
  const at = (level: Level, name: string, where: Pick<Operation, 'levels' | 'resourceType'>): Operation => ({
    ...where,
    code: 'export',
    definition: `http://hl7.org/fhir/uv/bulkdata/OperationDefinition/${name}`,
    affectsState: false,
    run: (call) => kickOff(context, level, call),
  });
  return [
    at('system', 'export', { levels: ['system'] }),
    at('patient', 'patient-export', { resourceType: 'Patient', levels: ['type'] }),
    at('group', 'group-export', { resourceType: 'Group', levels: ['instance'] }),
  ];
}
