import { subDays } from 'date-fns';
import type { Repository } from '../../platform/fhir/index.js';
import { readAlarmedTasks } from './alarms/list.js';
import { bannerOf } from './banner.js';
import { headlineId, headlineIn } from './headline.js';
import { byClinicalRank } from './rank.js';
import { readVisible } from './read-many.js';
import type { WorklistService } from './service.js';
import { isStaff } from './staff.js';
import { isAmended, kindOf, OWNED, ownerOf, patientIdOf, stageOf, TASK_TYPES, type WorkflowTask } from './task.js';
import type { ReferralLine, WorklistItem } from './views.js';

/** Gives each Task's triage proposal. */
export type ReadReferrals = (repository: Repository, taskIds: string[]) => Promise<Map<string, ReferralLine>>;

const OURS = { code: `${TASK_TYPES.intake.system}|`, ...OWNED };

/** Open Tasks, those closed in the last day, and any with an open alarm, as the caller's own searches find them. */
export async function readWorklist(
  { clock, settings }: WorklistService,
  repository: Repository,
  readReferrals?: ReadReferrals,
): Promise<WorklistItem[]> {
  const open = await repository.searchAll('Task', { ...OURS, status: 'requested,in-progress' });
  const closed = await repository.searchAll('Task', {
    ...OURS,
    status: 'completed,cancelled,entered-in-error',
    _lastUpdated: `ge${subDays(clock(), 1).toISOString()}`,
  });
  const alarmed = await readAlarmedTasks(repository);
  // One that changed between the searches is listed once, as the later found it.
  const tasks = new Map([...open, ...closed, ...alarmed.map(({ task }) => task)].map((task) => [task.id, task]));
  const alarms = new Map(alarmed.map(({ task, alarm }) => [task.id, alarm]));
  const patients = await readVisible(repository, 'Patient', [...tasks.values()].map(patientIdOf));
  const headlines = await readVisible(repository, 'Basic', [...tasks.keys()].map(headlineId));
  // Urgency is advice to staff: a patient must never read "self-care" as leave to stay away.
  const referrals = isStaff(repository.access) ? await readReferrals?.(repository, [...tasks.keys()]) : undefined;

  function itemOf(task: WorkflowTask): WorklistItem {
    const { complaints, redFlags, notices } = headlineIn(headlines.get(headlineId(task.id)));
    return {
      taskId: task.id,
      kind: kindOf(task),
      patient: bannerOf(patientIdOf(task), patients.get(patientIdOf(task)), settings),
      stage: stageOf(task),
      priority: task.priority ?? 'routine',
      createdAt: task.authoredOn ?? task.meta.lastUpdated,
      updatedAt: task.lastModified ?? task.meta.lastUpdated,
      owner: ownerOf(task),
      ...(isAmended(task) && { amended: true }),
      alarm: alarms.get(task.id),
      referral: referrals?.get(task.id),
      ...(repository.access.clinicalStaff && { complaints, redFlags, notices }),
    };
  }
  return [...tasks.values()].map(itemOf).sort(byClinicalRank);
}

/** Moves whenever the worklist may have changed, so that a poll need not search, nor fill the audit trail. */
export function worklistStamp({ clock }: WorklistService, repository: Repository): Promise<string> {
  return repository.changeStamp(['Task', 'Basic', 'Flag', 'ServiceRequest', 'Patient'], subDays(clock(), 1));
}
