// Urgency and department for one history, by whichever engines there are.
import { BUILT_IN } from '../../core/model-settings.js';
import { FAILURES, type Models, type ModelUse } from '../model/index.js';
import { type RankedDepartment, rankDepartments } from './departments/index.js';
import type { Department } from './directory/index.js';
import type { History } from './history.js';
import { type InquiryQuestion, rankQuestions } from './inquiry/index.js';
import { rankWithModel } from './model/department.js';
import { chooseWithModel } from './model/inquirer.js';
import type { RedFlag } from './red-flags/index.js';
import { type Assessment, assessUrgency, type Urgency, type UrgencyReason } from './urgency/index.js';

/** The opening message is the first round. */
export const MOST_ROUNDS = 4;

export interface Triage {
  urgency: Urgency;
  urgencyReasons: UrgencyReason[];
  redFlags: RedFlag[];
  /** Every department of the directory, best first. */
  departments: RankedDepartment[];
  /** What staff must know before they rely on it. */
  notices: string[];
  /** Where a model was asked. With a `failure`, all of this is the built-in engine's. */
  modelUse?: ModelUse;
}

/** The evaluation switches parts off, to measure what each is worth. */
export interface TriageOptions {
  models?: Models;
  /** The rules for pairs of departments that are easily confused. */
  comparisons?: boolean;
  /** Each specialty's core questions. */
  guidance?: boolean;
}

const UNKNOWN_LANGUAGE =
  'The patient wrote in a language that has no red-flag rules here. Have someone who knows it read their words.';

const UNCHECKED: Assessment = {
  urgency: 'routine',
  reasons: [{ rule: 'unchecked', label: 'It sounds minor, but the safety questions were not all answered' }],
};

export function engineOf({ modelUse }: Triage): { engine: string; prompt?: string } {
  return modelUse && !modelUse.failure ? { engine: modelUse.engine, prompt: modelUse.prompt } : { engine: BUILT_IN };
}

export function triageBuiltIn(history: History, directory: Department[], { comparisons }: TriageOptions = {}): Triage {
  const assessed = assessUrgency(history);
  const { urgency, reasons } = assessed.urgency === 'self-care' && history.hasUncheckedDanger ? UNCHECKED : assessed;
  return {
    urgency,
    urgencyReasons: reasons,
    redFlags: history.redFlags,
    departments: rankDepartments(history, directory, { comparisons }),
    notices: history.hasUnknownLanguage ? [UNKNOWN_LANGUAGE] : [],
  };
}

/** The Department agent. A model may reorder the departments and raise the urgency, and never lower it. */
export async function triage(history: History, directory: Department[], options: TriageOptions = {}): Promise<Triage> {
  const own = triageBuiltIn(history, directory, options);
  if (!options.models?.serves('triage')) return own;
  const { use, result } = await rankWithModel(history, own, options.models, options);
  const stoodIn = use.failure
    ? [`The built-in engine did the triage, as the model failed: ${FAILURES[use.failure]}.`]
    : [];
  return { ...own, ...result, notices: [...own.notices, ...stoodIn], modelUse: use };
}

/** The Inquirer. Code says whether another question is worth asking, and a model may say which. */
export async function inquire(
  history: History,
  directory: Department[],
  { models, guidance, comparisons }: TriageOptions = {},
): Promise<{ question?: InquiryQuestion; modelUse?: ModelUse }> {
  const candidates = rankQuestions(history, directory, { guidance }).map(({ question }) => question);
  if (candidates.length < 2 || !models?.serves('triage')) return { question: candidates[0] };
  const ranked = rankDepartments(history, directory, { comparisons });
  const { use, result } = await chooseWithModel(history, ranked, candidates, models, { guidance });
  return { question: result ?? candidates[0], modelUse: use };
}
