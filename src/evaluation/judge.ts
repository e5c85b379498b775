// A model that marks an agent's work from 1 to 5. Nothing stands in for it: what it fails to mark stays unmarked.
import { z } from 'zod';
import type { Bench } from './bench.js';
import type { Group, Measure, Tally } from './results.js';

export const NEEDS_JUDGE = 'It needs a model: set ANTEROOM_MODEL_JUDGE or ANTEROOM_MODEL.';

export interface Rubric {
  title: string;
  /** Its prompt is prompts/judge-STEP.md. */
  step: string;
  /** The reply's fields, with their names in the report. */
  dimensions: Record<string, string>;
  /** What to add up the marks as, if anything. */
  overall?: 'Mean' | 'Total';
}

type Marks = Record<string, number>;

async function mark({ models }: Bench, { step, dimensions }: Rubric, input?: object): Promise<Marks | undefined> {
  if (!input) return undefined;
  const marks = z.strictObject(
    Object.fromEntries(Object.keys(dimensions).map((id) => [id, z.literal([1, 2, 3, 4, 5])])),
  );
  // The reasons come first, so that the marks follow from them.
  const schema = z.strictObject({ reasons: z.string(), marks });
  return (await models?.run({ agent: 'judge', step, schema, input, check: (reply) => reply.marks }))?.result;
}

/** `work` has, for each column of the report, what the judge is shown of each case. */
export async function judge(
  bench: Bench,
  rubric: Rubric,
  work: Record<string, (object | undefined)[]>,
): Promise<Group> {
  const { title, dimensions, overall } = rubric;
  if (!bench.models?.serves('judge')) return { title, notRun: NEEDS_JUDGE, measures: [] };
  const ids = Object.keys(dimensions);
  const measures: Measure[] = [];
  let unmarked = 0;
  for (const [column, inputs] of Object.entries(work)) {
    const marked = await bench.each(title, inputs, (input) => mark(bench, rubric, input));
    const meanOf = (row: string, value: (marks: Marks) => number): Measure =>
      bench.statistics.mean(
        { row, column },
        marked.map((marks): Tally => (marks ? [value(marks), 1] : [0, 0])),
      );
    const sum = (marks: Marks): number => ids.reduce((sofar, id) => sofar + (marks[id] ?? 0), 0);
    measures.push(...Object.entries(dimensions).map(([id, row]) => meanOf(row, (marks) => marks[id] ?? 0)));
    if (overall) measures.push(meanOf(overall, (marks) => sum(marks) / (overall === 'Mean' ? ids.length : 1)));
    unmarked += marked.filter((marks) => !marks).length;
  }
  if (measures.every(({ n }) => n === 0)) return { title, notRun: 'The judge gave no usable reply.', measures: [] };
  const note = `A model's marks, from 1 to 5.${unmarked > 0 ? ` Left out for want of a usable reply: ${unmarked}.` : ''}`;
  return { title, note, headline: true, measures };
}
