import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

/** Dumps an empty cluster once: loading it is six times quicker than initdb. */
export default async function setUp() {
  const dump = 'node_modules/.cache/anteroom/empty-cluster.tar';
  process.env.TEST_EMPTY_CLUSTER = dump;
  if (existsSync(dump)) return;
  const pglite = await PGlite.create();
  const archive = await pglite.dumpDataDir('none');
  await pglite.close();
  mkdirSync(dirname(dump), { recursive: true });
  writeFileSync(`${dump}.${process.pid}`, Buffer.from(await archive.arrayBuffer()));
  renameSync(`${dump}.${process.pid}`, dump);
}
