import { promises as fs } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { FileMigrationProvider, Kysely, Migrator, PostgresDialect, type PostgresPool } from 'kysely';
import pg from 'pg';
import type { Settings } from '../../core/settings.js';
import { poolOverPostgres } from './postgres.js';

/** Each module declares its own tables here, through `declare module`. */
export interface Tables {}

/** The database, or one transaction on it. */
export type Queries = Kysely<Tables>;

const migrationFolder = fileURLToPath(new URL('migrations', import.meta.url));

/** Brings the schema up to date. Kysely holds a lock meanwhile, so replicas may start together. */
export async function connect(source: pg.Pool | PostgresPool): Promise<Queries> {
  const pool = source instanceof pg.Pool ? poolOverPostgres(source) : source;
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const provider = new FileMigrationProvider({ fs, path, migrationFolder });
  const { error } = await new Migrator({ db, provider, allowUnorderedMigrations: true }).migrateToLatest();
  if (!error) return db;
  await db.destroy();
  throw error;
}

/** Opens PostgreSQL or the embedded database, and migrates it. Close it with `destroy`. */
export async function openDatabase({
  databaseUrl,
  dataDir,
}: Pick<Settings, 'databaseUrl' | 'dataDir'>): Promise<Queries> {
  if (databaseUrl) return connect(new pg.Pool({ connectionString: databaseUrl, connectionTimeoutMillis: 10_000 }));
  const { openEmbedded } = await import('./embedded.js');
  return connect(await openEmbedded(dataDir));
}
