import type { Repository } from '../../platform/fhir/index.js';
import { type AlarmEvidence, raiseAlarm } from '../worklist/index.js';
import type { IntakeService } from './service.js';
import type { IntakeTask } from './task.js';

/** Sounds the alarm if any of this evidence is new, and gives the Task as it then stands, with `change` made to it. */
export async function escalate(
  service: IntakeService,
  transaction: Repository,
  task: IntakeTask,
  evidence: AlarmEvidence[],
  change?: Partial<IntakeTask>,
): Promise<{ task: IntakeTask; isRaised: boolean }> {
  const isRaised = await raiseAlarm(service, transaction, task, evidence);
  if (!isRaised && !change) return { task, isRaised };
  return { task: await transaction.update({ ...task, ...change, ...(isRaised && { priority: 'stat' }) }), isRaised };
}
