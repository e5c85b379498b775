import { AnteroomError } from '../core/errors.js';
import type { Access, Permission } from '../platform/auth/index.js';

/** Refuses unless the gate lets the caller do this to every resource of the type in one patient's chart. */
export function requireGrant(access: Access, type: string, permission: Permission, patientId?: string): void {
  const isCovered = access
    .grants(type, permission)
    .some(
      ({ patient, criteria }) =>
        !criteria && (patient === undefined || patientId === undefined || patient === patientId),
    );
  if (!isCovered) throw new AnteroomError('forbidden', `This needs ${type}.${permission} for this patient.`);
}

export function requireClinicalStaff({ clinicalStaff }: Access): void {
  if (!clinicalStaff) throw new AnteroomError('forbidden', 'Only clinical staff may see or change a draft.');
}

/** The Practitioner behind a request that only a clinician may make. */
export function requireClinician({ caller: { user } }: Access): { reference: string; name?: string } {
  if (user?.role === 'clinician' && user.reference.startsWith('Practitioner/')) return user;
  throw new AnteroomError('forbidden', 'Only a Practitioner with the clinician role may do this.');
}
