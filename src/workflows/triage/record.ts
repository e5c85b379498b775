// What staff alone see of a referral: where it stands, and the reasons with the patient's words.
import type { Basic, Task } from '@medplum/fhirtypes';
import type { Urgency } from '../../agents/triage/index.js';
import { recordExtension } from '../../clinical/forms/index.js';
import type { Repository } from '../../platform/fhir/index.js';
import { partId, staffOnly, TASK_TYPES } from '../worklist/index.js';
import type { Reason, ReferralStatus } from './views.js';

export interface Standing {
  status: ReferralStatus;
  urgency: Urgency;
  department: string;
  name: string;
  /** The number of the latest proposal, from 1. */
  round: number;
  /** The id of the active order. */
  order?: string;
  engine: string;
  /** The urgency that staff set when they closed an alarm. */
  setByStaff?: Urgency;
  /** The rules that staff have weighed, one a line. Only another rule overturns what they set. */
  seenRules?: string;
  decidedBy?: string;
  decidedAt?: string;
  reason?: string;
}

export interface Candidate {
  department: string;
  name: string;
}

/** `about` is `urgency`, `notice`, or a department's id. */
export type Ground = Reason & { about: string; rule?: string };

export interface ReferralRecord {
  standing: Standing;
  candidates: Candidate[];
  grounds: Ground[];
}

const STANDING = recordExtension<Standing>('triage-standing');
const CANDIDATE = recordExtension<Candidate>('triage-candidate');
const GROUND = recordExtension<Ground>('triage-ground');

export const recordId = (taskId: string): string => partId(taskId, 'triage');

export const proposalId = (taskId: string, round: number): string => partId(taskId, `proposal-${round}`);

/** The value of `seenRules` once staff have acted on this record. */
export function rulesSeenIn({ standing, grounds }: ReferralRecord): string {
  const earlier = standing.seenRules?.split('\n') ?? [];
  return [...new Set([...earlier, ...grounds.flatMap(({ rule }) => rule ?? [])])].join('\n') || 'none';
}

export function recordIn(stored: Basic | undefined): ReferralRecord | undefined {
  const standing = STANDING.get(stored);
  return standing && { standing, candidates: CANDIDATE.all(stored), grounds: GROUND.all(stored) };
}

export async function readRecord(repository: Repository, taskId: string): Promise<ReferralRecord | undefined> {
  return recordIn(await repository.find('Basic', recordId(taskId)));
}

export async function writeRecord(
  repository: Repository,
  task: Task & { id: string },
  { standing, candidates, grounds }: ReferralRecord,
): Promise<void> {
  const stored: Basic = {
    resourceType: 'Basic',
    id: recordId(task.id),
    meta: staffOnly('triage-record'),
    code: { coding: [TASK_TYPES.triage] },
    subject: task.for,
  };
  STANDING.set(stored, standing);
  CANDIDATE.set(stored, ...candidates);
  GROUND.set(stored, ...grounds);
  await repository.update(stored);
}
