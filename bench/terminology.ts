// TEST_DATABASE_URL=postgres://... npx tsx bench/terminology.ts [concepts]
// Imports a generated SNOMED CT release into a scratch database with the real command, then times requests over HTTP.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { canonical, SNOMED } from '../src/core/canonical.js';
import { packagePath } from '../src/core/content.js';
import { openDatabase } from '../src/platform/store/index.js';
import { scratchPostgres } from '../test/support/database.js';
import { startSite } from '../test/support/site.js';
import { FINDING, generateRelease, ROOT } from './terminology-release.js';

const ROUNDS = 20;
const FILTERS = ['pa', 'pain', 'co', 'cough', 'chest pain', 'acute left knee', 'fracture of', 'broca', 'zzz'];
const REPORT_USAGE = 'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`;
const load = (): string => `load average ${loadavg()[0]?.toFixed(1)} on ${cpus().length} cores`;

function timeImport(folder: string, databaseUrl: string): void {
  const command = [
    '--import',
    'tsx',
    '--import',
    REPORT_USAGE,
    packagePath('src/cli/main.ts'),
    'terminology',
    'import',
    folder,
  ];
  const started = performance.now();
  const { status, stdout } = spawnSync(process.execPath, command, {
    env: { ...process.env, DATABASE_URL: databaseUrl },
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error('The import failed');
  const [summary, usage = ''] = stdout.trim().split('\n');
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(usage) as NodeJS.ResourceUsage;
  const [seconds, cpu] = [(performance.now() - started) / 1000, (userCPUTime + systemCPUTime) / 1e6].map(Math.round);
  console.log(
    `${summary}\nImport: ${seconds} s (${cpu} s of CPU in Node), peak memory ${megabytes(maxRSS * 1024)}, ${load()}`,
  );
}

async function timeRequests(databaseUrl: string): Promise<void> {
  const db = await openDatabase({ databaseUrl, dataDir: '' });
  const { rows } = await sql<{ bytes: string }>`select pg_database_size(current_database()) as bytes`.execute(db);
  console.log(`Database: ${megabytes(Number(rows[0]?.bytes))}`);
  const site = await startSite({ db });
  const headers = { authorization: `Bearer ${await site.token('system/*.rs')}` };

  async function time(path: string, query: Record<string, string>): Promise<number> {
    const started = performance.now();
    const reply = await fetch(`${site.origin}/fhir/${path}?${new URLSearchParams(query)}`, { headers });
    const text = await reply.text();
    if (!reply.ok) throw new Error(text);
    return performance.now() - started;
  }

  async function measure(name: string, path: string, queries: Record<string, string>[]): Promise<object> {
    const first = await time(path, queries[0] ?? {});
    const times: number[] = [];
    const before = process.cpuUsage();
    for (let round = 0; round < ROUNDS; round++) for (const query of queries) times.push(await time(path, query));
    // It counts the client too. On a busy machine it is steadier than the times.
    const { user, system } = process.cpuUsage(before);
    const cpu = Math.round((user + system) / 1000 / times.length);
    times.sort((a, b) => a - b);
    const at = (share: number): number => Math.round(times[Math.floor(times.length * share)] ?? 0);
    return {
      request: name,
      'first ms': Math.round(first),
      'median ms': at(0.5),
      'p95 ms': at(0.95),
      'Node CPU ms': cpu,
    };
  }

  const filtered = (url: string): Record<string, string>[] => FILTERS.map((filter) => ({ url, filter, count: '20' }));
  try {
    console.table([
      await measure('$expand, symptom picker', 'ValueSet/$expand', filtered(canonical('ValueSet', 'symptom'))),
      await measure('$expand, clinical findings', 'ValueSet/$expand', filtered(`${SNOMED}?fhir_vs=isa/${FINDING}`)),
      await measure('$expand, whole release', 'ValueSet/$expand', filtered(`${SNOMED}?fhir_vs`)),
      await measure('$lookup', 'CodeSystem/$lookup', [{ system: SNOMED, code: FINDING }]),
      await measure('$subsumes', 'CodeSystem/$subsumes', [{ system: SNOMED, codeA: ROOT, codeB: FINDING }]),
    ]);
    console.log(load());
  } finally {
    await site.stop();
    await db.destroy();
  }
}

const database = await scratchPostgres();
const folder = mkdtempSync(join(tmpdir(), 'anteroom-release-'));
try {
  generateRelease(folder, Number(process.argv[2] ?? 400_000));
  console.log(
    `Release: ${megabytes(readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0))}`,
  );
  timeImport(folder, database.url);
  await timeRequests(database.url);
} finally {
  rmSync(folder, { recursive: true });
  await database.drop();
}
