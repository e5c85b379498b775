// What the worklist shows of an intake, kept small and apart from the Task, which must hold no clinical text.
import type { Basic, Task } from '@medplum/fhirtypes';
import { recordExtension } from '../../clinical/forms/index.js';
import { deepEquals } from '../../core/medplum.js';
import type { Repository } from '../../platform/fhir/index.js';
import { INTAKE_TASK, partId, staffOnly } from './task.js';

export interface Closing {
  by: string;
  at: string;
  reason?: string;
}

export interface Headline {
  complaints: string[];
  redFlags: string[];
  closed?: Closing;
}

const LINE = recordExtension<{ kind: 'complaint' | 'red-flag'; text: string }>('headline');
const CLOSING = recordExtension<Closing>('closing');

export const headlineId = (taskId: string): string => partId(taskId, 'headline');

export function headlineIn(stored: Basic | undefined): Headline {
  const lines = (kind: string): string[] => LINE.all(stored).flatMap((line) => (line.kind === kind ? line.text : []));
  return { complaints: lines('complaint'), redFlags: lines('red-flag'), closed: CLOSING.get(stored) };
}

export async function amendHeadline(
  repository: Repository,
  task: Task & { id: string },
  change: Partial<Headline>,
): Promise<void> {
  const before = headlineIn(await repository.find('Basic', headlineId(task.id)));
  const { complaints, redFlags, closed } = { ...before, ...change };
  if (deepEquals(before, { complaints, redFlags, closed })) return;
  const stored: Basic = {
    resourceType: 'Basic',
    id: headlineId(task.id),
    meta: staffOnly('intake-headline'),
    code: { coding: [INTAKE_TASK] },
    subject: task.for,
  };
  LINE.set(
    stored,
    ...complaints.map((text) => ({ kind: 'complaint' as const, text })),
    ...redFlags.map((text) => ({ kind: 'red-flag' as const, text })),
  );
  if (closed) CLOSING.set(stored, closed);
  await repository.update(stored);
}
