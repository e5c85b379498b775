import { closeSync, mkdirSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PGlite, type PGliteOptions, types } from '@electric-sql/pglite';
import { Mutex } from 'async-mutex';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { AnteroomError } from '../../core/errors.js';
import { PLANNER_SETTINGS } from './statement.js';

const VACUUM_MILLISECONDS = 3_600_000;

const { tryLock } = createRequire(import.meta.url)('fs-native-extensions') as {
  tryLock(this: void, file: number): boolean;
};

/** PGlite has no lock, and two processes on one folder lose commits. The system frees this one if we are killed. */
function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = openSync(join(folder, 'database.lock'), 'a');
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new AnteroomError(
    'conflict',
    `Another Anteroom process is using the embedded database in ${folder}. ` +
      'Stop it, choose another ANTEROOM_DATA_DIR, or set DATABASE_URL to share a PostgreSQL server.',
  );
}

/** PGlite's one connection, behind the pool interface of pg, so that both databases share a dialect. */
export async function poolOverPglite(options: PGliteOptions, onEnd?: () => void): Promise<PostgresPool> {
  // pg returns a bigint as text.
  const pglite = await PGlite.create({ ...options, parsers: { [types.INT8]: (value: string) => value } });
  await pglite.exec(PLANNER_SETTINGS);
  const connection = new Mutex();
  // PGlite runs no autovacuum. A pass that fails is made up for by the next.
  const vacuum = setInterval(() => {
    connection.runExclusive(() => pglite.exec('vacuum analyze')).catch(() => {});
  }, VACUUM_MILLISECONDS).unref();
  async function query(text: string, values?: unknown[]): Promise<unknown> {
    const { rows, affectedRows } = await pglite.query(text, values);
    // Kysely reports a row count only for the commands that change rows, and treats those alike.
    return { rows, rowCount: affectedRows ?? 0, command: 'UPDATE' };
  }
  return {
    connect: async () => ({ query, release: await connection.acquire() }) as PostgresPoolClient,
    async end(): Promise<void> {
      clearInterval(vacuum);
      await connection.runExclusive(() => pglite.close());
      onEnd?.();
    },
  };
}

export async function openEmbedded(folder: string): Promise<PostgresPool> {
  const unlock = lockFolder(folder);
  try {
    return await poolOverPglite({ dataDir: join(folder, 'database') }, unlock);
  } catch (error) {
    unlock();
    throw error;
  }
}
