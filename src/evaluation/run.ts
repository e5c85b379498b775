// A run: every set of cases in turn, with one seed and one choice of engines.
import pMap from 'p-map';
import type { Models, ModelUse } from '../agents/model/index.js';
import { VERSION } from '../core/content.js';
import { BUILT_IN } from '../core/model-settings.js';
import type { Bench } from './bench.js';
import type { Result, Run, Use } from './results.js';
import { Statistics } from './scores/statistics.js';
import type { Suite } from './suites.js';

export interface Progress {
  start(task: string, total: number): void;
  advance(): void;
  stop(): void;
}

export interface RunOptions {
  name?: string;
  seed: number;
  /** How many cases may wait for a model at once. */
  concurrency?: number;
  models?: Models;
  siteDir?: string;
  progress?: Progress;
}

function recording(models: Models, uses: ModelUse[]): Models {
  return {
    serves: (agent) => models.serves(agent),
    diagnose: () => models.diagnose(),
    async run(task) {
      const outcome = await models.run(task);
      uses.push(outcome.use);
      return outcome;
    },
  };
}

function totalsOf(uses: ModelUse[]): Use[] {
  const totals = new Map<string, Use>();
  for (const { agent, engine, prompt, failure, inputTokens, outputTokens } of uses) {
    const total = totals.get(prompt) ?? {
      agent,
      engine,
      prompt,
      tasks: 0,
      failures: 0,
      inputTokens: 0,
      outputTokens: 0,
    };
    total.tasks++;
    total.failures += failure ? 1 : 0;
    total.inputTokens += inputTokens;
    total.outputTokens += outputTokens;
    totals.set(prompt, total);
  }
  return [...totals.values()].sort((a, b) => a.prompt.localeCompare(b.prompt, 'en'));
}

export async function runEvaluation(suites: Suite[], options: RunOptions): Promise<Run> {
  const { name, seed, models, siteDir, progress, concurrency = 1 } = options;
  const startedAt = new Date();
  const uses: ModelUse[] = [];
  const bench: Bench = {
    siteDir,
    statistics: new Statistics(seed),
    models: models && recording(models, uses),
    async each(task, cases, work) {
      progress?.start(task, cases.length);
      try {
        // Without a model nothing waits, and cases that took turns would only spoil each other's latency.
        return await pMap(cases, (one) => work(one).finally(() => progress?.advance()), {
          concurrency: models ? concurrency : 1,
        });
      } finally {
        progress?.stop();
      }
    },
  };
  const results: Result[] = [];
  for (const suite of suites) results.push(...(await suite(bench)));
  const modelUse = totalsOf(uses);
  const engines = new Set(modelUse.filter(({ agent }) => agent !== 'judge').map(({ engine }) => engine));
  return {
    format: 'anteroom-evaluation-1',
    name: name ?? ([...engines].join(', ') || BUILT_IN),
    version: VERSION,
    seed,
    startedAt: startedAt.toISOString(),
    seconds: (Date.now() - startedAt.getTime()) / 1000,
    modelUse,
    results,
  };
}
