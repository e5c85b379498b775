import type { Subscription } from '@medplum/fhirtypes';
import type { FhirServiceOptions, Repository, Written } from '../fhir/index.js';
import { admit } from './admit.js';
import type { SubscriptionContext } from './context.js';
import { queueMatches } from './match.js';
import { register } from './register.js';

/** What Subscriptions add to each write. */
export function subscriptionHooks(
  context: SubscriptionContext,
): Pick<FhirServiceOptions, 'beforeWrite' | 'afterWrite'> {
  async function afterWrite(written: Written[], transaction: Repository): Promise<void> {
    for (const { type, id, resource } of written) {
      if (type === 'Subscription') await register(context, id, resource as Subscription | undefined, transaction);
    }
    await queueMatches(
      context.endpoints,
      written.flatMap(({ resource }) => resource ?? []),
      transaction,
    );
  }
  return {
    beforeWrite: async (resource, repository) =>
      resource.resourceType === 'Subscription' ? admit(context, resource, repository) : resource,
    // With no endpoint allowed nothing can be sent, and a write stays one statement with no transaction around it.
    afterWrite: context.endpoints.length > 0 ? afterWrite : undefined,
  };
}
