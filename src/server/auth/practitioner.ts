import { canonical } from '../../core/canonical.js';
import { ownAccess, STAFF_CLIENT, type User } from '../../platform/auth/index.js';
import type { FhirService } from '../../platform/fhir/index.js';

const USERNAME_SYSTEM = canonical('NamingSystem', 'username');

/** Gives a member of staff the Practitioner that `fhirUser` names. One that the site made itself is left alone. */
export async function ensurePractitioner(fhir: FhirService, user: User): Promise<void> {
  const [type, id] = user.reference.split('/');
  if (type !== 'Practitioner' || !id) return;
  await fhir
    .repositoryFor(ownAccess(user, STAFF_CLIENT))
    .asWorkflow()
    .transaction(async (repository) => {
      await repository.lock(user.reference);
      const name = [{ text: user.name }];
      const identifier = [{ system: USERNAME_SYSTEM, value: user.username }];
      const stored = await repository.find('Practitioner', id);
      if (!stored) return repository.update({ resourceType: 'Practitioner', id, identifier, name });
      const ours = stored.identifier?.some(
        ({ system, value }) => system === USERNAME_SYSTEM && value === user.username,
      );
      const renamed = stored.name?.every(({ text, family }) => text !== user.name && !family);
      return ours && renamed ? repository.update({ ...stored, name }) : stored;
    });
}
