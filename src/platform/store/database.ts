import { promises as fs } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { FileMigrationProvider, Kysely, Migrator, PostgresDialect, type PostgresPool } from 'kysely';
import pg from 'pg';
import type { Settings } from '../../core/settings.js';

/** Each module declares its own tables here, through `declare module`. */
export interface Tables {}

/** The database, or one transaction on it. */
export type Queries = Kysely<Tables>;

const migrationFolder = fileURLToPath(new URL('migrations', import.meta.url));

/** Brings the schema up to date. Kysely holds a lock meanwhile, so replicas may start together. */
export async function connect(pool: PostgresPool): Promise<Queries> {
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const provider = new FileMigrationProvider({ fs, path, migrationFolder });
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return db;
  await db.destroy();
  throw error;
}

function openPostgres(connectionString: string): PostgresPool {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000 });
  // The pool drops an idle connection that breaks. Unheard, the event would end the process.
  pool.on('error', () => {});
  return pool;
}

/** Opens PostgreSQL or the embedded database, and migrates it. Close it with `destroy`. */
export async function openDatabase({
  databaseUrl,
  dataDir,
}: Pick<Settings, 'databaseUrl' | 'dataDir'>): Promise<Queries> {
  if (databaseUrl) return connect(openPostgres(databaseUrl));
  const { openEmbedded } = await import('./embedded.js');
  return connect(await openEmbedded(dataDir));
}
