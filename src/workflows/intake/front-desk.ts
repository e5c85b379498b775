// What any member of staff, the front desk included, may do to an intake that is not signed.
import { AnteroomError } from '../../core/errors.js';
import { revokePasses } from '../../platform/auth/intake-passes.js';
import type { Repository } from '../../platform/fhir/index.js';
import { requireGrant } from '../permission.js';
import { readReferrals, withdrawReferral } from '../triage/index.js';
import { amendHeadline, requireStaff, type StaffMember, staffMember } from '../worklist/index.js';
import { refreshDraft } from './draft.js';
import type { IntakeService } from './service.js';
import { atStage, type IntakeTask, patientIdOf, requireOpen, withIntake } from './task.js';

/** The front desk has no `Task.u`, so these acts go with the right to start an intake. */
export function asStaff<Result>(
  repository: Repository,
  taskId: string,
  act: (task: IntakeTask, transaction: Repository, member: StaffMember) => Promise<Result>,
): Promise<Result> {
  const { access } = repository;
  const user = requireStaff(access);
  requireGrant(access, 'Task', 'c');
  return withIntake(repository, taskId, async (task, transaction) => {
    requireGrant(access, 'Task', 'c', patientIdOf(task));
    return act(task, transaction, await staffMember(transaction, user));
  });
}

/** Ends every link and token. Whoever may make a link may end one. The intake stays open, with its answers. */
export function revokeLink(repository: Repository, taskId: string): Promise<IntakeTask> {
  requireGrant(repository.access, 'Task', 'c');
  return withIntake(repository, taskId, async (task, transaction) => {
    requireGrant(repository.access, 'Task', 'c', patientIdOf(task));
    await revokePasses(transaction.queries, taskId);
    return task;
  });
}

export function closeAsNoShow(service: IntakeService, repository: Repository, taskId: string): Promise<IntakeTask> {
  return asStaff(repository, taskId, async (task, transaction, { reference, name }) => {
    requireOpen(task);
    const urgency = (await readReferrals(transaction, [taskId])).get(taskId)?.urgency;
    const isUrgent = task.priority !== 'routine' || urgency === 'emergency' || urgency === 'soon';
    if (isUrgent && !repository.access.clinicalStaff)
      throw new AnteroomError(
        'forbidden',
        'This patient may be ill, so a nurse or clinician must follow up their absence.',
      );
    const at = service.clock();
    await refreshDraft(service, transaction, task);
    await withdrawReferral(service, transaction, task, { reason: 'The patient did not come.' });
    await amendHeadline(transaction, task, { closed: { by: name, at: at.toISOString() } });
    return transaction.update({ ...task, ...atStage('no-show', at), owner: { reference, display: name } });
  });
}
