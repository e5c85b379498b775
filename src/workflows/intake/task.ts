// The Task of an intake, and the resources that belong to it. The Task holds no clinical text, since EHRs see it.
import type { Coding, Meta, Task } from '@medplum/fhirtypes';
import { profileOf } from '../../agents/intake/index.js';
import { canonical } from '../../core/canonical.js';
import { AnteroomError } from '../../core/errors.js';
import {
  CLINICAL_STAFF_ONLY,
  hasMark,
  type Repository,
  type Stored,
  WORKFLOW_OWNED,
} from '../../platform/fhir/index.js';
import type { Stage } from './views.js';

export const INTAKE_TASK = {
  system: canonical('CodeSystem', 'task-type'),
  code: 'intake',
  display: 'Pre-visit intake',
} satisfies Coding;
const STAGE_SYSTEM = canonical('CodeSystem', 'intake-stage');

/** Keeps a search to what a workflow wrote. Any client may write a resource that points at an intake. */
export const OWNED = { _security: `${WORKFLOW_OWNED.system}|${WORKFLOW_OWNED.code}` };

const TASK_STATUS: Record<Stage, Task['status']> = {
  invited: 'requested',
  answering: 'in-progress',
  ready: 'in-progress',
  signed: 'completed',
  rejected: 'cancelled',
  retracted: 'entered-in-error',
};

export type IntakeTask = Stored<Task>;

export const stageOf = (task: Task): Stage => task.businessStatus?.coding?.[0]?.code as Stage;
export const isOpen = (task: Task): boolean => ['invited', 'answering', 'ready'].includes(stageOf(task));
export const patientIdOf = (task: Task): string => task.for?.reference?.split('/')[1] ?? '';

export function atStage(stage: Stage, now: Date): Pick<Task, 'status' | 'businessStatus' | 'lastModified'> {
  const businessStatus = { coding: [{ system: STAGE_SYSTEM, code: stage }] };
  return { status: TASK_STATUS[stage], businessStatus, lastModified: now.toISOString() };
}

/** The id of a resource that an intake has one of. */
export const partId = (taskId: string, part: string): string => `${taskId}-${part}`;

export const staffOnly = (profile: string): Meta => ({
  profile: [profileOf(profile)],
  security: [WORKFLOW_OWNED, CLINICAL_STAFF_ONLY],
});

export async function readIntakeTask(repository: Repository, id: string): Promise<IntakeTask> {
  const task = await repository.read('Task', id);
  const isIntake = task.code?.coding?.some(
    ({ system, code }) => system === INTAKE_TASK.system && code === INTAKE_TASK.code,
  );
  // Anyone may write a Task that looks like ours, but only a workflow can mark one.
  if (!isIntake || !hasMark(task, WORKFLOW_OWNED))
    throw new AnteroomError('business-rule', `Task/${id} is not an intake.`);
  return task;
}

/** Runs `work` in a transaction with a workflow's rights, alone among all that change this intake. */
export function withIntake<Result>(
  repository: Repository,
  taskId: string,
  work: (task: IntakeTask, transaction: Repository) => Promise<Result>,
): Promise<Result> {
  return repository.asWorkflow().transaction(async (transaction) => {
    await transaction.lock(`intake/${taskId}`);
    return work(await readIntakeTask(transaction, taskId), transaction);
  });
}

export function requireOpen(task: Task): void {
  if (!isOpen(task)) throw new AnteroomError('conflict', `This intake has already been ${stageOf(task)}.`);
}
