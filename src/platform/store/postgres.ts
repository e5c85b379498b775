import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { AnteroomError } from '../../core/errors.js';
import { PLAN_EACH_TIME, PLANNER_SETTINGS } from './statement.js';

/** Each kept plan takes memory on every connection, and clients choose the shapes of searches. */
const MAX_PREPARED = 300;
const DEADLOCK = '40P01';
/** SQLSTATEs of a broken connection, of a server that is stopping or starting, and of one that is full. */
const UNAVAILABLE = /^(08|57P|53300)/;

function unavailable(cause: unknown): never {
  throw new AnteroomError('transient', 'The database is unavailable. Try again shortly.', { cause });
}

function translate(error: unknown): never {
  // Apart from a value that it cannot send, the driver fails by itself only when the connection does.
  if (error instanceof TypeError) throw error;
  if (!(error instanceof pg.DatabaseError) || UNAVAILABLE.test(error.code ?? '')) unavailable(error);
  if (error.code !== DEADLOCK) throw error;
  throw new AnteroomError('conflict', 'Another request was changing the same resources. Try again.', { cause: error });
}

/** A pg pool that keeps the plans of statements, and reports a lost database as `transient`. */
export function poolOverPostgres(pool: pg.Pool): PostgresPool {
  const names = new Map<string, string>();
  const connections = new WeakMap<pg.PoolClient, PostgresPoolClient>();

  function nameOf(text: string, values: unknown[]): string | undefined {
    if (values.length === 0 || text.startsWith(PLAN_EACH_TIME)) return undefined;
    if (!names.has(text) && names.size < MAX_PREPARED) names.set(text, `anteroom_${names.size}`);
    return names.get(text);
  }

  async function adopt(client: pg.PoolClient): Promise<PostgresPoolClient> {
    await client.query(PLANNER_SETTINGS).catch((error: unknown) => {
      client.release(true);
      unavailable(error);
    });
    const query = (text: string, values: unknown[]): Promise<unknown> =>
      client.query({ name: nameOf(text, values), text, values }).catch(translate);
    const connection = { query, release: () => client.release() } as PostgresPoolClient;
    connections.set(client, connection);
    return connection;
  }

  // The pool drops a connection that breaks, idle or in use. Unheard, either event would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return {
    async connect(): Promise<PostgresPoolClient> {
      const client = await pool.connect().catch(unavailable);
      return connections.get(client) ?? adopt(client);
    },
    end: () => pool.end(),
  };
}
