// Who has a review open. Each page reports in while it is open, and learns of the others.
import { subSeconds } from 'date-fns';
import type { Repository } from '../../platform/fhir/index.js';
import type { WorklistService } from './service.js';
import type { StaffMember } from './views.js';

declare module '../../platform/store/database.js' {
  interface Tables {
    review_presence: { task_id: string; reference: string; name: string; seen_at: Date };
  }
}

/** A browser lets a background tab report only once a minute. */
const GONE_AFTER_SECONDS = 90;

/** Returns the names of the others who have it open. */
export async function arrive(
  { clock }: WorklistService,
  { queries }: Repository,
  taskId: string,
  { reference, name }: StaffMember,
): Promise<string[]> {
  const now = clock();
  await queries.deleteFrom('review_presence').where('seen_at', '<', subSeconds(now, GONE_AFTER_SECONDS)).execute();
  await queries
    .insertInto('review_presence')
    .values({ task_id: taskId, reference, name, seen_at: now })
    .onConflict((conflict) => conflict.columns(['task_id', 'reference']).doUpdateSet({ seen_at: now }))
    .execute();
  const others = await queries
    .selectFrom('review_presence')
    .select('name')
    .where('task_id', '=', taskId)
    .where('reference', '!=', reference)
    .orderBy('name')
    .execute();
  return others.map((other) => other.name);
}

export async function leave({ queries, access }: Repository, taskId: string): Promise<void> {
  const reference = access.caller.user?.reference ?? '';
  await queries
    .deleteFrom('review_presence')
    .where((is) => is.and({ task_id: taskId, reference }))
    .execute();
}
