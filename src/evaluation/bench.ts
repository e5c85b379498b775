import type { Models } from '../agents/model/index.js';
import type { Statistics } from './scores/statistics.js';

export const PLAYERS = ['script', 'virtual'] as const;
/** Who answers the interview's questions: the case's own words for each item, or the virtual patient. */
export type Player = (typeof PLAYERS)[number];

/** What every kind of evaluation is given. */
export interface Bench {
  statistics: Statistics;
  models?: Models;
  /** A site's own forms and wording. */
  siteDir?: string;
  /** Does the work for every case, shows its progress, and keeps the order. */
  each<Case, Outcome>(
    this: void,
    task: string,
    cases: Case[],
    work: (one: Case) => Promise<Outcome>,
  ): Promise<Outcome[]>;
}
