// An earlier run's figures beside the new ones.
import { readFileSync } from 'node:fs';
import { AnteroomError } from '../../core/errors.js';
import { type Estimate, type Group, type Measure, type Result, RUN, type Run } from '../results.js';
import type { Statistics } from '../scores/statistics.js';

export interface Comparison {
  before: Estimate;
  /** With an interval where the cases can be paired. */
  change?: Estimate;
}

export type Compare = (group: Group, measure: Measure) => Comparison | undefined;

export function readRun(path: string): Run {
  const text = readFileSync(path, 'utf8');
  try {
    return RUN.parse(JSON.parse(text));
  } catch (cause) {
    throw new AnteroomError('invalid', `${path} is not the results.json of an earlier run`, { cause });
  }
}

/** Figures are set side by side only for the very same cases. */
export function comparerFor(result: Result, earlier: Run | undefined, statistics: Statistics): Compare | undefined {
  const same = earlier?.results.find(
    ({ kind, player, digest }) => kind === result.kind && player === result.player && digest === result.digest,
  );
  if (!same) return undefined;
  return ({ title }, { row, column, estimate, tallies }) => {
    const before = same.groups
      .find((group) => group.title === title)
      ?.measures.find((one) => one.row === row && one.column === column);
    if (!before?.estimate) return undefined;
    const plain = estimate && { value: estimate.value - before.estimate.value };
    return {
      before: before.estimate,
      change: tallies && before.tallies ? statistics.change(tallies, before.tallies) : plain,
    };
  };
}
