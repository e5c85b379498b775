import type { Group, GroupMember } from '@medplum/fhirtypes';
import { AnteroomError } from '../../core/errors.js';
import { parseLocalReference } from '../fhir/index.js';
import type { Decline } from './parameters.js';

function patientIdIn(reference: string | undefined, fhirBase: string): string | undefined {
  const target = parseLocalReference(reference ?? '', fhirBase);
  return target?.type === 'Patient' ? target.id : undefined;
}

function isCurrent({ inactive, period: { start, end } = {} }: GroupMember, now: Date): boolean {
  // A bound that is only a year, a month or a day includes the whole of it.
  const sinceBound = (bound: string): number =>
    bound.includes('T')
      ? now.getTime() - Date.parse(bound)
      : now.toISOString().slice(0, bound.length).localeCompare(bound);
  return !inactive && (!start || sinceBound(start) >= 0) && (!end || sinceBound(end) <= 0);
}

/** The ids of the patients who are in a Group now. */
export function membersOf(group: Group, fhirBase: string, now: Date, decline: Decline): string[] {
  if (!group.actual) {
    throw new AnteroomError(
      'business-rule',
      `Group/${group.id} describes its members. Export a Group that lists them.`,
    );
  }
  const ids = (group.member ?? [])
    .filter((member) => isCurrent(member, now))
    .map(({ entity }) => patientIdIn(entity.reference, fhirBase));
  const patients = ids.filter((id) => id !== undefined);
  if (patients.length < ids.length) {
    const message = `${ids.length - patients.length} of the Group's members are not given as Patient/ID on this server.`;
    decline(new AnteroomError('business-rule', message));
  }
  return [...new Set(patients)];
}

/** The patients that the `patient` parameter names, who must be among `members` where there is a Group. */
export function namedPatients(
  references: string[],
  members: string[] | undefined,
  fhirBase: string,
  decline: Decline,
): string[] {
  const allowed = members && new Set(members);
  return references.flatMap((reference) => {
    const id = patientIdIn(reference, fhirBase);
    if (id === undefined) throw new AnteroomError('invalid', 'The parameter patient must be Patient/ID.');
    if (allowed?.has(id) !== false) return [id];
    decline(new AnteroomError('invalid', `Patient/${id} is not in the Group.`));
    return [];
  });
}
