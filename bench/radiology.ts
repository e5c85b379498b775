// npm run build:server && npx tsx bench/radiology.ts [reports]
// Structures made-up reports with the built-in engine, and prints the rate by CPU time and the heap as it goes.
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type * as radiology from '../src/agents/radiology/index.js';
import { packagePath } from '../src/core/content.js';

const ROUNDS = 5;
const total = Number(process.argv[2] ?? 20_000);

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

const folder = packagePath('examples/reports');
const samples = readdirSync(folder)
  .filter((name) => name.endsWith('.txt'))
  .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
// The build is what users run. tsx names every closure as it is made,  which slows this code.
const { createRadiology }: typeof radiology = await import(
  pathToFileURL(packagePath('dist/agents/radiology/index.js')).href
);
const { structure } = createRadiology();
await structure('No pneumothorax.');

const characters = Math.round(samples.join('').length / samples.length);
console.log(`${cpus()[0]?.model}, Node ${process.version}, ${characters} characters a report`);
for (let round = 0, done = 0; round < ROUNDS; round++) {
  const started = process.cpuUsage();
  // No two reports are the same, so that anything kept from one would show in the heap.
  for (let at = 0; at < total / ROUNDS; at++) await structure(`${samples[done % samples.length]} Study a${done++}.`);
  const { user, system } = process.cpuUsage(started);
  collectGarbage();
  const [rate, heap] = [total / ROUNDS / ((user + system) / 1e6), process.memoryUsage().heapUsed / 2 ** 20];
  console.log(`${done} reports: ${Math.round(rate)} a second of CPU time, heap ${heap.toFixed(1)} MB`);
}
