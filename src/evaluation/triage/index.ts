import type { Department } from '../../agents/triage/index.js';
import type { Bench, Player } from '../bench.js';
import { judge, type Rubric } from '../judge.js';
import type { Scores } from '../results.js';
import type { TriageCase } from './cases.js';
import { IMPUTED } from './imputation.js';
import { canPlay, responderFor } from './players.js';
import { ABLATIONS, FULL, type Inquiry, playRounds, proposeFromAll, type Variant } from './rounds.js';
import { dialogueOf, labelOf, type Outcome, proposalAt, scoreTriage, sentTo } from './scores.js';

export { type TriageCase, triageFormat } from './cases.js';
export { imputeHistories, requireJudge } from './imputation.js';

const RUBRIC: Rubric = {
  title: 'Six-dimension judge',
  step: 'triage',
  dimensions: {
    inquiry: 'Clinical inquiry',
    accuracy: 'Triage accuracy',
    reasoning: 'Diagnostic reasoning',
    communication: 'Communication',
    consistency: 'Consistency over rounds',
    professionalism: 'Professionalism',
  },
  overall: 'Mean',
};

export interface TriageSet {
  cases: TriageCase[];
  directory: Department[];
  /** Made-up histories, by case id. They reach the virtual patient and nothing else. */
  imputed: Map<string, string>;
}

const withImputed = (one: TriageCase, { imputed }: TriageSet): TriageCase => ({
  ...one,
  history: one.history ?? imputed.get(one.id),
});

/** Those of the players who have something to go on. With none, the opening messages are still scored. */
export function playersOf(set: TriageSet, wanted: Player[], bench: Bench): (Player | undefined)[] {
  const able = wanted.filter((player) => set.cases.some((one) => canPlay(withImputed(one, set), player, bench)));
  return able.length > 0 ? able : [undefined];
}

function shownToJudge(outcome: Outcome): object {
  const [{ one }, last] = [outcome, proposalAt(outcome)];
  return {
    patient: { age: one.age ?? null, sex: one.sex ?? null, history: one.history ?? null },
    dialogue: dialogueOf(outcome),
    departmentByRound: outcome.proposals.map(sentTo),
    reasons: last.reasons,
    urgency: last.urgency,
    reference: { department: labelOf(one) || null, urgency: one.urgency ?? null },
  };
}

export async function evaluateTriage(set: TriageSet, player: Player | undefined, bench: Bench): Promise<Scores> {
  const desk = { directory: set.directory, models: bench.models };
  const outcomes = await bench.each(
    player ? `Triage (${player})` : 'Triage',
    set.cases,
    async (one): Promise<Outcome> => {
      const role = withImputed(one, set);
      const isPlayed = player !== undefined && canPlay(role, player, bench);
      // Each variant meets a fresh patient, who remembers none of the others' questions.
      const play = (variant: Variant): Promise<Inquiry> =>
        playRounds(one, desk, variant, isPlayed ? responderFor(role, player, bench) : undefined);
      const full = await play(FULL);
      const ablated: Inquiry[] = [];
      if (isPlayed) for (const variant of ABLATIONS) ablated.push(await play(variant));
      return { one, ...full, ablated, fromAll: one.history ? await proposeFromAll(one, one.history, desk) : undefined };
    },
  );
  const { groups, confusions, listings } = scoreTriage(outcomes, bench.statistics);
  const judged = await judge(bench, RUBRIC, { Mark: outcomes.map(shownToJudge) });
  const madeUp = player === 'virtual' ? [...set.imputed].map(([id, text]) => [id, `${IMPUTED} ${text}`]) : [];
  return {
    groups: [...groups, { ...judged, played: player !== undefined }],
    confusions,
    listings: [...listings, { title: 'Imputed histories', columns: ['Case', 'History'], rows: madeUp }],
  };
}
