import type { Resource, Subscription, SubscriptionChannel } from '@medplum/fhirtypes';
import { AnteroomError } from '../../core/errors.js';
import { type Access, OWNER_SYSTEM, ownerOf } from '../auth/index.js';
import { isResourceType, type Repository } from '../fhir/index.js';
import type { SubscriptionContext } from './context.js';
import { isAllowed } from './endpoints.js';
import { headersOf } from './rest-hook.js';

const PAYLOADS = ['application/fhir+json', 'application/json'];

/** An AuditEvent is never written as a resource is, and a Subscription about Subscriptions would set itself off. */
const UNWATCHED = ['AuditEvent', 'Subscription'];

const unworkable = (message: string): AnteroomError => new AnteroomError('business-rule', message);

export const typeIn = (criteria: string): string => criteria.replace(/\?.*/s, '');

/** R4's own example asks for JSON in its criteria, which limits nothing. */
export const searchIn = (criteria: string): string => criteria.replace(/(?<=[?&])_format=[^&]*json(?=&|$)/, '');

export const hasEnded = ({ end }: Subscription, now: Date): boolean => end !== undefined && new Date(end) <= now;

export const mayWatch = (access: Access, criteria: string): boolean =>
  (['r', 's'] as const).every((permission) => access.grants(typeIn(criteria), permission).length > 0);

function checkChannel(channel: SubscriptionChannel, endpoints: readonly string[]): void {
  if (channel.type !== 'rest-hook') throw unworkable('channel.type must be rest-hook.');
  if (!isAllowed(channel.endpoint ?? '', endpoints)) {
    throw unworkable(
      'channel.endpoint must be an address that the operator allows in ANTEROOM_SUBSCRIPTION_ENDPOINTS.',
    );
  }
  if (channel.payload !== undefined && !PAYLOADS.includes(channel.payload)) {
    throw unworkable(`channel.payload must be ${PAYLOADS[0]}, or be left out for a notification with no body.`);
  }
  headersOf(channel);
}

async function checkCriteria(criteria: string, repository: Repository): Promise<void> {
  const type = typeIn(criteria);
  if (!isResourceType(type)) throw unworkable('criteria must be a search of one type, such as Task?status=completed.');
  if (UNWATCHED.includes(type)) throw unworkable(`A Subscription cannot watch ${type}.`);
  if (!mayWatch(repository.access, criteria)) {
    throw new AnteroomError('forbidden', `To subscribe to ${type}, a token must be able to read and search it.`);
  }
  // Trying them on an empty resource refuses whatever the search itself would.
  await repository.matches({ resourceType: type } as Resource, searchIn(criteria));
}

/** Refuses a Subscription that could not work, and gives it the status and the owner that the server sets. */
export async function admit(
  { endpoints, clock }: SubscriptionContext,
  subscription: Subscription,
  repository: Repository,
): Promise<Subscription> {
  const { meta, criteria, channel, status } = subscription;
  // Its owner can always turn one off, even when its endpoint or its criteria are no longer allowed.
  if (status !== 'off') {
    checkChannel(channel, endpoints);
    await checkCriteria(criteria, repository);
    if (hasEnded(subscription, clock())) throw unworkable('end has passed.');
  }
  const owner = { system: OWNER_SYSTEM, code: ownerOf(repository.access.caller) };
  const tag = [...(meta?.tag ?? []).filter(({ system }) => system !== OWNER_SYSTEM), owner];
  const { error: _error, ...given } = subscription;
  return { ...given, meta: { ...meta, tag }, status: status === 'off' ? 'off' : 'active' };
}
