import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import pg from 'pg';
import { connect } from '../../src/platform/store/database.js';
import { poolOverPglite } from '../../src/platform/store/embedded.js';

async function administer(statement) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database on the PostgreSQL server that TEST_DATABASE_URL names. */
export async function scratchPostgres() {
  if (!process.env.TEST_DATABASE_URL) throw new Error('Set TEST_DATABASE_URL to a PostgreSQL server');
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  const url = Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: name }).href;
  return { url, drop: () => administer(`drop database ${name} with (force)`) };
}

/** A new, migrated database: PGlite in memory, or PostgreSQL under `npm run test:postgres`. */
export async function openTestDatabase() {
  if (globalThis.TEST_DATABASE === 'postgres') {
    const { url, drop } = await scratchPostgres();
    const db = await connect(new pg.Pool({ connectionString: url }).on('error', () => {}));
    return { db, close: () => db.destroy().then(drop) };
  }
  const db = await connect(
    await poolOverPglite({ loadDataDir: new Blob([readFileSync(process.env.TEST_EMPTY_CLUSTER)]) }),
  );
  return { db, close: () => db.destroy() };
}
