// What becomes of an undecided proposal when staff act on its Task.
import type { ServiceRequest } from '@medplum/fhirtypes';
import type { Repository } from '../../platform/fhir/index.js';
import type { WorkflowTask } from '../worklist/index.js';
import { inStatus, standingOrder } from './decide.js';
import { recordAct } from './provenance.js';
import { proposalId, readRecord, type ReferralRecord, rulesSeenIn, writeRecord } from './record.js';
import { withUrgency } from './service-request.js';
import type { TriageService } from './service.js';

const callerOf = ({ access: { caller } }: Repository): string => caller.user?.reference ?? caller.clientId;

async function openProposal(
  transaction: Repository,
  taskId: string,
): Promise<{ record: ReferralRecord; proposal: ServiceRequest } | undefined> {
  const record = await readRecord(transaction, taskId);
  if (record?.standing.status !== 'proposed') return undefined;
  return { record, proposal: await transaction.read('ServiceRequest', proposalId(taskId, record.standing.round)) };
}

/** Ends an undecided proposal, as when its intake is rejected. A clinician's order stays. Runs under the Task's lock. */
export async function withdrawReferral(
  service: TriageService,
  transaction: Repository,
  task: WorkflowTask,
  { reason, inError = false }: { reason: string; inError?: boolean },
): Promise<void> {
  const open = await openProposal(transaction, task.id);
  if (!open) return;
  const { record, proposal } = open;
  const ended = await inStatus(transaction, proposal, inError ? 'entered-in-error' : 'revoked');
  const activity = inError ? 'NULLIFY' : 'CANCEL';
  await recordAct(service, transaction, [ended], { activity, by: callerOf(transaction), reason });
  const { order } = record.standing;
  const left = order ? await standingOrder(transaction, order) : { status: 'withdrawn' as const, reason };
  await writeRecord(transaction, task, { ...record, standing: { ...record.standing, ...left } });
}

const URGENCY_AT = { stat: 'emergency', asap: 'soon', urgent: 'soon', routine: 'routine' } as const;

/** Gives an undecided proposal the priority that staff set on closing an alarm. Runs under the Task's lock. */
export async function reprioritiseReferral(
  service: TriageService,
  transaction: Repository,
  task: WorkflowTask,
  { priority }: { priority: keyof typeof URGENCY_AT },
): Promise<void> {
  const open = await openProposal(transaction, task.id);
  if (!open) return;
  const { record, proposal } = open;
  const urgency = URGENCY_AT[priority];
  const changed = await transaction.update(withUrgency(proposal, urgency));
  // Apps read this Provenance. The nurse's own reason stays on the Flag, which they cannot.
  const reason = 'Staff closed the alarm.';
  await recordAct(service, transaction, [changed], { activity: 'UPDATE', by: callerOf(transaction), reason });
  const standing = { ...record.standing, urgency, setByStaff: urgency, seenRules: rulesSeenIn(record) };
  await writeRecord(transaction, task, { ...record, standing });
}
