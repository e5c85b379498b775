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

// Starting PGlite takes over a second, so the files of one process take turns with the same few.
const idlePools = [];

function startPglite() {
  return poolOverPglite({
    loadDataDir: new Blob([readFileSync(process.env.TEST_EMPTY_CLUSTER)]),
    // Its timer would keep the process alive.
    postgresqlconf: 'log_startup_progress_interval = 0',
  });
}

async function recycle(pool) {
  // A worker is ended by jest, but a run in one process would wait for PGlite's timers.
  if (!process.send) return pool.end();
  const connection = await pool.connect();
  await connection.query('drop schema public cascade');
  await connection.query('create schema public');
  connection.release();
  idlePools.push(pool);
}

/** A new, migrated database: PGlite in memory, or PostgreSQL under `npm run test:postgres`. */
export async function openTestDatabase() {
  if (globalThis.TEST_DATABASE === 'postgres') {
    const { url, drop } = await scratchPostgres();
    const db = await connect(new pg.Pool({ connectionString: url }).on('error', () => {}));
    return { db, close: () => db.destroy().then(drop) };
  }
  const pool = idlePools.pop() ?? (await startPglite());
  const db = await connect({ connect: pool.connect, end: () => recycle(pool) });
  return { db, close: () => db.destroy() };
}
