// Makes up a history for an evaluation case that has none. No layer but the command's may import src/evaluation.
import { z } from 'zod';
import { AnteroomError } from '../../core/errors.js';
import type { Bench } from '../bench.js';
import type { TriageCase } from './cases.js';

export const IMPUTED = '[imputed]';

const REPLY = z.strictObject({ history: z.string() });
const LONGEST = 1500;

export function requireJudge({ models }: Pick<Bench, 'models'>): void {
  if (!models?.serves('judge'))
    throw new AnteroomError('invalid', '--impute needs a model: set ANTEROOM_MODEL_JUDGE or ANTEROOM_MODEL');
}

/** By case id. The model is not shown the label, which it would write into the history. */
export async function imputeHistories(cases: TriageCase[], { models, each }: Bench): Promise<Map<string, string>> {
  const gaps = cases.filter(({ history }) => !history);
  const filled = await each('Imputation', gaps, async ({ id, text, age, sex }): Promise<[string, string][]> => {
    const outcome = await models?.run({
      agent: 'judge',
      step: 'impute',
      schema: REPLY,
      input: { complaint: text, age: age ?? null, sex: sex ?? null },
      check({ history }, reject) {
        if (!history.trim() || history.length > LONGEST)
          reject(`The history must have from 1 to ${LONGEST} characters.`);
        return history.trim();
      },
    });
    return outcome?.result ? [[id, outcome.result]] : [];
  });
  return new Map(filled.flat());
}
