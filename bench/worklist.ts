// npx tsx bench/worklist.ts [tasks]
// Opens that many intakes, half of them answered, then times what the staff pages ask for, over HTTP.
// It uses the embedded database, or the PostgreSQL server that TEST_DATABASE_URL names.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../src/platform/store/index.js';
import { openClinic } from '../test/support/clinic.js';
import { scratchPostgres } from '../test/support/database.js';
import { startSite } from '../test/support/site.js';

const TASKS = Number(process.argv[2] ?? 500);
const ROUNDS = 11;
const ALARM_EVERY = 50;

const median = (values: number[]): string => (values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0).toFixed(0);

const dataDir = mkdtempSync(join(tmpdir(), 'anteroom-bench-'));
const postgres = process.env.TEST_DATABASE_URL ? await scratchPostgres() : undefined;
const db = await openDatabase({ databaseUrl: postgres?.url, dataDir });
const site = await startSite({ db });
const clinic = await openClinic(site);

async function time(name: string, path: string, status: number): Promise<void> {
  const [waits, cpu]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const [started, used] = [performance.now(), process.cpuUsage()];
    await clinic.clinician.get(path).expect(status);
    const { user, system } = process.cpuUsage(used);
    waits.push(performance.now() - started);
    cpu.push((user + system) / 1000);
  }
  console.log(`${name}: median ${median(waits)} ms, with ${median(cpu)} ms of CPU in Node`);
}

try {
  for (let number = 0; number < TASKS; number++) {
    const intake = await clinic.start();
    if (number % ALARM_EVERY === 0) await intake.say('My face is drooping and my speech is slurred');
    else if (number % 2 === 0) await intake.say('I have had a cough for a week').then(() => intake.say('Finish now'));
  }
  const { items, stamp } = (await clinic.clinician.get('/api/worklist')).body;
  console.log(
    `${items.length} open Tasks on ${postgres ? 'PostgreSQL' : 'the embedded database'}, load average ${loadavg()[0]?.toFixed(1)} on ${cpus().length} cores`,
  );
  await time('The whole worklist', '/api/worklist', 200);
  await time('The open alarms', '/api/alarms', 200);
  await time('A poll that finds no change', `/api/worklist?unless=${stamp}`, 204);
} finally {
  await site.stop();
  await db.destroy();
  await postgres?.drop();
  rmSync(dataDir, { recursive: true });
}
