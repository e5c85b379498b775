// Who may do what to a Task, whatever its kind.
import type { Bundle, Resource } from '@medplum/fhirtypes';
import { AnteroomError } from '../../core/errors.js';
import { getDisplayString } from '../../core/medplum.js';
import type { Settings } from '../../core/settings.js';
import type { Access } from '../../platform/auth/index.js';
import type { Repository, Stored } from '../../platform/fhir/index.js';
import { requireClinician, requireGrant } from '../permission.js';
import { patientIdOf, TASK_KINDS, withTask, type WorkflowTask } from './task.js';
import type { StaffMember, TaskKind } from './views.js';

/** A token from the command line carries no name, so the Practitioner's is used. */
export async function staffMember(
  repository: Repository,
  { reference, name }: { reference: string; name?: string },
): Promise<StaffMember> {
  if (name) return { reference, name };
  const practitioner = await repository.asWorkflow().find('Practitioner', reference.split('/')[1] ?? '');
  return { reference, name: practitioner ? getDisplayString(practitioner) : reference };
}

export const isStaff = ({ caller, clinicalStaff }: Access): boolean =>
  clinicalStaff || caller.user?.role === 'front-desk';

/** The clinician, nurse or receptionist behind a request. */
export function requireStaff(access: Access): { reference: string; name?: string } {
  if (access.caller.user && isStaff(access)) return access.caller.user;
  throw new AnteroomError('forbidden', 'Only clinic staff may do this.');
}

/** Runs an act that a nurse or a clinician may do. */
export function asClinicalStaff<Result>(
  repository: Repository,
  taskId: string,
  act: (task: WorkflowTask, transaction: Repository, member: StaffMember) => Promise<Result>,
): Promise<Result> {
  const { access } = repository;
  if (!access.clinicalStaff) throw new AnteroomError('forbidden', 'Only a nurse or a clinician may do this.');
  requireGrant(access, 'Task', 'u');
  return withTask(repository, taskId, TASK_KINDS, async (task, transaction) => {
    requireGrant(access, 'Task', 'u', patientIdOf(task));
    return act(task, transaction, await staffMember(transaction, requireStaff(access)));
  });
}

/** Runs an act that only a clinician may do. The patient's chart is locked, so two visits cannot both add one fact. */
export function asClinician<Result>(
  repository: Repository,
  taskId: string,
  kinds: TaskKind[],
  act: (task: WorkflowTask, transaction: Repository, clinician: StaffMember) => Promise<Result>,
): Promise<Result> {
  const { access } = repository;
  const user = requireClinician(access);
  requireGrant(access, 'Task', 'u');
  return withTask(repository, taskId, kinds, async (task, transaction) => {
    requireGrant(access, 'Task', 'u', patientIdOf(task));
    await transaction.lock(`chart/${patientIdOf(task)}`);
    return act(task, transaction, await staffMember(transaction, user));
  });
}

/** What an act wrote, as far as the caller may read it. */
export function bundleOf(
  { settings }: { settings: Pick<Settings, 'baseUrl'> },
  { access }: Repository,
  resources: Stored<Resource>[],
): Bundle {
  const readable = resources.filter(({ resourceType }) =>
    access.grants(resourceType, 'r').some(({ criteria }) => !criteria),
  );
  const entry = readable.map((resource) => ({
    fullUrl: `${settings.baseUrl}/fhir/${resource.resourceType}/${resource.id}`,
    resource,
  }));
  return { resourceType: 'Bundle', type: 'collection', ...(entry.length > 0 && { entry }) };
}
