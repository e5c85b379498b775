// An alarm is a Flag beside its Task, so that it outlives the link, a restart and the closing of the Task.
import type { Flag } from '@medplum/fhirtypes';
import { recordExtension } from '../../../clinical/forms/index.js';
import type { Query, Repository, Stored } from '../../../platform/fhir/index.js';
import { OWNED, partId, type WorkflowTask } from '../task.js';
import type { AlarmClosing, OpenAlarm } from '../views.js';

/** A red flag behind an alarm. The same `id` never raises it twice. */
export interface AlarmEvidence {
  id: string;
  label: string;
}

/** A round lasts from a raising to its closing. The first is 1. */
export const EVIDENCE = recordExtension<AlarmEvidence & { round: number }>('alarm-evidence');
export const CLOSING = recordExtension<AlarmClosing & { closer: string }>('alarm-closing');
export const POSTING = recordExtension<{ round: number; at: string }>('alarm-posting');

/** R4 cannot search a Flag by status, but only a period with no end reaches this far. */
export const OPEN_ALARMS: Query = { date: 'gt9000', ...OWNED };

const PART = 'alarm';

export const alarmId = (taskId: string): string => partId(taskId, PART);
export const taskIdOf = ({ id }: Stored<Flag>): string => id.slice(0, -`-${PART}`.length);
export const roundOf = (flag: Flag | undefined): number => CLOSING.all(flag).length + 1;

export function findAlarm(repository: Repository, taskId: string): Promise<Stored<Flag> | undefined> {
  return repository.find('Flag', alarmId(taskId));
}

export function openAlarmIn(flag: Flag | undefined, { withLabels = true } = {}): OpenAlarm | undefined {
  if (flag?.status !== 'active') return undefined;
  const evidence = EVIDENCE.all(flag);
  const labels = evidence.filter(({ round }) => round === roundOf(flag)).map(({ label }) => label);
  return {
    raisedAt: flag.period?.start ?? '',
    version: String(evidence.length),
    ...(withLabels && { redFlags: [...new Set(labels)] }),
  };
}

export function closingsIn(flag: Flag | undefined): AlarmClosing[] {
  return CLOSING.all(flag).map(({ outcome, reason, priority, by, at }) => ({ outcome, reason, priority, by, at }));
}

/** The red flags for a Task's headline: those given, and any other that raised its alarm, as vital signs can. */
export async function redFlagLines(repository: Repository, task: WorkflowTask, given: string[]): Promise<string[]> {
  const raised = EVIDENCE.all(await findAlarm(repository, task.id)).map(({ label }) => label);
  return [...new Set([...given, ...raised])];
}
