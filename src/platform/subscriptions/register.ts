import type { Subscription } from '@medplum/fhirtypes';
import { AnteroomError } from '../../core/errors.js';
import { ownerOf, SERVER_CLIENT } from '../auth/index.js';
import type { Repository } from '../fhir/index.js';
import { searchIn, typeIn } from './admit.js';
import { END_QUEUE, SUBSCRIPTION_LIMITS, type SubscriptionContext } from './context.js';

/** Keeps the table that writes look in equal to a Subscription that has just been written or deleted. */
export async function register(
  { jobs, clock }: SubscriptionContext,
  id: string,
  subscription: Subscription | undefined,
  transaction: Repository,
): Promise<void> {
  const { queries, access } = transaction;
  const isOn = subscription !== undefined && subscription.status !== 'off';
  // The server only reports how deliveries go. The rights stay those of the owner.
  if (isOn && access.caller.clientId === SERVER_CLIENT) return;
  await queries.deleteFrom('subscriptions').where('id', '=', id).execute();
  if (!isOn) {
    await queries.deleteFrom('notifications').where('subscription', '=', id).execute();
    return;
  }
  const { criteria, channel, end } = subscription;
  const { caller } = access;
  const owner = ownerOf(caller);
  const others = await queries.selectFrom('subscriptions').select('id').where('owner', '=', owner).execute();
  if (others.length >= SUBSCRIPTION_LIMITS.perOwner) {
    throw new AnteroomError(
      'too-costly',
      `You have ${SUBSCRIPTION_LIMITS.perOwner} Subscriptions on. Delete one first.`,
    );
  }
  await queries
    .insertInto('subscriptions')
    .values({
      id,
      owner,
      caller,
      type: typeIn(criteria),
      criteria: searchIn(criteria),
      endpoint: channel.endpoint ?? '',
    })
    .execute();
  if (end) await jobs.enqueue(queries, END_QUEUE, { id }, Math.ceil((Date.parse(end) - clock().getTime()) / 1000) + 1);
}
