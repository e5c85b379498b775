import type { Group, Result, Run } from '../results.js';
import { basisOf, distinct, figure, headingOf } from './figures.js';

function linesOf(result: Result, group: Group): string[] {
  const { title, notRun, headline, measures } = group;
  if (notRun) return [`  ${title}: not run`];
  if (!headline) return [];
  const rows = distinct(measures.map(({ row }) => row));
  const hasColumns = distinct(measures.map(({ column }) => column)).length > 1;
  const width = Math.max(...rows.map(({ length }) => length));
  const figuresOf = (row: string): string[] =>
    measures
      .filter((measure) => measure.row === row)
      .map(({ column, estimate, unit }) =>
        `${(hasColumns && column) || ''} ${estimate ? figure(estimate.value, unit) : 'no cases'}`.trim(),
      );
  return [
    `  ${title} [${basisOf(result, group)}]`,
    ...rows.map((row) => `    ${row.padEnd(width)}  ${figuresOf(row).join('   ')}`),
  ];
}

/** The main figures, for a terminal. */
export function summaryOf({ results, modelUse }: Run): string {
  const sections = results.map((result) =>
    [
      `${headingOf(result)} (${result.file}, n = ${result.cases.length})`,
      ...result.groups.flatMap((group) => linesOf(result, group)),
    ].join('\n'),
  );
  const failed = modelUse
    .filter(({ failures }) => failures > 0)
    .map(
      ({ engine, prompt, failures, tasks }) =>
        `${engine} failed ${failures} of ${tasks} tasks with the prompt ${prompt}.`,
    );
  return [...sections, ...(failed.length > 0 ? [failed.join('\n')] : [])].join('\n\n');
}
