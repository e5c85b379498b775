import { createHash } from 'node:crypto';
import type { Communication, Task } from '@medplum/fhirtypes';
import { recordExtension } from '../../clinical/forms/index.js';
import type { Repository } from '../../platform/fhir/index.js';
import { OWNED, partId, staffOnly } from './task.js';
import type { Message } from './patient-views.js';

const TURN = recordExtension<{ turn: number }>('transcript-position');

/** A patient's message is stored under an id made from their own, so that a repeat finds it. */
export function messageId(taskId: string, turnId: string): string {
  return partId(taskId, createHash('sha256').update(turnId).digest('hex').slice(0, 24));
}

export function communication(
  task: Task & { id: string },
  { turn, from, text }: Message,
  now: Date,
  turnId = '',
): Communication {
  const stored: Communication = {
    resourceType: 'Communication',
    id: from === 'patient' ? messageId(task.id, turnId) : partId(task.id, `question-${turn}`),
    meta: staffOnly('intake-message'),
    partOf: [{ reference: `Task/${task.id}` }],
    status: 'completed',
    subject: { reference: task.for?.reference },
    sent: now.toISOString(),
    ...(from === 'patient'
      ? { sender: { reference: task.for?.reference } }
      : { recipient: [{ reference: task.for?.reference }] }),
    payload: [{ contentString: text }],
  };
  TURN.set(stored, { turn });
  return stored;
}

export async function readTranscript(repository: Repository, taskId: string): Promise<Message[]> {
  const stored = await repository.searchAll('Communication', { 'part-of': `Task/${taskId}`, ...OWNED });
  return stored
    .map((one): Message => ({
      turn: TURN.get(one)?.turn ?? 0,
      from: one.sender ? 'patient' : 'agent',
      text: one.payload?.[0]?.contentString ?? '',
    }))
    .sort((a, b) => a.turn - b.turn || Number(a.from === 'patient') - Number(b.from === 'patient'));
}
