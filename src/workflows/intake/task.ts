// The Task of an interview: a full intake, or the short one for triage.
import type { Repository } from '../../platform/fhir/index.js';
import { readTask, type TaskKind, withTask, type WorkflowTask } from '../worklist/index.js';

export { atStage, isOpen, OWNED, partId, patientIdOf, requireOpen, staffOnly, stageOf } from '../worklist/index.js';

const INTERVIEWS: TaskKind[] = ['intake', 'triage'];

export type IntakeTask = WorkflowTask;

export function readIntakeTask(repository: Repository, id: string): Promise<IntakeTask> {
  return readTask(repository, id, INTERVIEWS);
}

/** Runs `work` in a transaction with a workflow's rights, alone among all that change this intake. */
export function withIntake<Result>(
  repository: Repository,
  taskId: string,
  work: (task: IntakeTask, transaction: Repository) => Promise<Result>,
): Promise<Result> {
  return withTask(repository, taskId, INTERVIEWS, work);
}
