import { canonical } from '../../core/canonical.js';
import { deepEquals } from '../../core/medplum.js';
import { ownAccess, STAFF_CLIENT, type User } from '../../platform/auth/index.js';
import type { FhirService } from '../../platform/fhir/index.js';
import { humanName } from './human-name.js';

const PROFILE = canonical('StructureDefinition', 'staff-member');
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
      const name = [humanName(user.name)];
      const identifier = [{ system: USERNAME_SYSTEM, value: user.username }];
      const stored = await repository.find('Practitioner', id);
      if (!stored)
        return repository.update({ resourceType: 'Practitioner', id, meta: { profile: [PROFILE] }, identifier, name });
      const ours = stored.identifier?.some(
        ({ system, value }) => system === USERNAME_SYSTEM && value === user.username,
      );
      // A name that the site has corrected by hand is the site's to keep up.
      const renamed = stored.name?.every(
        (one) => one.text && one.text !== user.name && deepEquals(one, humanName(one.text)),
      );
      return ours && renamed ? repository.update({ ...stored, name }) : stored;
    });
}
