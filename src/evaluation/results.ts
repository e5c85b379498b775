// What a run writes as JSON. The report is drawn from this alone, and a later run reads it back to compare.
import { z } from 'zod';

export const ORIGINS = ['simulated', 'outside'] as const;

const ESTIMATE = z.object({ value: z.number(), low: z.number().optional(), high: z.number().optional() });

const MEASURE = z.object({
  row: z.string(),
  column: z.string().optional(),
  /** `points` is a difference between two shares. */
  unit: z.enum(['share', 'points', 'number']),
  /** Missing where there was nothing to measure. */
  estimate: ESTIMATE.optional(),
  /** How many things were counted. */
  n: z.number(),
  /** Each case's numerator and denominator, in the file's order, for a paired comparison. */
  tallies: z.array(z.tuple([z.number(), z.number()])).optional(),
});

const GROUP = z.object({
  title: z.string(),
  note: z.string().optional(),
  /** A program played the patient, wherever the cases came from. */
  played: z.boolean().optional(),
  /** Its figures are printed on the terminal. */
  headline: z.boolean().optional(),
  chart: z.literal('lines').optional(),
  /** Why it was not run. */
  notRun: z.string().optional(),
  measures: z.array(MEASURE),
});

const CONFUSION = z.object({
  title: z.string(),
  chart: z.enum(['matrix', 'flow']),
  /** The classes, where they have an order of their own. */
  order: z.array(z.string()).optional(),
  pairs: z.array(z.object({ expected: z.string(), given: z.string(), count: z.number() })),
});

const LISTING = z.object({ title: z.string(), columns: z.array(z.string()), rows: z.array(z.array(z.string())) });

const SCORES = z.object({ groups: z.array(GROUP), confusions: z.array(CONFUSION), listings: z.array(LISTING) });

const RESULT = SCORES.extend({
  kind: z.string(),
  title: z.string(),
  /** Who played the patient, where there is a choice. */
  player: z.string().optional(),
  file: z.string(),
  /** Of the cases that were run, so that only like is compared with like. */
  digest: z.string(),
  origin: z.enum([...ORIGINS, 'undeclared']),
  source: z.string().optional(),
  cases: z.array(z.string()),
  /** The cases that hold text which a model made up. */
  imputed: z.array(z.string()).optional(),
});

const USE = z.object({
  agent: z.string(),
  engine: z.string(),
  prompt: z.string(),
  tasks: z.number(),
  failures: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
});

export const RUN = z.object({
  format: z.literal('anteroom-evaluation-1'),
  name: z.string(),
  version: z.string(),
  seed: z.number(),
  startedAt: z.string(),
  seconds: z.number(),
  /** Empty where the built-in engine did everything. */
  modelUse: z.array(USE),
  results: z.array(RESULT),
});

export type Estimate = z.output<typeof ESTIMATE>;
export type Measure = z.output<typeof MEASURE>;
export type Tally = [part: number, whole: number];
export type Group = z.output<typeof GROUP>;
export type Confusion = z.output<typeof CONFUSION>;
export type Listing = z.output<typeof LISTING>;
export type Scores = z.output<typeof SCORES>;
export type Result = z.output<typeof RESULT>;
export type Use = z.output<typeof USE>;
export type Run = z.output<typeof RUN>;
