import type { Access } from '../../../platform/auth/index.js';
import type { Repository } from '../../../platform/fhir/index.js';
import { bannerOf } from '../banner.js';
import { readVisible } from '../read-many.js';
import type { WorklistService } from '../service.js';
import { isStaff, requireStaff } from '../staff.js';
import { kindOf, patientIdOf, type WorkflowTask } from '../task.js';
import type { AlarmItem, OpenAlarm } from '../views.js';
import { OPEN_ALARMS, openAlarmIn, taskIdOf } from './flag.js';

/** The front desk may not read a Flag, but must know whom to fetch a nurse for. It learns that and no more. */
function flagReader(repository: Repository): Repository | undefined {
  const { access } = repository;
  if (readsFlags(access)) return repository;
  return isStaff(access) ? repository.asWorkflow() : undefined;
}

const readsFlags = (access: Access): boolean => access.clinicalStaff && access.grants('Flag', 's').length > 0;

/** The open alarms of the Tasks that the caller may see, oldest first. */
export async function readAlarmedTasks(repository: Repository): Promise<{ task: WorkflowTask; alarm: OpenAlarm }[]> {
  const flags = (await flagReader(repository)?.searchAll('Flag', OPEN_ALARMS)) ?? [];
  const tasks = await readVisible(repository, 'Task', flags.map(taskIdOf));
  return flags
    .flatMap((flag) => {
      const task = tasks.get(taskIdOf(flag));
      const alarm = openAlarmIn(flag, { withLabels: readsFlags(repository.access) });
      return task && alarm ? { task, alarm } : [];
    })
    .sort((a, b) => a.alarm.raisedAt.localeCompare(b.alarm.raisedAt));
}

export async function readAlarms({ settings }: WorklistService, repository: Repository): Promise<AlarmItem[]> {
  requireStaff(repository.access);
  const alarmed = await readAlarmedTasks(repository);
  const patients = await readVisible(
    repository,
    'Patient',
    alarmed.map(({ task }) => patientIdOf(task)),
  );
  return alarmed.map(({ task, alarm }) => ({
    ...alarm,
    taskId: task.id,
    kind: kindOf(task),
    patient: bannerOf(patientIdOf(task), patients.get(patientIdOf(task)), settings),
  }));
}
