// Tells the site's webhook of an alarm that nobody has closed in time. It says nothing of the patient.
import type { Flag } from '@medplum/fhirtypes';
import { AnteroomError } from '../../../core/errors.js';
import type { Repository } from '../../../platform/fhir/index.js';
import type { WorklistService } from '../service.js';
import { TASK_KINDS, withTask } from '../task.js';
import { findAlarm, POSTING, roundOf } from './flag.js';

export const ALARM_QUEUE = 'alarm-webhook';
const REPLY_SECONDS = 10;

export interface UnansweredAlarm {
  taskId: string;
  round: number;
}

const isDue = (flag: Flag, round: number): boolean =>
  flag.status === 'active' && roundOf(flag) === round && !POSTING.all(flag).some((posted) => posted.round === round);

/** A job: while the alarm is open, a failed post is tried again as often as the queue allows. */
export async function postAlarm(
  { settings, clock }: WorklistService,
  repository: Repository,
  { taskId, round }: UnansweredAlarm,
): Promise<void> {
  const { alarmWebhook, baseUrl, clinicName } = settings;
  const flag = await findAlarm(repository, taskId);
  if (!alarmWebhook || !flag || !isDue(flag, round)) return;

  const id = `${flag.id}-${round}`;
  const url = `${baseUrl}/staff/`;
  const text = `An alarm at ${clinicName} has not been answered: ${url}`;
  const reply = await fetch(alarmWebhook, {
    method: 'POST',
    // A crash just after the reply would repeat the post, which the key lets a receiver ignore.
    headers: { 'Content-Type': 'application/json', 'Idempotency-Key': id },
    body: JSON.stringify({ event: 'alarm-unanswered', id, raisedAt: flag.period?.start, url, text }),
    // A redirect would lead to an address that the operator did not name.
    redirect: 'manual',
    signal: AbortSignal.timeout(REPLY_SECONDS * 1000),
  });
  await reply.body?.cancel();
  if (!reply.ok) throw new AnteroomError('transient', `The alarm webhook answered ${reply.status}.`);

  await withTask(repository, taskId, TASK_KINDS, async (_task, transaction) => {
    const latest = await transaction.read('Flag', flag.id);
    POSTING.add(latest, { round, at: clock().toISOString() });
    await transaction.update(latest);
  });
}
